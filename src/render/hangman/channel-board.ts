import { livesLeft, statusOf } from '../../games/hangman/game.js';
import { pointsOf, type Tally, type Turn } from '../../games/hangman/tally.js';
import { THEMES, type ThemeName } from '../../games/hangman/themes.js';
import { type Button, buttonRows } from '../controls.js';
import type { Board } from '../message.js';
import { counted, type Names, nameOf } from '../text.js';
import { describeTurn, framedBoard, type HangmanView } from './board.js';

/** With the longest names, this many fit in a field. */
const GUESSERS_SHOWN = 10;

export interface ChannelView extends HangmanView {
  readonly names: Names;
  readonly starter: string | null;
  readonly solo: boolean;
  readonly theme: ThemeName | null;
  readonly tallies: readonly Tally[];
  readonly latest: readonly Turn[];
}

function headline({ game, solo, starter, names }: ChannelView): string {
  switch (statusOf(game)) {
    case 'running':
      return solo && starter ? `Only ${nameOf(names, starter)} guesses.` : 'Anyone can guess: tap a letter.';
    case 'won':
      return `🎉 **Won!** ${game.words.length > 1 ? 'Every word is' : 'The word is'} solved.`;
    case 'lost':
      return `💀 **Lost.** Word ${game.words.findIndex((word) => livesLeft(game, word) <= 0) + 1} ran out of lives.`;
    case 'stopped':
      return '**Stopped.** Here is what was hidden.';
  }
}

function clue({ theme, starter, names }: ChannelView): string {
  if (theme) return `Theme: **${THEMES[theme].title}**`;
  return `Typed by ${starter ? nameOf(names, starter) : 'a player'}`;
}

function credits({ tallies, names }: ChannelView): string[] {
  const lines = tallies
    .toSorted((a, b) => pointsOf(b) - pointsOf(a))
    .slice(0, GUESSERS_SHOWN)
    .map(
      ({ id, found, misses }) =>
        `${nameOf(names, id)}: ${counted(found, 'letter')}, ${counted(misses, 'miss', 'misses')}`,
    );
  const others = tallies.length - GUESSERS_SHOWN;
  return others > 0 ? [...lines, `…and ${others} more`] : lines;
}

export function channelBoard(view: ChannelView, playAgain: Button, word?: number, notice?: string): Board {
  const turns = view.latest.map((turn) => `${nameOf(view.names, turn.by)} ${describeTurn(turn)}`);
  const isRunning = statusOf(view.game) === 'running';
  return framedBoard(view, {
    title: 'Multi-Hangman',
    prefix: '',
    word: word ?? view.latest.at(-1)?.word,
    above: [notice ?? headline(view), clue(view), ...(isRunning || view.game.stopped ? [] : turns.slice(-1))],
    below: isRunning ? { name: 'Latest', lines: turns } : { name: 'Guessers', lines: credits(view) },
    endRows: buttonRows([playAgain]),
  });
}
