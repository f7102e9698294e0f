import { type StartOptions, startArgs } from '../../games/hangman/start-options.js';
import { pointsOf } from '../../games/hangman/tally.js';
import type { ChannelView } from '../../games/hangman/view.js';
import { words } from '../../games/hangman/words.js';
import type { Language } from '../../games/words.js';
import { type Button, button, buttonRows, controlId } from '../controls.js';
import { ACCENT, type Board, embedMessage, type Row } from '../message.js';
import { nameOf, plain } from '../text.js';
import { describeTurn, hangmanBoard, languageLines } from './board.js';

/** With the longest names, this many fit in a field. */
const GUESSERS_SHOWN = 10;

/** The button that starts a game with these options. */
export function startButton(options: StartOptions, label: string): Button {
  return button(controlId('hangman', 'again', ...startArgs(options)), label, 'primary');
}

export const startRows = (options: StartOptions, label: string): Row[] => buttonRows([startButton(options, label)]);

function headline({ game, solo, starter, names }: ChannelView, t: Language): string {
  switch (game.status) {
    case 'running':
      return solo && starter
        ? t(words.board.oneGuesses, { name: nameOf(names, starter) })
        : t(words.board.anyoneGuesses);
    case 'won':
      return t(words.board.won, { count: game.words.length });
    case 'lost':
      return t(words.board.lost, { number: game.words.findIndex(({ livesLeft }) => livesLeft <= 0) + 1 });
    case 'stopped':
      return t(words.board.stopped);
  }
}

function sourceLine({ theme, list, starter, names }: ChannelView, t: Language): string {
  if (theme) return t(words.board.theme, { theme: words.theme[theme] });
  if (list) return t(words.board.list, { name: plain(list) });
  return starter ? t(words.board.typedBy, { name: nameOf(names, starter) }) : t(words.board.typedBySomeone);
}

export const sourceLines = (view: ChannelView, t: Language): string[] => [
  sourceLine(view, t),
  ...languageLines(view, t),
];

export function turnLines({ latest, names }: ChannelView, t: Language): string[] {
  return latest.map((turn) => describeTurn(turn, t, nameOf(names, turn.by)));
}

function guesserLines({ tallies, names }: ChannelView, t: Language): string[] {
  const lines = tallies
    .toSorted((a, b) => pointsOf(b) - pointsOf(a))
    .slice(0, GUESSERS_SHOWN)
    .map(({ id, found, misses }) => t(words.board.guesser, { name: nameOf(names, id), found, misses }));
  const count = tallies.length - GUESSERS_SHOWN;
  return count > 0 ? [...lines, t(words.board.moreGuessers, { count })] : lines;
}

export interface BoardOptions {
  /** The word that the keys play, if not the one last guessed at. */
  readonly word?: number | undefined;
  readonly notice?: string | undefined;
}

/** A `notice` takes the place of the headline. */
export function channelBoard(view: ChannelView, t: Language, { word, notice }: BoardOptions = {}): Board {
  if (view.isWithheld) {
    const embed = { title: t(words.title), color: ACCENT.quiet, description: t(words.board.closed) };
    return { title: embed.title, draw: undefined, message: () => embedMessage(embed, undefined, []) };
  }
  const turns = turnLines(view, t);
  const { status } = view.game;
  const lastTurn = status === 'won' || status === 'lost' ? turns.slice(-1) : [];
  return hangmanBoard(view, t, {
    title: t(words.title),
    prefix: '',
    word: word ?? view.latest.at(-1)?.word,
    above: [notice ?? headline(view, t), ...sourceLines(view, t), ...lastTurn],
    below: [
      status === 'running'
        ? { name: t(words.board.latest), lines: turns }
        : { name: t(words.board.guessers), lines: guesserLines(view, t) },
    ],
    endRows: startRows(view.again, t(words.board.playAgain)),
  });
}
