import { clearanceAt, type Progress, reachOf, START_SPEED, TRAITS } from '../../games/cat/index.js';
import type { LeapView, StoryView, TurnView } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import { ENGLISH, type Language } from '../../games/words.js';

const decimalMarks = new WeakMap<Language, string>();

/** The live page asks on every frame. */
function decimalMark(t: Language): string {
  const mark = decimalMarks.get(t) ?? (0.5).toLocaleString(t.tag).charAt(1);
  decimalMarks.set(t, mark);
  return mark;
}

/** A distance or a height, no finer than a choice needs. */
export function figure(value: number, t: Language): string {
  const digits = value >= 1e6 ? value.toExponential(2) : String(Number(value.toFixed(value < 100 ? 1 : 0)));
  return digits.replace('.', decimalMark(t));
}

/** The speed, as a multiple of the first. */
export function speedFigure({ speed }: Progress, t: Language = ENGLISH): string {
  return figure(speed / START_SPEED, t);
}

/** The cat's state, the speed and the score. */
export function describeProgress(progress: Progress, t: Language): string {
  return t(words.progress, { cat: words.cat[progress.state], speed: speedFigure(progress, t), score: progress.score });
}

/** Every length of a turn, counted from where the cat stands: enough to work out the safe mark without a picture. */
export function describeTurn({ run, obstacle, marks }: TurnView, t: Language): string[] {
  const { progress } = run;
  const at = (x: number): string => figure(x - run.x, t);
  const reach = reachOf(progress);
  const sample = (share: number): [string, string] => [
    figure(share * reach, t),
    figure(clearanceAt(progress, share * reach), t),
  ];
  const [[near, low], [middle, higher], [far, highest]] = [sample(1 / 8), sample(1 / 4), sample(3 / 8)];
  const pieces = obstacle.pieces.map(({ kind, left, right, height }) =>
    t(words.turn.piece, { piece: words.piece[kind], left: at(left), right: at(right), height: figure(height, t) }),
  );
  const places = marks.map(({ number, x }) => t(words.turn.mark, { mark: number, distance: at(x) }));
  const { height } = TRAITS[progress.state];
  return [
    t(words.turn.jump, { reach: figure(reach, t), height, near, middle, far, low, higher, highest }),
    t(words.turn.ahead, { pieces: pieces.join('; ') }),
    t(words.turn.marks, { marks: places.join(decimalMark(t) === ',' ? '; ' : ', ') }),
  ];
}

/** How a jump went. */
export function describeLeap({ turn, mark: { number: mark }, after, crash }: LeapView, t: Language): string {
  if (crash) {
    const [piece, safe] = [crash.hit.kind, crash.safe.number];
    return mark < safe ? t(words.leap.early, { mark, piece, safe }) : t(words.leap.late, { mark, piece, safe });
  }
  const before = turn.run.progress;
  const { score, level, state } = after.progress;
  const gained = score - before.score;
  if (level === before.level) return t(words.leap.cleared, { mark, gained });
  if (state === before.state) return t(words.leap.sameState, { mark, gained, state });
  return t(words.leap.newState, { mark, gained, state });
}

export function describeBest(score: number, best: number, t: Language): string {
  if (score <= best) return t(words.best.unbeaten, { best });
  return best ? t(words.best.beaten, { score, best }) : t(words.best.first, { score });
}

/** The picture's alt text, which has no Markdown. */
export function describeStory({ turn, last, progress }: StoryView, t: Language): string {
  const sentences = [describeProgress(progress, t), ...(last ? [describeLeap(last, t)] : []), ...describeTurn(turn, t)];
  return sentences.join(' ').replaceAll('**', '');
}
