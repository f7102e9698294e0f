import type { APIEmbed } from 'discord.js';
import { type Game, legalMoves, makeMove, type RatedMove, type Side } from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import type { Language } from '../../games/words.js';
import { button, buttonRows } from '../controls.js';
import type { DuelLook } from '../duel/look.js';
import { ACCENT, embedMessage, type Illustrated, type Row } from '../message.js';
import { felliPicture } from './picture.js';
import type { Scene } from './scene.js';
import { drawWarnings, kingLists, MARKS, outlookText, pieceCounts, reasonText, recentTurns } from './sentences.js';
import { textBoard } from './text.js';

/** A button for each legal move, of which there are at most 17. Captures come first, and stand out. */
export function moveRows(game: Game, idOf: (move: string) => string): Row[] {
  const moves = legalMoves(game).map(makeMove).sort();
  const captures = moves.filter((move) => move.includes('x'));
  const buttons = [
    ...captures.map((move) => ({ ...button(idOf(move), move, 'danger'), emoji: { name: '⚔️' } })),
    ...moves.filter((move) => !captures.includes(move)).map((move) => button(idOf(move), move, 'primary')),
  ];
  // Four to a row fit a phone, and four rows hold all but the widest choice.
  return buttonRows(buttons, buttons.length > 16 ? 5 : 4);
}

/** An embed with a board in it: as a picture, or as text before its description. */
export function withBoard(
  scene: Scene,
  t: Language,
  style: 'image' | 'text',
  embed: APIEmbed,
  rows: Row[] = [],
): Illustrated {
  return {
    draw: style === 'image' ? () => felliPicture(scene, t) : undefined,
    message: (picture) =>
      embedMessage(
        picture ? embed : { ...embed, description: `${textBoard(scene, t)}\n${embed.description}` },
        picture,
        rows,
      ),
  };
}

export function hintMessage(
  game: Game,
  { move, outlook }: RatedMove,
  style: 'image' | 'text',
  t: Language,
): Illustrated {
  return withBoard({ game, suggested: move }, t, style, {
    title: t(words.hint.title),
    color: ACCENT.won,
    description: t(words.hint.advice, { move: makeMove(move), outlook: outlookText(outlook, t) }),
    footer: { text: t(words.hint.footer) },
  });
}

export const felliLook: DuelLook<Game, Side> = {
  title: words.title,
  sideNames: words.side,
  marks: MARKS,
  terms: ({ settings }, t) => [t(words.variant[settings.variant])],
  reason: (outcome, _, t) => reasonText(outcome, t),
  // The computer's reply comes with the player's move, so both are told.
  notes: ({ state, outcome, computer, t }) => [
    ...recentTurns(state, computer ? 2 : 1, t),
    ...(outcome ? [] : drawWarnings(state, t)),
  ],
  picture: ({ state, outcome, t }) => felliPicture({ game: state, outcome }, t),
  text: ({ state, outcome, t }) =>
    [textBoard({ game: state, outcome }, t), pieceCounts(state, t), ...kingLists(state, t)].join('\n'),
  controls: ({ state }, idOf) => moveRows(state, (move) => idOf('move', move)),
  afterwards: (idOf, t) => [button(idOf('review'), t(words.review.open))],
};
