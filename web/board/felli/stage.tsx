// The drawing, with a real button over each point: for fingers, the mouse, the keyboard and screen readers alike.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { POINTS, type Point, type Side } from '../../../src/games/felli/board.js';
import { words as felliWords } from '../../../src/games/felli/words.js';
import type { Language } from '../../../src/games/words.js';
import type { Spot } from '../../../src/render/felli/design.js';
import { words } from '../words.js';
import { Drawing, type Marks } from './drawing.js';
import { type Frame, pieceOn, useFrame } from './frames.js';
import { distance, geometryOf, nearest, neighbour } from './geometry.js';

interface Props {
  readonly frames: readonly [Frame, ...Frame[]];
  readonly marks: Marks;
  /** The side at the bottom. */
  readonly near: Side;
  readonly t: Language;
  onTouch(point: Point): void;
  /** Chooses a piece that is being dragged, and says whether it may move. */
  onLift(point: Point): boolean;
  onCancel(): void;
}

const ARROW_KEYS: Partial<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** In the board's units: how far a press moves before it is a drag, and how near to a point a drop must be. */
const [DRAG_FROM, DROP_WITHIN] = [16, 60];

function labelOf(point: Point, frame: Frame, { targets }: Marks, t: Language): string {
  const [piece, target] = [pieceOn(frame, point), targets?.find((one) => one.point === point)];
  if (piece) return t(words.felli.point[piece.isKing ? 'king' : 'piece'], { point, side: piece.side });
  if (target?.takes) return t(words.felli.point.capture, { point, taken: target.takes });
  return t(target ? words.felli.point.target : words.felli.point.empty, { point });
}

export function Stage({ frames, marks, near, t, onTouch, onLift, onCancel }: Props): JSX.Element {
  const board = useRef<HTMLFieldSetElement>(null);
  const press = useRef<{ readonly start: Spot; isDrag: boolean }>(undefined);
  const [shape, setShape] = useState<number>();
  const [held, setHeld] = useState<Spot>();
  const [focused, setFocused] = useState<Point>('c3');
  const frame = useFrame(frames);
  const geometry = geometryOf(shape ?? 1, near === 'white' ? 1 : -1);
  const { width, height, at } = geometry;

  useLayoutEffect(() => {
    const room = board.current?.parentElement;
    if (!room) return;
    const measure = (): void => setShape(room.clientHeight / (room.clientWidth || 1));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(room);
    return () => observer.disconnect();
  }, []);

  function spotUnder({ clientX, clientY }: PointerEvent): Spot {
    const box = board.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = width / box.width;
    return { x: (clientX - box.x) * scale - width / 2, y: (clientY - box.y) * scale - height / 2 };
  }

  function drag(event: PointerEvent, point: Point): void {
    const spot = spotUnder(event);
    if (!press.current || event.buttons !== 1) return;
    if (held) setHeld(spot);
    if (press.current.isDrag || distance(spot, press.current.start) < DRAG_FROM) return;
    if (pieceOn(frame, point) && onLift(point)) {
      press.current.isDrag = true;
      setHeld(spot);
    } else press.current = undefined;
  }

  function drop(event: PointerEvent, from: Point): void {
    if (!held) return;
    setHeld(undefined);
    const spot = spotUnder(event);
    const point = nearest(geometry, spot);
    if (point && point !== from && distance(spot, at(point)) < DROP_WITHIN) onTouch(point);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onCancel();
    const direction = ARROW_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    board.current?.querySelector<HTMLElement>(`[name="${neighbour(geometry, focused, direction)}"]`)?.focus();
  }

  const inReadingOrder = POINTS.toSorted((one, other) => at(one).y - at(other).y || at(one).x - at(other).x);
  return (
    <fieldset
      ref={board}
      class="felli"
      aria-label={t(words.felli.board, { game: felliWords.title })}
      style={{ '--shape': height / width, '--units': width }}
      onKeyDown={onKeyDown}
    >
      {shape !== undefined && <Drawing key={height} geometry={geometry} frame={frame} marks={marks} held={held} />}
      {inReadingOrder.map((point) => (
        <button
          key={point}
          name={point}
          type="button"
          class="felli-point"
          style={{ translate: `${at(point).x}% ${at(point).y}%` }}
          tabIndex={point === focused ? 0 : -1}
          aria-label={labelOf(point, frames.at(-1) ?? frame, marks, t)}
          aria-pressed={point === marks.chosen || undefined}
          onFocus={() => setFocused(point)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            press.current = { start: spotUnder(event), isDrag: false };
          }}
          onPointerMove={(event) => drag(event, point)}
          onPointerUp={(event) => drop(event, point)}
          onPointerCancel={() => setHeld(undefined)}
          // Even where nothing scrolls, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
          onTouchMove={(event) => press.current?.isDrag === false || event.preventDefault()}
          // A drag ends in a click too. One from the keyboard has no `detail`.
          onClick={({ detail }) => (detail === 0 || !press.current?.isDrag) && onTouch(point)}
        />
      ))}
    </fieldset>
  );
}
