import type { APIEmbed } from 'discord.js';
import {
  type EstimatedMove,
  type Game,
  isSolved,
  legalMoves,
  makeMove,
  promotes,
  type RatedMove,
  type Side,
} from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import type { Style } from '../../games/table.js';
import type { Language } from '../../games/words.js';
import { button, buttonRows, menuRow } from '../controls.js';
import type { DuelLook } from '../duel/look.js';
import { ACCENT, embedMessage, type Illustrated, type Row } from '../message.js';
import { felliPicture } from './picture.js';
import type { Scene } from './scene.js';
import { drawWarnings, kingLists, MARKS, outlookText, pieceCounts, reasonText, recentTurns } from './sentences.js';
import { textBoard } from './text.js';

/** Four rows of five. Only a side with many kings has more moves, and never more than 21. */
const MOST_BUTTONS = 20;

/** A button for each legal move. Captures come first, and they and promotions stand out. */
export function moveRows(game: Game, idOf: (move: string) => string, t: Language): Row[] {
  const moves = legalMoves(game)
    .map((move) => ({ move, entry: makeMove(move) }))
    .sort(
      (one, other) => Number(!one.move.captured) - Number(!other.move.captured) || (one.entry < other.entry ? -1 : 1),
    );
  const buttons = moves.map(({ move, entry }) => {
    const plain = button(idOf(entry), entry, move.captured ? 'danger' : 'primary');
    if (promotes(game.position, move)) return { ...plain, emoji: { name: '👑' } };
    return move.captured ? { ...plain, emoji: { name: '⚔️' } } : plain;
  });
  // Four to a row fit a phone, and four rows hold all but the widest choices.
  if (buttons.length <= MOST_BUTTONS) return buttonRows(buttons, buttons.length > 16 ? 5 : 4);
  const shown = MOST_BUTTONS - 5;
  const others = moves.slice(shown).map(({ entry }) => ({ label: entry, value: entry }));
  return [...buttonRows(buttons.slice(0, shown)), menuRow(idOf('more'), t(words.board.moreMoves), others)];
}

/** An embed with a board in it: as a picture, or as text before its description. */
export function withBoard(scene: Scene, t: Language, style: Style, embed: APIEmbed, rows: Row[] = []): Illustrated {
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

export function hintMessage(game: Game, advice: RatedMove | EstimatedMove, style: Style, t: Language): Illustrated {
  const move = makeMove(advice.move);
  return withBoard({ game, suggested: advice.move }, t, style, {
    title: t(words.hint.title),
    color: ACCENT.won,
    description:
      'outlook' in advice
        ? t(words.hint.advice, { move, outlook: outlookText(advice.outlook, t) })
        : t(words.hint.estimate, { move, outlook: outlookText(advice.estimate, t) }),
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
    ...(computer && !isSolved(state.settings.variant) && state.moves.length < 2 ? [t(words.board.unsolved)] : []),
    ...recentTurns(state, computer ? 2 : 1, t),
    ...(outcome ? [] : drawWarnings(state, t)),
  ],
  picture: ({ state, outcome, t }) => felliPicture({ game: state, outcome }, t),
  text: ({ state, outcome, t }) =>
    [textBoard({ game: state, outcome }, t), pieceCounts(state, t), ...kingLists(state, t)].join('\n'),
  controls: ({ state, t }, idOf) => moveRows(state, (move) => idOf('move', move), t),
  afterwards: (idOf, t) => [button(idOf('review'), t(words.review.open))],
};
