import { z } from 'zod';
import type { DuelRules } from '../duel/rules.js';
import { ALL_POINTS, PIECES_A_SIDE, POINTS, pointsOf, SIDES, type Side, sizeOf } from './board.js';
import { type Game, legalMoves, outcomeOf, play, type Settings, startGame } from './game.js';
import { ALL_VARIANTS } from './moves.js';
import { makeMove } from './notation.js';

const piecesSchema = z.array(z.enum(POINTS)).min(1).max(PIECES_A_SIDE).readonly();

const setupSchema = z
  .object({ white: piecesSchema, black: piecesSchema, kings: z.array(z.enum(POINTS)).readonly().optional() })
  .refine(({ white, black }) => new Set([...white, ...black]).size === white.length + black.length, {
    error: 'a point holds one piece at most',
  })
  .refine(({ white, black, kings = [] }) => kings.every((point) => [...white, ...black].includes(point)), {
    error: 'each king must be one of the pieces',
  });

const settingsSchema = z
  .object({
    variant: z.enum(ALL_VARIANTS).default('simple'),
    first: z.enum(SIDES).default('white'),
    setup: setupSchema.optional(),
  })
  .refine(({ variant, setup }) => variant === 'promotion' || !setup?.kings?.length, {
    error: 'only the variant promotion has kings',
  });

const pointSetSchema = z.int().min(0).max(ALL_POINTS);
const sideSchema = pointSetSchema.refine((set) => sizeOf(set) <= PIECES_A_SIDE);

const stateSchema = z
  .object({
    settings: settingsSchema,
    moves: z.array(z.string().regex(/^[a-e][1-5]([-x][a-e][1-5])+$/)),
    position: z
      .object({ white: sideSchema, black: sideSchema, turn: z.enum(SIDES), kings: pointSetSchema.optional() })
      .refine(({ white, black, kings = 0 }) => (white & black) === 0 && (kings & ~(white | black)) === 0),
    quiet: z.array(z.int()),
  })
  .refine(({ settings, position }) => (settings.variant === 'promotion') === (position.kings !== undefined));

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
    always: {
      white: pointsOf(game.position.white),
      black: pointsOf(game.position.black),
      ...(game.position.kings !== undefined && { kings: pointsOf(game.position.kings) }),
    },
    running: { legal: legal(game) },
  }),
};
