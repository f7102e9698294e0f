import { z } from 'zod';
import { words } from '../../games/common-words.js';
import type { Panel, Reply, Snapshot, ToPage } from '../../games/duel/protocol.js';
import { type AnyDuelTable, playersOf } from '../../games/duel/table.js';
import { isRefusal, phraseOf, type Refusal, refuse } from '../../games/refusal.js';
import { OUTDATED } from '../../games/table.js';
import { type Reader, unmarked } from '../../render/unmarked.js';
import { apologyFor } from '../../tables/store-faults.js';
import type { Caller, TableBoard } from '../call.js';
import type { AnyDuelMode } from '../duel/game.js';
import type { PageSession, Peer } from '../page.js';
import type { Services } from '../services.js';
import type { BoardLink } from './board-links.js';
import type { ChannelUpdates } from './channel-updates.js';
import { FollowedTable } from './followed-table.js';
import type { FoundLink } from './links.js';
import { pageCall } from './page-call.js';
import { handleRequest, type PageRequest, type PageState, type RequestResult, requestSchema } from './requests.js';
import type { Snapshots } from './snapshots.js';

/** Of one page. */
const MOST_UNDER_WAY = 4;

const MALFORMED = refuse('malformed', words.play.noSuchMove);
const TOO_MANY = refuse('too-many', words.page.tooMany);
const MOVED_ON = refuse(OUTDATED.refused, words.play.outdated);

const numbered = z.object({ kind: z.literal('request'), number: z.int() });
const askedSchema = numbered.extend({
  table: z.string(),
  seen: z.int(),
  isRepeat: z.boolean(),
  request: requestSchema,
});

/** What the sessions of one process share. */
export interface Shared {
  readonly services: Services;
  readonly snapshots: Snapshots;
  readonly channelUpdates: ChannelUpdates;
}

/** One open page of a duel: it is sent each change of its table, and its requests are answered. */
export class BoardSession implements PageSession {
  readonly visitor: string;
  readonly #shared: Shared;
  readonly #mode: AnyDuelMode;
  readonly #peer: Peer;
  readonly #followed: FollowedTable;
  readonly #caller: Caller;
  readonly #started: Promise<void>;
  #showing: Promise<void> = Promise.resolve();
  #shown: Snapshot | undefined;
  #notes: readonly Panel[] = [];
  /** The last board that this page brought about, which says what its player is looking at. */
  #ownBoard: Pick<TableBoard, 'id' | 'revision' | 'focus'> | undefined;
  #underWay = 0;

  constructor(shared: Shared, mode: AnyDuelMode, found: FoundLink<BoardLink>, peer: Peer) {
    const { services, channelUpdates } = shared;
    const { player, names, language } = found.link;
    this.visitor = player;
    this.#shared = shared;
    this.#mode = mode;
    this.#peer = peer;
    this.#followed = new FollowedTable(services, mode, found, {
      changed: () => this.#queueSnapshot(),
      ended: (why) => peer.end(why),
      failed: this.#fail,
      waitIfWatcher: () => this.#waitIfWatcher(),
    });
    const user = { id: player, name: names[player] ?? '', isModerator: false };
    this.#caller = { services, user, place: this.#followed.place, t: services.language(language), locale: language };
    channelUpdates.arrive(player, this.#followed);
    this.#started = this.#followed
      .start()
      .then(() => channelUpdates.repair(this.#caller, mode, this.#followed.table))
      .catch(this.#fail);
  }

  get t(): Caller['t'] {
    return this.#caller.t;
  }

  async receive(message: unknown, isOverLimit: boolean): Promise<void> {
    const number = numbered.safeParse(message).data?.number;
    if (number === undefined) return this.#peer.end(MALFORMED);
    const asked = askedSchema.safeParse(message).data;
    const isTooMany = isOverLimit || this.#underWay >= MOST_UNDER_WAY;
    if (isTooMany || !asked)
      return this.#send({ kind: 'reply', number, reply: this.#replyOf(asked ? TOO_MANY : MALFORMED, []) });
    this.#underWay++;
    const reply = await this.#answer(asked).finally(() => this.#underWay--);
    await this.#showing;
    if (reply) this.#send({ kind: 'reply', number, reply });
  }

  close(): void {
    this.#followed.stop();
    this.#shared.channelUpdates.leave(this.visitor, this.#followed);
  }

  async #answer(asked: PageRequest): Promise<Reply | undefined> {
    await this.#started;
    await this.#showing;
    const { table, offer } = this.#followed;
    if (!table || !this.#peer.isOpen) return undefined;
    const notes: Panel[] = [];
    const onBoard = (board: TableBoard): void => this.#onBoard(board, table);
    const answers = { notes, onBoard, reader: this.#reader(), snapshots: this.#shared.snapshots };
    const page: PageState = {
      mode: this.#mode,
      table,
      offer,
      controls: [this.#shown?.panel ?? [], this.#notes]
        .flat()
        .flatMap(({ rows, fields }: Panel) => rows.flat().map((each) => ({ ...each, isForm: fields !== undefined }))),
      call: (args, values) => pageCall(this.#caller, answers, args, values),
    };
    const result = await handleRequest(page, asked).catch((err: unknown) => {
      this.#shared.services.log.error({ err, game: this.#mode.name }, "A request of a board's page failed");
      return refuse('failed', apologyFor(err));
    });
    if (notes.length > 0) this.#notes = notes;
    return this.#replyOf(result === OUTDATED ? MOVED_ON : result, notes);
  }

  #replyOf(result: RequestResult | Refusal, notes: readonly Panel[]): Reply {
    if (!isRefusal(result)) return { notes, answer: typeof result === 'object' ? result.answer : undefined };
    return { notes, refusal: { reason: result.refused, text: unmarked(this.t(phraseOf(result)), this.#reader()) } };
  }

  #onBoard(board: TableBoard, before: AnyDuelTable): void {
    const { table } = this.#followed;
    this.#ownBoard = board;
    if (board.id !== before.id || board.revision > before.revision) {
      this.#shared.channelUpdates.show(board, this.#mode, before, table);
    }
    this.#queueSnapshot();
  }

  /** Snapshots go one at a time, each of the table as it is by then. */
  #queueSnapshot(): void {
    this.#showing = this.#showing.then(() => this.#sendSnapshot()).catch(this.#fail);
  }

  async #sendSnapshot(): Promise<void> {
    const { services, snapshots } = this.#shared;
    const { visitor: viewer, t } = this;
    await this.#waitIfWatcher();
    const { table, offer } = this.#followed;
    if (!table || !this.#peer.isOpen) return;
    const own = this.#ownBoard;
    const focus = own?.id === table.id && own.revision === table.revision ? own.focus : undefined;
    const snapshot = await snapshots.of({ mode: this.#mode, table, viewer, t, focus, challenger: offer?.host });
    if (snapshot === this.#shown) return;
    this.#shown = snapshot;
    this.#send({ kind: 'snapshot', now: services.clock.now(), snapshot });
  }

  /** However many watch, the players are served first. */
  async #waitIfWatcher(): Promise<void> {
    const { table } = this.#followed;
    if (table && !playersOf(table).includes(this.visitor)) await this.#shared.snapshots.waitAsWatcher();
  }

  #reader(): Reader {
    return { t: this.t, now: this.#shared.services.clock.now(), names: this.#followed.table?.names ?? {} };
  }

  #send(message: ToPage): void {
    this.#peer.send(message);
  }

  /** The page connects again, and so tries again. */
  readonly #fail = (err: unknown): void => {
    this.#shared.services.log.warn({ err, game: this.#mode.name }, "A board's page could not be shown");
    this.#peer.drop();
  };
}
