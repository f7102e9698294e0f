// The player's turn in the making: the chosen piece, a chain so far, and a move that waits for the server.
import { useState } from 'preact/hooks';
import type { Point, Side } from '../../../src/games/felli/board.js';
import { afterMove, type Game } from '../../../src/games/felli/game.js';
import type { Move } from '../../../src/games/felli/moves.js';
import { makeMove } from '../../../src/games/felli/notation.js';
import type { BoardProps } from '../game.js';
import { words } from '../words.js';
import { targetsOf, touch } from './touch.js';

export interface Turn {
  /** The server's game, with the move that has been sent. A refusal takes that back. */
  readonly game: Game;
  /** The chosen piece's point, and then its landings so far. */
  readonly path: readonly Point[];
  onTouch(point: Point): void;
  onLift(point: Point): boolean;
  onCancel(): void;
}

/** It holds only for the position in which it was begun. */
interface Draft {
  readonly base: Game;
  readonly path: readonly Point[];
  readonly sent?: Game;
}

export function useTurn(props: BoardProps<Game, Side>): Turn {
  const { view, mayMove, whyNot, t, play, announce, explain } = props;
  const base = view.state;
  const [kept, setDraft] = useState<Draft>();
  const draft = kept?.base === base && !view.outcome ? kept : undefined;
  const path = (mayMove && draft?.path) || [];

  function choose(chosen: readonly Point[]): void {
    setDraft({ base, path: chosen });
    const [point, points] = [chosen.at(-1), { or: targetsOf(base, chosen).map((target) => target.point) }];
    if (!point) announce(t(words.felli.putDown));
    else announce(chosen.length > 1 ? t(words.felli.jumpTo, { points }) : t(words.felli.canGo, { point, points }));
  }

  async function send(move: Move): Promise<void> {
    const sending = { base, path: [], sent: afterMove(base, move) };
    setDraft(sending);
    await play(makeMove(move));
    setDraft((latest) => (latest === sending ? undefined : latest));
  }

  function onTouch(point: Point): void {
    if (!mayMove) {
      if (whyNot) explain(whyNot);
      return;
    }
    const meant = touch(base, path, point);
    if ('fault' in meant) explain(t(meant.fault));
    else if ('move' in meant) void send(meant.move);
    else choose(meant.path);
  }

  function onLift(point: Point): boolean {
    if (!mayMove) return false;
    if (point === path.at(-1)) return true;
    const meant = path.length <= 1 ? touch(base, [], point) : undefined;
    if (meant && 'fault' in meant) explain(t(meant.fault));
    if (!meant || !('path' in meant)) return false;
    choose(meant.path);
    return true;
  }

  return { game: draft?.sent ?? base, path, onTouch, onLift, onCancel: () => path.length > 0 && choose([]) };
}
