import { z } from 'zod';

const letters = z.array(z.string()).readonly();

const wordSchema = z.object({
  text: z.string(),
  language: z.string().optional(),
  clue: z.string().optional(),
  hits: letters,
  misses: letters,
  wrongAnswers: letters,
  hidden: z.int(),
});

export const gameSchema = z.object({
  lives: z.int().positive(),
  stopped: z.boolean(),
  words: z.array(wordSchema).min(1).readonly(),
});

export const tallySchema = z.object({ id: z.string(), found: z.int(), misses: z.int() });

export const turnSchema = z.object({
  by: z.string(),
  word: z.int(),
  letter: z.string().nullable(),
  found: z.int(),
  solved: z.boolean(),
});

export const moveSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['letter', 'answer']),
    text: z.string(),
    word: z.number().optional(),
    /** The round of a contest that the guess is meant for, if that is known. */
    round: z.int().optional(),
  }),
  /** `look` changes nothing: it is refused to whoever may not guess. */
  z.object({ kind: z.enum(['look', 'stop']) }),
  /** Asks for the round after this one. */
  z.object({ kind: z.literal('next'), round: z.int() }),
  /** Ends a contest's round or break, if its time is up. */
  z.object({ kind: z.literal('time') }),
]);

export type Move = z.infer<typeof moveSchema>;
