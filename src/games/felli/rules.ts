import { z } from 'zod';
import type { DuelRules } from '../duel/rules.js';
import { ALL_POINTS, PIECES_A_SIDE, POINTS, pointsOf, SIDES, type Side, sizeOf } from './board.js';
import { type Game, legalMoves, outcomeOf, play, type Settings, startGame } from './game.js';
import { VARIANTS } from './moves.js';
import { makeMove } from './notation.js';

const piecesSchema = z.array(z.enum(POINTS)).min(1).max(PIECES_A_SIDE).readonly();

const settingsSchema = z.object({
  variant: z.enum(VARIANTS).default('simple'),
  first: z.enum(SIDES).default('white'),
  setup: z
    .object({ white: piecesSchema, black: piecesSchema })
    .refine(({ white, black }) => new Set([...white, ...black]).size === white.length + black.length, {
      error: 'a point holds one piece at most',
    })
    .optional(),
});

const pointSetSchema = z
  .int()
  .min(0)
  .max(ALL_POINTS)
  .refine((set) => sizeOf(set) <= PIECES_A_SIDE);

const stateSchema = z.object({
  settings: settingsSchema,
  moves: z.array(z.string().regex(/^[a-e][1-5]([-x][a-e][1-5])+$/)),
  position: z
    .object({ white: pointSetSchema, black: pointSetSchema, turn: z.enum(SIDES) })
    .refine(({ white, black }) => (white & black) === 0),
  quiet: z.array(z.int()),
});

/** A move as `/felli move` takes it: where a piece stands, and its landing points. */
export const typedMoveSchema = z.object({ from: z.string(), to: z.string() });
export type TypedMove = z.infer<typeof typedMoveSchema>;

const legal = (game: Game): string[] => legalMoves(game).map(makeMove).sort();

/** Felli, as a duel and `parlor replay` see it. */
export const felliRules: DuelRules<Game, Side, Settings> = {
  name: 'felli',
  sides: SIDES,
  noWinner: 'draw',
  settingsSchema,
  stateSchema,
  start: startGame,
  play,
  legal,
  turn: (game) => game.position.turn,
  turnNumber: (game) => game.moves.length,
  outcome: outcomeOf,
  record: ({ settings, moves }) => ({ settings, moves }),
  report: (game) => ({
    always: { white: pointsOf(game.position.white), black: pointsOf(game.position.black) },
    running: { legal: legal(game) },
  }),
};
