import type { APIEmbedField } from 'discord.js';
import type { Status } from '../../games/hangman/game.js';
import type { Turn } from '../../games/hangman/tally.js';
import { type GameView, type TableView, unsolved } from '../../games/hangman/view.js';
import { words } from '../../games/hangman/words.js';
import type { Language } from '../../games/words.js';
import { ACCENT, type Board, embedMessage, type Row } from '../message.js';
import { plain } from '../text.js';
import { type ActionPrefix, chosenWord, keypad } from './keypad.js';
import { drawHangman } from './picture.js';
import { lengthOfFields, wordFields } from './text-board.js';

const ACCENTS: Readonly<Record<Status, number>> = {
  running: ACCENT.playing,
  won: ACCENT.won,
  lost: ACCENT.lost,
  stopped: ACCENT.quiet,
};

/** Discord takes 6,000 characters in an embed, and 4,096 in its description. These leave room for the rest. */
const ROOM = { inAll: 5850, forClues: 3000 };

interface Section {
  readonly name: string;
  readonly lines: readonly string[];
}

/** What the channel's board and the daily one put round the words. */
export interface BoardParts {
  readonly title: string;
  /** By default it tells how the game stands. */
  readonly color?: number;
  readonly prefix: ActionPrefix;
  /** The word that the keys should play. */
  readonly word: number | undefined;
  readonly above: readonly string[];
  /** Those with no lines are left out, and so are the last if the embed is full. */
  readonly below: readonly Section[];
  /** They take the place of the keys once the game is over. */
  readonly endRows: readonly Row[];
}

/** A guess as a sentence. With no name, it is the reader's own. */
export function describeTurn({ word: number, letter, found, solved }: Turn, t: Language, name = ''): string {
  const who = name ? 'other' : 'you';
  if (letter === null) {
    return solved ? t(words.turn.rightAnswer, { who, name, number }) : t(words.turn.wrongAnswer, { who, name, number });
  }
  if (solved) return t(words.turn.lastLetter, { who, name, letter, number });
  if (found > 0) return t(words.turn.hit, { who, name, letter, number, found });
  return t(words.turn.miss, { who, name, letter, number });
}

const lengthOfLines = (texts: readonly string[]): number => texts.reduce((sum, { length }) => sum + length + 1, 0);

function fieldsThatFit(room: number, fields: APIEmbedField[]): APIEmbedField[] {
  return fields.length === 0 || lengthOfFields(fields) <= room ? fields : fieldsThatFit(room, fields.slice(0, -1));
}

/** Every clue if there is room, or else the marked word's. */
function clueLines(game: GameView, t: Language, chosen: number | undefined, room: number): string[] {
  const lines = game.words.flatMap(({ number, clue }) =>
    clue ? { number, line: t(words.board.clue, { number, count: game.words.length, clue: plain(clue) }) } : [],
  );
  const haveRoom = lengthOfLines(lines.map(({ line }) => line)) <= Math.min(room, ROOM.forClues);
  return lines.filter(({ number }) => haveRoom || number === chosen).map(({ line }) => line);
}

export function hangmanBoard(view: TableView, t: Language, parts: BoardParts): Board {
  const { game, style } = view;
  const { title, color = ACCENTS[game.status], prefix, word, above, below, endRows } = parts;
  const chosen = game.status === 'running' ? chosenWord(game, word) : undefined;
  const marked = unsolved(game).length > 1 ? chosen : undefined;
  return {
    title,
    draw: style === 'image' ? () => drawHangman(game, t, marked) : undefined,
    message(picture) {
      const notes = below.flatMap(({ name, lines }) => (lines.length > 0 ? { name, value: lines.join('\n') } : []));
      const fields = [...(picture ? [] : wordFields(game, t, marked)), ...notes];
      const lines = [
        ...above,
        ...clueLines(game, t, chosen, ROOM.inAll - lengthOfLines(above) - lengthOfFields(fields)),
      ];
      const embed = {
        title,
        color,
        description: lines.join('\n'),
        fields: fieldsThatFit(ROOM.inAll - lengthOfLines(lines), fields),
        footer: chosen && game.words.length > 1 ? { text: t(words.board.keysPlay, { number: chosen }) } : undefined,
      };
      return embedMessage(embed, picture, chosen ? keypad(view, t, chosen, prefix) : endRows);
    },
  };
}

/** Names the words' language if it is not the board's. Whether `n` finds `ñ` depends on it. */
export function languageLines({ game, theme }: TableView & { readonly theme: string | null }, t: Language): string[] {
  const language = game.words[0]?.language;
  if (!language || t.tag.split('-')[0] === language) return [];
  return [t(theme ? words.board.wordsIn : words.board.language, { language: { language } })];
}
