// Everything up to a game's first move: challenges and their answers, one-person games, and rematches.
import { words } from '../../games/common-words.js';
import { opposite } from '../../games/duel/rules.js';
import { ALREADY_BEGUN, type Arrangement, accept, cancel, OFFER_GONE, open, rematch } from '../../games/duel/seats.js';
import { type AnyDuelTable, isPublic, playersOf, RATED_A_DAY, whyUncounted } from '../../games/duel/table.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { button, buttonRows, controlId } from '../../render/controls.js';
import { namesInRematchId } from '../../render/duel/board.js';
import { nameOf } from '../../render/text.js';
import { allowPings, takeGame, takePing } from '../../tables/day-limits.js';
import { type ActionCall, ANSWERED, type Call, type Handled, type Options } from '../call.js';
import { boardOf, pressOf, roomOf, showExpired, showTable } from '../play-move.js';
import type { AnyDuelMode } from './game.js';
import { allowsNames, duelDisplayFor, HOTSEAT_NAMES, isValidName, type Opponent, setupOf } from './setup.js';

const { start, refusal } = words.duel;

/** Notes that a pair has begun a game, which is unrated if they have had their share. It is saved, so this must not fail. */
async function withDayLimits(call: Call, mode: AnyDuelMode, table: AnyDuelTable): Promise<AnyDuelTable> {
  const { services, place } = call;
  const pair = { scope: place.scope, players: playersOf(table) };
  try {
    await allowPings(services, pair);
    if (whyUncounted(mode.game, table) || (await takeGame(services, pair, mode.name, RATED_A_DAY))) return table;
    return await roomOf(call, mode).change((room) => {
      const latest = room.find(table.id);
      return latest ? room.put({ ...latest, overDailyLimit: true }) : table;
    });
  } catch (err) {
    services.log.warn({ err }, "A pair's games of the day were not counted");
    return table;
  }
}

async function showArranged(
  call: Call,
  mode: AnyDuelMode,
  arranged: Arrangement<unknown, string>,
  show: Call['showBoard'],
): Handled {
  const { table, inTheWay } = arranged;
  const { t } = call;
  const [host, guest] = playersOf(table);
  if (table.begun) return showTable(call, mode, guest ? await withDayLimits(call, mode, table) : table, show);
  const isOwnChallenge = table.seating.mode === 'challenge' && table.host === call.user.id;
  if (isOwnChallenge) {
    const isNew =
      host && guest ? await takePing(call.services, call.place.scope, host, guest).catch(() => false) : false;
    await show(boardOf(call, mode, table, { isNew }));
  }
  if (!inTheWay) return ANSWERED;
  const kind = inTheWay.seating.mode;
  if (isOwnChallenge) return call.tell(t(start.goesOn, { kind }));
  const id = controlId(mode.name, 'switch', table.id, table.revision, inTheWay.id);
  return call.tell({
    content: t(start.inTheWay, { kind, command: mode.name }),
    rows: buttonRows([button(id, t(start.switch), 'danger')]),
  });
}

/** Answers a press on a challenge that is not as it was drawn. */
async function explainOffer(call: ActionCall, mode: AnyDuelMode, fault: Refusal): Handled {
  if (fault !== OFFER_GONE && fault !== ALREADY_BEGUN) return fault;
  const table = await roomOf(call, mode).find(pressOf(call).id);
  if (!table) {
    await showExpired(call, mode.title, 'offer');
    return fault;
  }
  await call.showBoard(boardOf(call, mode, table));
  return playersOf(table).includes(call.user.id) ? ALREADY_BEGUN : refuse('taken', refusal.taken);
}

export async function openTable(
  call: Call,
  mode: AnyDuelMode,
  options: Options,
  opponent: Opponent | Refusal,
): Handled {
  if (isRefusal(opponent)) return opponent;
  const setup = await setupOf(call, mode.game, options, opponent);
  const arranged = await roomOf(call, mode).change((room) => open(room, setup));
  return isRefusal(arranged) ? arranged : showArranged(call, mode, arranged, call.postBoard);
}

export async function acceptOffer(call: ActionCall, mode: AnyDuelMode): Handled {
  const arranged = await roomOf(call, mode).change((room) => accept(room, pressOf(call).id, call.user));
  return isRefusal(arranged) ? explainOffer(call, mode, arranged) : showArranged(call, mode, arranged, call.showBoard);
}

/** The press that ends the caller's own game in favour of the new one. It is made on a private message. */
export async function switchGames(call: ActionCall, mode: AnyDuelMode): Handled {
  const { id, args } = pressOf(call);
  const { user } = call;
  const keepsNames = await allowsNames(call);
  const arranged = await roomOf(call, mode).change((room) => {
    const waiting = room.find(id);
    // The switch may have been turned off while the game waited for this press.
    if (waiting && !isPublic(waiting) && !keepsNames) room.put({ ...waiting, names: { [user.id]: user.name } });
    return accept(room, id, user, args[0]);
  });
  if (isRefusal(arranged)) return arranged;
  return showArranged(call, mode, arranged, async (board) => {
    await call.replace(call.t(start.switched));
    return call.postBoard(board);
  });
}

/** Decline and Withdraw. Each does what is right for whoever presses it. */
export async function cancelOffer(call: ActionCall, mode: AnyDuelMode): Handled {
  const offer = await roomOf(call, mode).change((room) => cancel(room, pressOf(call).id, call.user.id));
  if (isRefusal(offer)) return explainOffer(call, mode, offer);
  const board = boardOf(call, mode, offer);
  const player = nameOf({ [call.user.id]: call.user.name }, call.user.id);
  const content = board.t(offer.host === call.user.id ? start.withdrew : start.declined, { player, game: mode.title });
  // As a board, so that it cannot be overtaken by an earlier edit.
  return call.showBoard({ ...board, revision: offer.revision + 1, message: () => ({ content }) });
}

export async function offerRematch(call: ActionCall, mode: AnyDuelMode): Handled {
  const here = roomOf(call, mode);
  const { id, args } = pressOf(call);
  const finished = await here.find(id);
  if (!finished || !mode.isOver(finished)) return refuse('no-rematch', refusal.noRematch, { command: mode.name });
  const typed = namesInRematchId(args);
  const given = HOTSEAT_NAMES.flatMap((key, index) => (typed[index] ? [[key, typed[index]] as const] : []));
  const keepsNames = given.length > 0 && given.every(([, name]) => isValidName(name)) && (await allowsNames(call));
  const names = keepsNames ? Object.fromEntries(given) : {};
  // Sides are swapped from these players' latest game, whichever board was pressed.
  const latest = await here.lastFinished(call.user.id);
  const isSameMatch =
    latest?.seating.mode === finished.seating.mode &&
    playersOf(latest).sort().join() === playersOf(finished).sort().join();
  const { host, hostSide } = isSameMatch ? latest : finished;
  const sides = { hostSide: host === finished.host ? hostSide : opposite(mode.game.rules.sides, hostSide) };
  const style = await duelDisplayFor(call, finished.style === finished.defaultStyle ? undefined : finished.style);
  const arranged = await here.change((room) =>
    rematch(mode.game.rules, room, { ...finished, ...sides, ...style, names }, call.user),
  );
  return isRefusal(arranged) ? arranged : showArranged(call, mode, arranged, call.postBoard);
}
