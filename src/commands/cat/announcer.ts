import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../clock.js';
import { liveBoard } from '../../render/cat/live-board.js';
import { LAST_RUN_GRACE, LINK_LIFE } from '../../tables/cat/live-runs.js';
import type { Link } from '../../tables/cat/live-table.js';
import type { Call } from '../call.js';
import type { Services } from '../command.js';

/** Discord's 15 minutes, less a margin. */
const CAN_POST_FOR = 14.5 * MINUTE;
const LINKS_REMEMBERED = 2000;

interface Voice {
  readonly call: Call;
  readonly heardAt: number;
  /** A link's scores are told one at a time, so that only the first posts a message. */
  telling: Promise<void>;
}

/**
 * Tells a channel of live scores as they come in, through the last interaction about each link.
 * It is only memory, as an interaction's token is never stored: after a restart it takes a press to be heard again.
 */
export class Announcer {
  readonly #services: Services;
  readonly #voices = new LRUCache<string, Voice>({ max: LINKS_REMEMBERED, ttl: LINK_LIFE + LAST_RUN_GRACE });
  readonly #listener = (link: Link): void => this.#announce(link);

  constructor(services: Services) {
    this.#services = services;
    services.live?.listeners.add(this.#listener);
  }

  /** The call must have been answered, so that a score does not become its answer. */
  speakThrough(call: Call, link: Link, heardAt: number): void {
    const telling = this.#voices.get(link.id)?.telling ?? Promise.resolve();
    this.#voices.set(link.id, { call, heardAt, telling });
  }

  async close(): Promise<void> {
    this.#services.live?.listeners.delete(this.#listener);
    await Promise.all([...this.#voices.values()].map(({ telling }) => telling));
  }

  #announce(link: Link): void {
    const voice = this.#voices.get(link.id);
    if (!voice) return;
    voice.telling = voice.telling
      .then(() => this.#tell(voice, link))
      .catch((err: unknown) => this.#services.log.warn({ err }, 'A live score could not be posted'));
  }

  async #tell({ call, heardAt }: Voice, link: Link): Promise<void> {
    const board = liveBoard(link);
    const isShown = await call.refreshBoard(board);
    if (!isShown && this.#services.clock.now() < heardAt + CAN_POST_FOR) await call.postBoard(board);
  }
}
