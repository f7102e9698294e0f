import type { Entry } from '../lists/entries.js';
import type { Room } from '../mode.js';
import type { Display, Person } from '../table.js';
import { drawWords } from './draw.js';
import { newGame } from './game.js';
import { firstPaces } from './pacing.js';
import type { StartOptions } from './start-options.js';
import type { HangmanTable } from './table.js';

/** About a third of the list. */
const WORDS_REMEMBERED = 400;

export interface Setup extends Display {
  readonly options: StartOptions;
  /** Left out, they are drawn from the themes. */
  readonly words?: {
    readonly entries: readonly Entry[];
    readonly language: string;
    /** Left out, the starter typed them. */
    readonly list?: HangmanTable['list'];
  };
}

type HangmanRoom = Room<HangmanTable, string>;
type Dealt = Pick<HangmanTable, 'game' | 'theme' | 'themeChosen' | 'list'>;

function deal(room: HangmanRoom, { words, options: { count, theme, lives } }: Setup): Dealt {
  if (words) {
    const { entries, language, list } = words;
    return { game: newGame(entries, lives, language), theme: null, themeChosen: false, ...(list && { list }) };
  }
  const recent = room.memory.split(' ').filter(Boolean);
  const drawn = drawWords({ count, theme, recent }, room.random);
  const others = recent.filter((word) => !drawn.words.includes(word));
  room.remember([...others, ...drawn.words].slice(-WORDS_REMEMBERED).join(' '));
  return { game: newGame(drawn.words, lives), theme: drawn.theme, themeChosen: theme !== undefined };
}

/** A channel has one game, so this gives the running one if there is one. */
export function startGame(room: HangmanRoom, starter: Person, setup: Setup): { table: HangmanTable; isNew: boolean } {
  const [running] = room.tables;
  if (running) return { table: running, isNew: false };
  const { solo, custom, style, language } = setup.options;
  const fields = {
    starter: starter.id,
    // Typed words are for the others to guess.
    solo: solo && !custom,
    ...(!style && { defaultStyle: setup.style }),
    ...(language && { askedLanguage: language }),
    tallies: [],
    latest: [],
    quitters: [],
    paces: firstPaces(starter.id, room.now),
  };
  return { table: room.put({ ...room.newTable(setup, [starter]), ...deal(room, setup), ...fields }), isNew: true };
}
