import type { JSX } from 'preact';
import type { Color } from '../../../src/games/psynthesis/game.js';
import type { Match } from '../../../src/games/psynthesis/match.js';
import type { PlayerMove } from '../../../src/games/psynthesis/player-move.js';
import type { TouchGame } from '../game.js';
import { Board } from './board.js';
import { PieceShape } from './shapes.js';
import './stage.css';
import './panel.css';

function Mark({ side }: { readonly side: Color }): JSX.Element {
  return (
    <svg viewBox="-13 -13.5 26 26" aria-hidden="true">
      <PieceShape piece={{ owner: side, size: 1 }} radius={10} hasSize={false} />
    </svg>
  );
}

export const game: TouchGame<Match, Color, PlayerMove> = { Board, Mark };
