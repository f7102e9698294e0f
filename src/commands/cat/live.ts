import { isRefusal, refuse } from '../../games/refusal.js';
import { linkMessage, liveBoard } from '../../render/cat/live-board.js';
import { LiveRuns } from '../../tables/cat/live-runs.js';
import { type Link, type LiveTable, linksIn, liveTables } from '../../tables/cat/live-table.js';
import { Rooms } from '../../tables/rooms.js';
import { LEDGERS } from '../../tables/standings/ledgers.js';
import { lineOf } from '../../tables/standings/standings.js';
import type { Call, Caller } from '../call.js';
import type { Handled, Services } from '../command.js';
import { Announcer } from './announcer.js';

const NOT_SERVED = refuse(
  'not-served',
  'Live play is off: whoever runs this bot must set `PUBLIC_URL` to the address at which players can reach its `PORT`. ' +
    '`/cat start` plays here in the channel.',
);
const GONE = refuse('link-gone', 'That link has been replaced, or is long expired. `/stats` has the best scores.');
const NO_SCORE = 'No run has come in through this link yet. Your next will appear here by itself.';

/** The Discord side of the live game: handing out links, and showing their scores. */
export class LiveLinks {
  readonly #services: Services;
  readonly #rooms: Rooms<LiveTable>;
  readonly #runs: LiveRuns | undefined;
  readonly #announcer: Announcer;

  constructor(services: Services) {
    this.#services = services;
    this.#rooms = new Rooms(services, liveTables);
    this.#runs = services.live && new LiveRuns(services, services.live);
    this.#announcer = new Announcer(services);
  }

  async open(call: Call): Handled {
    if (!this.#runs) return NOT_SERVED;
    const heardAt = this.#services.clock.now();
    const line = await lineOf(this.#services, LEDGERS['cat-live'], call.place.scope, call.user.id);
    const opened = await this.#runs.open(call.place, call.user, line?.best ?? 0);
    if (isRefusal(opened)) return opened;
    await call.tell(linkMessage(opened.link, opened.address));
    return this.#announcer.speakThrough(call, opened.link, heardAt);
  }

  /** The caller's link in this channel, if a run has come in through it. */
  async scored({ place, user }: Caller): Promise<Link | undefined> {
    return linksIn(await this.#rooms.running(place)).find(({ player, best }) => player === user.id && best !== null);
  }

  /** Posts a link's score, or brings the pressed one up to date. Later scores follow by themselves for a while. */
  async showScore(call: Call, id: string): Handled {
    const heardAt = this.#services.clock.now();
    const link = linksIn(await this.#rooms.running(call.place)).find((each) => each.id === id);
    if (!link) return GONE;
    await (link.best === null ? call.tell(NO_SCORE) : call.showBoard(liveBoard(link)));
    return this.#announcer.speakThrough(call, link, heardAt);
  }

  close(): Promise<void> {
    return this.#announcer.close();
  }
}
