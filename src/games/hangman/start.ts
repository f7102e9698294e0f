import type { Room } from '../mode.js';
import type { Display, Person } from '../table.js';
import { drawWords } from './draw.js';
import { newGame } from './game.js';
import { firstPaces } from './pacing.js';
import type { HangmanTable } from './table.js';
import type { ThemeName } from './themes.js';

/** About a third of the list. */
const WORDS_REMEMBERED = 400;

export interface Setup extends Display {
  readonly lives: number;
  /** Ignored for typed words, which are for the others to guess. */
  readonly solo: boolean;
  readonly isDefaultStyle?: boolean;
  /** Typed by the starter, or to be drawn from the list. */
  readonly words: { readonly typed: readonly string[] } | { readonly count: number; readonly theme?: ThemeName };
}

type HangmanRoom = Room<HangmanTable, string>;

function deal(room: HangmanRoom, { words, lives }: Setup): Pick<HangmanTable, 'game' | 'theme' | 'themeChosen'> {
  if ('typed' in words) return { game: newGame(words.typed, lives), theme: null, themeChosen: false };
  const recent = room.memory.split(' ').filter(Boolean);
  const drawn = drawWords({ ...words, recent }, room.random);
  const others = recent.filter((word) => !drawn.words.includes(word));
  room.remember([...others, ...drawn.words].slice(-WORDS_REMEMBERED).join(' '));
  return { game: newGame(drawn.words, lives), theme: drawn.theme, themeChosen: words.theme !== undefined };
}

/** A channel has one game, so this gives the running one if there is one. */
export function startGame(room: HangmanRoom, starter: Person, setup: Setup): { table: HangmanTable; isNew: boolean } {
  const [running] = room.tables;
  if (running) return { table: running, isNew: false };
  const solo = setup.solo && !('typed' in setup.words);
  const unasked = setup.isDefaultStyle ? { defaultStyle: setup.style } : {};
  const fields = {
    starter: starter.id,
    solo,
    ...unasked,
    tallies: [],
    latest: [],
    quitters: [],
    paces: firstPaces(starter.id, room.now),
  };
  return { table: room.put({ ...room.newTable(setup, [starter]), ...deal(room, setup), ...fields }), isNew: true };
}
