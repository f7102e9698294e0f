// The live page's side: the seeds that are issued through a link, and the checking of their runs.
import { z } from 'zod';
import { createCourse, replay } from '../../games/cat/index.js';
import { liveLedger } from '../../games/cat/ledger.js';
import {
  hasToken,
  type Link,
  type LiveMove,
  type LiveTable,
  linksIn,
  personalBest,
  UNKNOWN_LINK,
} from '../../games/cat/live-table.js';
import { listedTicket, type Ticket, ticketFault, UNKNOWN_TICKET } from '../../games/cat/tickets.js';
import { words } from '../../games/cat/words.js';
import {
  type FoundLink,
  findLink,
  hashOf,
  isRefusal,
  lineOf,
  newSecret,
  type Page,
  type Refusal,
  refuse,
  type Services,
} from '../../kit.js';
import { grantInActivity, liveMode } from './live.js';
import { issueTimeOf, newTicket, seedOf } from './signed-tickets.js';

/** Enough for thousands of points. */
const MOST_JUMPS = 3000;
const tick = z.int().nonnegative();
/** What a page says that it played. It names no score. */
const sentRun = z.strictObject({ ticket: z.string(), jumps: z.array(tick).max(MOST_JUMPS), ticks: tick });

/** Its token may be one that the link has replaced. */
type Visit = FoundLink<Link>;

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
  const table = await tables.of(liveMode).at(place).act(actor, move);
  return isRefusal(table) || table.kind === 'link' ? table : UNKNOWN_LINK;
}

/** Read afresh for each run, as the player may have links in other channels. */
async function standingOf(services: Services, { place, link }: Visit): Promise<number> {
  return (await lineOf(services, liveLedger, place.scope, link.player))?.best ?? 0;
}

function ticketOf(link: Link, text: string): Ticket | undefined {
  const hash = hashOf(text);
  const issuedAt = link.key ? issueTimeOf(text, link.key) : undefined;
  return issuedAt === undefined ? listedTicket(link, hash) : { hash, issuedAt };
}

/** Issues the seed of one run, with the ticket that it must be sent in with. */
async function issue(services: Services, visit: Visit): Promise<object> {
  const key = newSecret();
  const link = await play(services, visit, { kind: 'issue', via: visit.via, key });
  if (isRefusal(link)) return link;
  const ticket = newTicket(link.key ?? key, services.clock.now());
  return { ticket, seed: seedOf(ticket), best: personalBest(link, await standingOf(services, visit)) };
}

/** Replays a run, and counts the score that the replay gives. */
async function submit(services: Services, visit: Visit, body: string): Promise<object> {
  const sent = parseRun(body);
  if (isRefusal(sent)) return sent;
  const { jumps, ticks } = sent;
  const ticket = ticketOf(visit.link, sent.ticket);
  if (!ticket) return UNKNOWN_TICKET;
  if (jumps.length === 0) return refuse('no-jump', words.live.refusal.noJump);
  // Before the replay, whose length it bounds, and again under the lock.
  const run =
    ticketFault(visit.link, ticket, ticks, services.clock.now()) ??
    replay(createCourse(seedOf(sent.ticket), 'live'), jumps, ticks);
  if (isRefusal(run)) return run;
  const { score } = run.progress;
  const standing = await standingOf(services, visit);
  const best = personalBest(visit.link, standing);
  // Past a player's allowance, a run that would only raise their count of runs is not written down.
  const isRoutine = visit.link.best !== null && score <= best && !listedTicket(visit.link, ticket.hash)?.counted;
  if (isRoutine && !services.tables.allowances.take(visit.link.player)) return { score, bestBefore: best, best };
  const link = await play(services, visit, { kind: 'count', via: visit.via, ticket, ticks, score, standing });
  if (isRefusal(link)) return link;
  if (link.best === score && visit.link.best !== score) services.tables.of(liveMode).at(visit.place).announce(link);
  return { ...listedTicket(link, ticket.hash)?.receipt, best: personalBest(link, standing) };
}

export const livePage: Page<Visit> = {
  files: {
    '': shipped('dist/web/cat/index.html', 'text/html; charset=utf-8'),
    'main.js': shipped('dist/web/cat/main.js', 'text/javascript; charset=utf-8'),
    'main.css': shipped('dist/web/cat/main.css', 'text/css; charset=utf-8'),
    'font.ttf': shipped('assets/fonts/Nunito-Black.ttf', 'font/ttf'),
  },
  calls: ['runs', 'scores'],
  async admit(services, token, shard) {
    const pick = (tables: readonly LiveTable[], via: string): Link | undefined =>
      linksIn(tables).find((each) => hasToken(each, via));
    return (await findLink(services, liveMode, { token, shard }, pick)) ?? UNKNOWN_LINK;
  },
  languageOf: ({ link }) => link.playerLanguage ?? link.language,
  choices: async ({ t }) => [{ mode: liveMode.name, label: t(liveMode.title) }],
  grant: grantInActivity,
  answer: (services, visit, call, body) => (call === 'runs' ? issue(services, visit) : submit(services, visit, body)),
};
