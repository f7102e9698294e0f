/** The ways to read `a, b`: a word and its clue, a clue and its word, two words, or one phrase. */
export const WAYS = ['word-clue', 'clue-word', 'words', 'phrases'] as const;
export type Way = (typeof WAYS)[number];
