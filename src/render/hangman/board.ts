import { openWords, type Status, statusOf } from '../../games/hangman/game.js';
import type { Turn } from '../../games/hangman/tally.js';
import { ACCENT, type Board, embedMessage, type Row } from '../message.js';
import { counted } from '../text.js';
import { type ActionPrefix, chosenWord, type KeypadOwner, keypad } from './keypad.js';
import { drawHangman } from './picture.js';
import { wordFields } from './text-board.js';

const ACCENTS: Readonly<Record<Status, number>> = {
  running: ACCENT.playing,
  won: ACCENT.won,
  lost: ACCENT.lost,
  stopped: ACCENT.quiet,
};

export interface HangmanView extends KeypadOwner {
  readonly style: 'image' | 'text';
}

/** What the channel's board and the daily one put round the words. */
export interface Frame {
  readonly title: string;
  readonly prefix: ActionPrefix;
  /** The word that the keys should play. */
  readonly word: number | undefined;
  readonly above: readonly string[];
  readonly below: { readonly name: string; readonly lines: readonly string[] };
  /** They take the place of the keys once the game is over. */
  readonly endRows: readonly Row[];
}

/** Such as "guessed **E** on word 1: 2 hits". */
export function describeTurn({ word, letter, found, solved }: Turn): string {
  if (letter === null) return solved ? `solved word ${word} ✅` : `tried to solve word ${word}: wrong ❌`;
  const outcome = solved ? 'solved ✅' : found > 0 ? `${counted(found, 'hit')} 🎯` : 'miss ❌';
  return `guessed **${letter}** on word ${word}: ${outcome}`;
}

export function framedBoard(view: HangmanView, { title, prefix, word, above, below, endRows }: Frame): Board {
  const { id, revision, game, style } = view;
  const status = statusOf(game);
  const chosen = status === 'running' ? chosenWord(game, word) : undefined;
  const pointer = openWords(game).length > 1 ? chosen : undefined;
  return {
    id,
    revision,
    title,
    draw: style === 'image' ? () => drawHangman(game, pointer) : undefined,
    message(picture) {
      const notes = below.lines.length > 0 ? [{ name: below.name, value: below.lines.join('\n') }] : [];
      const embed = {
        title,
        color: ACCENTS[status],
        description: above.join('\n'),
        fields: [...(picture ? [] : wordFields(game, pointer)), ...notes],
        footer: chosen && game.words.length > 1 ? { text: `The keys play word ${chosen}.` } : undefined,
      };
      return embedMessage(embed, picture, chosen ? keypad(view, chosen, prefix) : endRows);
    },
  };
}
