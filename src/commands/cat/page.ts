// The live page's side: the seeds that are issued through a link, and the checking of their runs.
import { z } from 'zod';
import { createCourse, replay } from '../../games/cat/index.js';
import {
  LAST_RUN_GRACE,
  type Link,
  type LiveMove,
  linksIn,
  ticketFault,
  UNKNOWN_LINK,
} from '../../games/cat/live-table.js';
import { words } from '../../games/cat/words.js';
import { isRefusal, type Page, type Place, type Refusal, refuse, type Services, shardOf } from '../../kit.js';
import { liveMode } from './live.js';
import { hashOf, newSecret, placeOfToken, seedOf } from './tokens.js';

/** Enough for thousands of points. */
const MOST_JUMPS = 3000;
const tick = z.int().nonnegative();
/** What a page says that it played. It names no score. */
const sentRun = z.strictObject({ ticket: z.string(), jumps: z.array(tick).max(MOST_JUMPS), ticks: tick });

/** A link that has been presented and found. */
export interface Visit {
  readonly place: Place;
  readonly link: Link;
}

const personalBest = ({ best, bestBefore }: Link): number => Math.max(best ?? 0, bestBefore);
const shipped = (path: string, type: string): Page['files'][string] => ({
  url: new URL(`../../../${path}`, import.meta.url),
  type,
});

function parseRun(body: string): z.infer<typeof sentRun> | Refusal {
  try {
    return sentRun.parse(JSON.parse(body));
  } catch {
    return refuse('malformed', words.live.refusal.malformed);
  }
}

async function play({ tables }: Services, { place, link }: Visit, move: LiveMove): Promise<Link | Refusal> {
  const actor = { id: link.player, name: '', isModerator: false };
  const table = await tables.of(liveMode).at(place).act(actor, move, { id: link.id });
  return isRefusal(table) || table.kind === 'link' ? table : UNKNOWN_LINK;
}

/** Issues the seed of one run, with the ticket that it must be sent in with. */
async function issue(services: Services, visit: Visit): Promise<object> {
  const ticket = newSecret();
  const link = await play(services, visit, { kind: 'issue', hash: hashOf(ticket) });
  return isRefusal(link) ? link : { ticket, seed: seedOf(ticket), best: personalBest(link) };
}

/** Replays a run, and counts the score that the replay gives. */
async function submit(services: Services, visit: Visit, body: string): Promise<object> {
  const sent = parseRun(body);
  if (isRefusal(sent)) return sent;
  const { ticket, jumps, ticks } = sent;
  const hash = hashOf(ticket);
  // Before the replay, whose length it bounds, and again under the lock.
  const run =
    ticketFault(visit.link, hash, ticks, services.clock.now()) ??
    replay(createCourse(seedOf(ticket), 'live'), jumps, ticks);
  if (isRefusal(run)) return run;
  const { score } = run.progress;
  const link = await play(services, visit, { kind: 'count', hash, ticks, score });
  if (isRefusal(link)) return link;
  if (link.best !== visit.link.best) services.tables.of(liveMode).at(visit.place).announce(link);
  return { score, best: personalBest(link) };
}

export const livePage: Page<Visit> = {
  files: {
    '': shipped('dist/web/cat/index.html', 'text/html; charset=utf-8'),
    'main.js': shipped('dist/web/cat/main.js', 'text/javascript; charset=utf-8'),
    'main.css': shipped('dist/web/cat/main.css', 'text/css; charset=utf-8'),
    'font.ttf': shipped('assets/fonts/Nunito-Black.ttf', 'font/ttf'),
  },
  calls: ['runs', 'scores'],
  /** A token is good only under its own shard's path. */
  async admit({ tables, site }, token, shard) {
    const place = placeOfToken(token);
    if (!place || shardOf(place.scope, site?.shards ?? 1) !== shard) return UNKNOWN_LINK;
    const room = await tables.of(liveMode).at(place).peek();
    const hash = hashOf(token);
    const link = linksIn(room.tables).find((each) => each.hash === hash);
    return link && room.now < link.expiresAt + LAST_RUN_GRACE ? { place, link } : UNKNOWN_LINK;
  },
  answer: (services, visit, call, body) => (call === 'runs' ? issue(services, visit) : submit(services, visit, body)),
};
