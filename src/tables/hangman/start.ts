import { drawWords } from '../../games/hangman/draw.js';
import { newGame } from '../../games/hangman/game.js';
import type { ThemeName } from '../../games/hangman/themes.js';
import type { Random } from '../../games/random.js';
import type { Draft } from '../room.js';
import { newTable, type Person, type Style } from '../table.js';
import type { HangmanTable } from './table.js';

/** About a third of the list. */
const WORDS_REMEMBERED = 400;

export interface Setup {
  readonly lives: number;
  readonly solo: boolean;
  readonly style: Style;
  /** Typed by the starter, or to be drawn from the list. */
  readonly words: { readonly typed: readonly string[] } | { readonly count: number; readonly theme?: ThemeName };
}

type Room = Draft<HangmanTable, string>;

function deal(
  room: Room,
  { words, lives }: Setup,
  random: Random,
): Pick<HangmanTable, 'game' | 'theme' | 'themeChosen'> {
  if ('typed' in words) return { game: newGame(words.typed, lives), theme: null, themeChosen: false };
  const recent = room.memory.split(' ').filter(Boolean);
  const drawn = drawWords({ ...words, recent }, random);
  const others = recent.filter((word) => !drawn.words.includes(word));
  room.remember([...others, ...drawn.words].slice(-WORDS_REMEMBERED).join(' '));
  return { game: newGame(drawn.words, lives), theme: drawn.theme, themeChosen: words.theme !== undefined };
}

/** A channel has one game, so this gives the running one if there is one. */
export function startGame(
  room: Room,
  starter: Person,
  setup: Setup,
  random: Random,
): { table: HangmanTable; isNew: boolean } {
  const [running] = room.tables;
  if (running) return { table: running, isNew: false };
  const table = room.put({
    ...newTable(setup.style, [starter]),
    ...deal(room, setup, random),
    starter: starter.id,
    solo: setup.solo,
    tallies: [],
    latest: [],
  });
  return { table, isNew: true };
}
