import { z } from 'zod';
import type { Action } from './action.js';
import { cellsOf } from './board.js';
import { COLORS, type Game, MAX_REVOLUTIONS, MAX_SIZE, PHASES, type Settings } from './game.js';
import { gameOf, type Match } from './match.js';

const size = z.int().min(1).max(MAX_SIZE);
const revolutions = z.int().min(1).max(MAX_REVOLUTIONS);
const count = z.int().nonnegative();
const cell = z.string();
const color = z.enum(COLORS);

export const settingsSchema: z.ZodType<Settings> = z.object({
  size,
  revolutions: revolutions.default(MAX_REVOLUTIONS),
});

const player = z.object({ energy: count, points: count, active: z.array(count), passive: z.array(count) });

const game = z.object({
  size,
  revolutions,
  round: count,
  turn: color,
  phase: z.enum(PHASES),
  pieces: z.record(cell, z.object({ owner: color, size: count })),
  players: z.object({ red: player, blue: player }),
  harvests: z.array(count),
  used: z.array(cell),
  result: z.enum([...COLORS, 'ended']).nullable(),
});

export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('prepare'), cell }),
  z.object({ kind: z.literal('activate'), size: count }),
  z.object({ kind: z.literal('plant'), from: cell, to: cell }),
  z.object({ kind: z.literal('grow'), cell }),
]);

function fitsItsSize({ size, pieces, harvests, players: { red, blue } }: Game): boolean {
  return (
    [harvests, red.active, red.passive, blue.active, blue.passive].every((counts) => counts.length === size + 1) &&
    Object.entries(pieces).every(([name, piece]) => cellsOf(size).includes(name) && piece.size <= size)
  );
}

function hasLegalSteps(match: Match): boolean {
  try {
    return gameOf(match).turn === match.start.turn;
  } catch {
    return false;
  }
}

export const matchSchema: z.ZodType<Match> = z
  .object({
    start: game.refine(fitsItsSize, 'The position does not fit its size'),
    steps: z.array(z.union([actionSchema, z.object({ kind: z.literal('pass') })])),
    moves: z.array(z.string()),
    recent: z.array(
      z.object({ color, actions: z.array(actionSchema), harvested: z.array(cell), points: count, idle: z.boolean() }),
    ),
  })
  .refine(hasLegalSteps, 'The turn in progress is not legal');
