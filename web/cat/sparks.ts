import type { Point } from '../../src/games/cat/index.js';
import { INK, oval, star } from '../../src/render/cat/scene/brush.js';
import { type Camera, drawAt } from '../../src/render/cat/scene/stage.js';

interface Spark {
  readonly kind: 'dust' | 'star' | 'words';
  /** The words, or else the colour. */
  readonly look: string;
  readonly from: Point;
  /** Units a second. */
  readonly drift: Point;
  readonly life: number;
  age: number;
}

const CONFETTI = ['#ffd24a', '#ff8fb1', '#7fe0ff', '#ffffff'];

/** Dust, stars and floating points: decoration that the engine knows nothing of. */
export class Sparks {
  #sparks: Spark[] = [];

  dust({ x }: Point): void {
    for (let puff = 0; puff < 5; puff++) {
      const drift = { x: 10 * Math.random() - 4, y: 1 + 4 * Math.random() };
      this.#sparks.push({ kind: 'dust', look: '#fffaf0', from: { x: x - puff, y: 0.3 }, drift, life: 0.4, age: 0 });
    }
  }

  /** Stars fly out from the cat, and keep pace with it. */
  burst({ x, y }: Point, pace: number): void {
    for (const [index, look] of [...CONFETTI, ...CONFETTI, ...CONFETTI].entries()) {
      const force = 10 + 10 * Math.random();
      const drift = { x: pace + force * Math.cos(index), y: force * Math.sin(index) };
      this.#sparks.push({ kind: 'star', look, from: { x: x - 2, y: y + 3 }, drift, life: 0.6, age: 0 });
    }
  }

  words(look: string, { x, y }: Point, pace: number): void {
    this.#sparks.push({ kind: 'words', look, from: { x, y: y + 8 }, drift: { x: pace, y: 6 }, life: 0.6, age: 0 });
  }

  draw(pen: CanvasRenderingContext2D, camera: Camera, seconds: number): void {
    for (const spark of this.#sparks) spark.age += seconds;
    this.#sparks = this.#sparks.filter(({ age, life }) => age < life);
    for (const { kind, look, from, drift, life, age } of this.#sparks) {
      drawAt(pen, camera, { x: from.x + drift.x * age, y: from.y + drift.y * age }, () => {
        pen.globalAlpha = Math.min(1, 2 * (1 - age / life)) * (kind === 'dust' ? 0.6 : 1);
        if (kind === 'dust') oval(pen, 0, 0, 0.4 + 1.5 * age).fill(look);
        else if (kind === 'star') star(pen, 0, 0, 0.9, 8 * age).fill(look);
        else drawWords(pen, look);
      });
    }
  }
}

function drawWords(pen: CanvasRenderingContext2D, words: string): void {
  // Browsers round tiny fonts up, so the words are set large and scaled down.
  pen.scale(0.1, -0.1);
  pen.font = '900 34px Nunito, sans-serif';
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 6;
  pen.strokeStyle = INK;
  pen.fillStyle = '#ffd24a';
  pen.strokeText(words, 0, 0);
  pen.fillText(words, 0, 0);
}
