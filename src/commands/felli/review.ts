// A review is private, so each viewer turns their own pages.
import type { Game, Side } from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import {
  type ActionCall,
  type Call,
  DAY,
  type Duel,
  type Handled,
  isRefusal,
  lastFinished,
  pressOf,
  privateScene,
  RETENTION,
  refuse,
  roomOf,
  whileWanted,
} from '../../kit.js';
import { type Page, reviewMessage } from '../../render/felli/review.js';
import { reviewedTurns } from './computer.js';
import { felliDuel } from './modes.js';

const { mode } = felliDuel;

async function review(call: Call, table: Duel<Game, Side> | undefined, send: Call['tell'], page?: Page): Handled {
  const scene = table && privateScene(call, mode, table);
  // A review gives the best moves away, so a running game has none.
  if (!scene?.outcome) return refuse('no-review', words.review.none, { days: RETENTION / DAY });
  const { state: game, outcome, style, idOf, t } = scene;
  const turns = await whileWanted(call, (asker) => reviewedTurns(game, asker));
  return isRefusal(turns) ? turns : send(reviewMessage({ game, outcome, style, turns }, page, idOf, t));
}

function pressedTable(call: ActionCall): Promise<Duel<Game, Side> | undefined> {
  return roomOf(call, mode).find(pressOf(call).id);
}

export const reviewLast = async (call: Call): Handled => review(call, await lastFinished(call, mode), call.tell);

export const reviewPressed = async (call: ActionCall): Handled => review(call, await pressedTable(call), call.tell);

export async function turnPage(call: ActionCall): Handled {
  const [turn = call.values[0], what] = pressOf(call).args;
  const page = { turn: Math.max(0, Math.floor(Number(turn)) || 0), better: what === 'better' };
  return review(call, await pressedTable(call), call.replace, page);
}
