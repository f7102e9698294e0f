import type { Entry } from '../lists/entries.js';
import type { Room } from '../mode.js';
import type { Display, Person } from '../table.js';
import { gameOf, newContest } from './contest/rounds.js';
import type { RoundWords } from './contest/state.js';
import { drawWords } from './draw.js';
import { newGame } from './game.js';
import { firstPaces } from './pacing.js';
import type { StartOptions } from './start-options.js';
import type { HangmanTable } from './table.js';
import { type Bundled, ENGLISH_WORDS, type ThemeName, type Themes } from './themes.js';

/** About a third of a language's bundled words. */
const WORDS_REMEMBERED = 400;

export interface Setup extends Display {
  readonly options: StartOptions;
  /** English, if left out. */
  readonly bundled?: Bundled;
  /** Left out, they are drawn from the bundled ones. */
  readonly words?: {
    readonly entries: readonly Entry[];
    readonly language: string;
    /** Left out, the starter typed them. */
    readonly list?: HangmanTable['list'];
  };
}

type HangmanRoom = Room<HangmanTable, string>;
type Dealt = Pick<HangmanTable, 'game' | 'theme' | 'contest'>;

function drawUnmet(room: HangmanRoom, themes: Themes, count: number, theme?: ThemeName): RoundWords {
  const recent = room.memory.split(' ').filter(Boolean);
  const drawn = drawWords({ count, theme, recent }, room.random, themes);
  const others = recent.filter((word) => !drawn.words.includes(word));
  room.remember([...others, ...drawn.words].slice(-WORDS_REMEMBERED).join(' '));
  return { theme: drawn.theme, entries: drawn.words.map((word) => ({ word })) };
}

/** No word is in two rounds, so a short list or theme gives fewer rounds. */
function wordsByRound(
  room: HangmanRoom,
  { words, options: { count, theme, rounds = 1 } }: Setup,
  themes: Themes,
): RoundWords[] {
  if (!words && !theme) return Array.from({ length: rounds }, () => drawUnmet(room, themes, count));
  const all = words ? { theme: null, entries: words.entries } : drawUnmet(room, themes, count * rounds, theme);
  if (rounds === 1) return [all];
  return Array.from({ length: Math.ceil(all.entries.length / count) }, (_, index) => ({
    ...all,
    entries: all.entries.slice(index * count, (index + 1) * count),
  }));
}

function deal(room: HangmanRoom, setup: Setup): Dealt {
  const { count, lives, rounds = 1 } = setup.options;
  const { bundled = ENGLISH_WORDS } = setup;
  const { language } = setup.words ?? bundled;
  const [first, ...ahead] = wordsByRound(room, setup, bundled.themes);
  if (!first) throw new RangeError('A game needs a word');
  if (rounds === 1) return { theme: first.theme, game: newGame(first.entries, lives, language) };
  const game = gameOf(first, language);
  return { theme: first.theme, game, contest: newContest({ rounds, count, lives }, game, ahead, room.now) };
}

/** A channel has one game, so this gives the running one if there is one. */
export function startGame(room: HangmanRoom, starter: Person, setup: Setup): { table: HangmanTable; isNew: boolean } {
  const [running] = room.tables;
  if (running) return { table: running, isNew: false };
  const { solo, custom, style, language, theme } = setup.options;
  const list = setup.words?.list;
  const fields = {
    starter: starter.id,
    // Typed words are for the others to guess.
    solo: solo && !custom,
    themeChosen: theme !== undefined && !setup.words,
    ...(list && { list }),
    ...(!style && { defaultStyle: setup.style }),
    ...(language && { askedLanguage: language }),
    tallies: [],
    latest: [],
    quitters: [],
    paces: firstPaces(starter.id, room.now),
  };
  return { table: room.put({ ...room.newTable(setup, [starter]), ...deal(room, setup), ...fields }), isNew: true };
}
