import type { APIEmbed } from 'discord.js';
import { type Game, legalMoves, makeMove, type RatedMove, type Side } from '../../games/felli/index.js';
import { button, buttonRows } from '../controls.js';
import type { DuelLook } from '../duel/look.js';
import { ACCENT, embedMessage, type Illustrated, type Row } from '../message.js';
import { felliPicture } from './picture.js';
import type { Scene } from './scene.js';
import { textBoard } from './text.js';
import { drawWarnings, MARKS, outlookText, pieceCounts, reasonText, recentTurns } from './words.js';

const VARIANT_TERMS = { simple: 'Simple: captures are optional', forced: 'Forced: captures are compulsory' };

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
export function withBoard(scene: Scene, style: 'image' | 'text', embed: APIEmbed, rows: Row[] = []): Illustrated {
  return {
    draw: style === 'image' ? () => felliPicture(scene) : undefined,
    message: (picture) =>
      embedMessage(
        picture ? embed : { ...embed, description: `${textBoard(scene)}\n${embed.description}` },
        picture,
        rows,
      ),
  };
}

export function hintMessage(game: Game, { move, outlook }: RatedMove, style: 'image' | 'text'): Illustrated {
  const description = `Play \`${makeMove(move)}\`. With best play on both sides, that is **${outlookText(outlook)}**.`;
  const footer = { text: 'A game with a hint does not count in the standings.' };
  return withBoard({ game, suggested: move }, style, { title: 'Hint', color: ACCENT.won, description, footer });
}

export const felliLook: DuelLook<Game, Side> = {
  title: 'Felli',
  marks: MARKS,
  givingUp: 'resign',
  terms: ({ settings }) => [VARIANT_TERMS[settings.variant]],
  reason: reasonText,
  // The computer's reply comes with the player's move, so both are told.
  notes: ({ state, outcome, computer }) => [
    ...recentTurns(state, computer ? 2 : 1),
    ...(outcome ? [] : drawWarnings(state)),
  ],
  picture: ({ state, outcome }) => felliPicture({ game: state, outcome }),
  text: ({ state, outcome }) => `${textBoard({ game: state, outcome })}\n${pieceCounts(state)}`,
  controls: ({ state }, idOf) => moveRows(state, (move) => idOf('move', move)),
  afterwards: (idOf) => [button(idOf('review'), 'Review')],
};
