// Looking at a game: its board, a hint, its record, and its line in `/tables`.
import type { GameRecord } from '../../games/duel.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { idsOf, pairing } from '../../render/duel/words.js';
import { codeBlock } from '../../render/text.js';
import { type Duel, isPublic, playersOf, seatOf } from '../../tables/duel/table.js';
import type { Place } from '../../tables/place.js';
import { NOT_RUNNING } from '../../tables/rooms.js';
import type { Style } from '../../tables/table.js';
import type { Call } from '../call.js';
import type { Handled, Listing } from '../command.js';
import type { Pressed, Referee } from './referee.js';
import { boardOf, viewOf } from './view.js';

const LONGEST_DESCRIPTION = 4096;
const NO_HINTS = refuse(
  'no-hints',
  'There are no hints in a game between two people. Solo and hot-seat games have them.',
);

export class Viewing<State, Side extends string> {
  readonly #referee: Referee<State, Side>;

  constructor(referee: Referee<State, Side>) {
    this.#referee = referee;
  }

  /** Posts the caller's game or challenge, else the channel's liveliest game, else the last that finished. */
  async board(call: Call, style: Style | undefined): Handled {
    const { rooms, game, noGame } = this.#referee;
    const { place, user } = call;
    const isOwn = (table: Duel<State, Side>): boolean => playersOf(table).includes(user.id);
    const running = await rooms.change(place, (room) => {
      const tables = room.tables.filter(isPublic).sort((one, other) => other.touchedAt - one.touchedAt);
      const table = seatOf(tables, user.id) ?? tables.find(isOwn) ?? tables.find(({ begun }) => begun) ?? tables[0];
      return table && isOwn(table) && style && style !== table.style ? room.put({ ...table, style }) : table;
    });
    const table = running ?? (await this.lastFinished(call));
    if (!table) return noGame;
    const styled = { ...table, style: style ?? table.style };
    // A bystander's choice of style is no reason to change the players' board.
    if (running && styled.style !== running.style) return call.tell(boardOf(game, styled));
    if (running) return this.#referee.present(call, styled, call.postBoard);
    // Under an id of its own, so that the game's last board stays where it is.
    return call.postBoard({ ...boardOf(game, styled), id: `${table.id}/again` });
  }

  /** Shows a table again, which also wakes its computer. */
  async show(call: Call, id: string, show: Call['postBoard']): Handled {
    const table = await this.#referee.rooms.find(call.place, id);
    return table && isPublic(table) ? this.#referee.present(call, table, show) : NOT_RUNNING;
  }

  async hint(call: Call, pressed?: Pressed): Handled {
    const referee = this.#referee;
    const onTurn = referee.onTurn(pressed);
    const table = await referee.decide(call, pressed, (running, side, now) =>
      running.seating.mode === 'challenge' ? NO_HINTS : onTurn(running, side, now),
    );
    if (isRefusal(table)) return referee.explain(call, pressed, table);
    const view = viewOf(referee.game, table);
    const advice = await referee.game.hint(view.showing, table.style, idsOf(view));
    if (isRefusal(advice)) return advice;
    // Only a hint that is really given takes the game out of the standings.
    const marked = table.hinted
      ? table
      : await referee.rooms.move(call.place, table.id, (latest) => ({ ...latest, hinted: true }));
    return isRefusal(marked) ? marked : call.tell(advice);
  }

  /** The caller's last finished game in this channel, or else anyone's. */
  async lastFinished({ place, user }: Call): Promise<Duel<State, Side> | undefined> {
    const { rooms } = this.#referee;
    return (await rooms.lastFinished(place, user.id)) ?? rooms.lastFinished(place);
  }

  async export(call: Call, pressed?: Pressed): Handled {
    const { game, noGame } = this.#referee;
    const table = (await this.#referee.find(call, pressed)) ?? (pressed ? undefined : await this.lastFinished(call));
    if (!table) return pressed ? NOT_RUNNING : noGame;
    const { name, rules } = game.kind;
    const record: GameRecord = {
      game: name,
      ...rules.record(table.state),
      ...(table.ending && { ending: table.ending }),
    };
    const line = JSON.stringify(record);
    const content = `The record of this ${game.look.title} game. \`parlor replay\` reads it.`;
    if (call.canAttach)
      return call.tell({ content, files: [{ name: `${name}-${table.id}.jsonl`, data: Buffer.from(`${line}\n`) }] });
    const description = codeBlock([line]);
    if (description.length <= LONGEST_DESCRIPTION) return call.tell({ content, embeds: [{ description }] });
    return refuse(
      'cannot-attach',
      'This record is too long for a message. Ask an admin to let the bot attach files here.',
    );
  }

  async list(place: Place): Promise<Listing[]> {
    const { rooms, game } = this.#referee;
    return (await rooms.running(place)).filter(isPublic).map((table) => {
      const view = viewOf(game, table);
      const stage = table.begun ? `${game.kind.rules.turn(table.state)} to move` : 'a challenge, not yet accepted';
      return { id: table.id, touchedAt: table.touchedAt, summary: `${pairing(view)}: ${stage}` };
    });
  }

  async close(call: Call, id: string): Promise<Refusal | undefined> {
    const { rooms, game } = this.#referee;
    const refusal = await rooms.change(call.place, (room) => (room.find(id) ? room.drop(id) : NOT_RUNNING));
    if (refusal) return refusal;
    await call.retireBoard(id, `-# ${game.look.title}: a moderator closed this table. Nobody wins.`);
    return undefined;
  }
}
