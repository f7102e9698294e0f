// The rules on one screen. It opens by itself for a player's first game in this browser.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Piece } from '../../../src/games/psynthesis/game.js';
import type { GameView } from '../../../src/games/psynthesis/view.js';
import type { Language } from '../../../src/games/words.js';
import { PALETTE } from '../../../src/render/palette.js';
import { MEADOW, ringColor } from '../../../src/render/psynthesis/theme.js';
import { At, DottedArrow, Hexagon, LitBadge, PieceShape, ReadyBadge, Star, Sun, UsedBadge } from './shapes.js';
import { recall, remember } from './storage.js';
import { Text } from './text.js';
import { touchWords } from './words.js';

const { intro } = touchWords;
const PITCH = 44;
const red = (size: number): Piece => ({ owner: 'red', size });

interface CellSampleProps {
  readonly index: number;
  readonly piece?: Piece;
  readonly soil?: string;
  readonly children?: ComponentChildren;
}

/** One cell in a line of three. Its children are its badge. */
function CellSample({ index, piece, soil = ringColor(2, 3), children }: CellSampleProps): JSX.Element {
  return (
    <At point={{ x: index * PITCH, y: 0 }}>
      <Hexagon width={PITCH - 3} fill={soil} />
      {piece && <PieceShape piece={piece} radius={piece.size === 0 ? 13 : 11} />}
      <At point={{ x: 14, y: -13 }}>{children}</At>
    </At>
  );
}

function Lesson({ text, t, children }: { text: string; t: Language; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <svg viewBox="-23 -26 134 52" aria-hidden="true">
        {children}
      </svg>
      <Text text={text} t={t} />
    </li>
  );
}

function Lessons({ size, t }: { readonly size: number; readonly t: Language }): JSX.Element {
  return (
    <ol>
      <Lesson text={t(intro.sun)} t={t}>
        <Sun radius={18} />
        <CellSample index={1} piece={red(1)}>
          <LitBadge radius={7} />
        </CellSample>
        <CellSample index={2} piece={{ owner: 'blue', size: 1 }} soil={MEADOW.shaded} />
      </Lesson>
      <Lesson text={t(intro.plant)} t={t}>
        <CellSample index={0} piece={red(Math.min(2, size))} />
        <CellSample index={size > 1 ? 1 : 2} />
        <CellSample index={Math.min(2, size)} piece={red(0)} soil={MEADOW.offered} />
        {size > 1 && <DottedArrow from={{ x: 0, y: 0 }} to={{ x: 2 * PITCH, y: 0 }} margin={16} color={MEADOW.name} />}
      </Lesson>
      <Lesson text={t(intro.grow, { size })} t={t}>
        <CellSample index={0} piece={red(0)} />
        <CellSample index={1} piece={red(size)} />
        <At point={{ x: 2 * PITCH, y: 0 }}>
          <Star radius={18} color={PALETTE.gold} />
        </At>
      </Lesson>
      <Lesson text={t(intro.turn)} t={t}>
        <CellSample index={0.5} piece={red(0)}>
          <ReadyBadge radius={8} isRipe={false} />
        </CellSample>
        <CellSample index={1.5} piece={red(1)}>
          <UsedBadge radius={8} />
        </CellSample>
      </Lesson>
    </ol>
  );
}

export function Intro({ view, isPlayer, t }: { view: GameView; isPlayer: boolean; t: Language }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (isPlayer && !recall('introduced')) dialog.current?.showModal();
  }, [isPlayer]);
  return (
    <>
      <button type="button" class="quiet" aria-label={t(intro.open)} onClick={() => dialog.current?.showModal()}>
        {isPlayer ? '?' : t(intro.open)}
      </button>
      <dialog ref={dialog} class="psy-intro" aria-label={t(intro.open)} onClose={() => remember('introduced', 'yes')}>
        <h2>{t(intro.goal, { rounds: view.rounds })}</h2>
        <Lessons size={view.size} t={t} />
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          {t(intro.close)}
        </button>
      </dialog>
    </>
  );
}
