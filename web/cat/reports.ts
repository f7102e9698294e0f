// What the page says of its runs. Only the server's answer makes a run counted, or a best.
import { words } from '../../src/games/cat/words.js';
import { isRefusal, phraseOf, type Refusal } from '../../src/games/refusal.js';
import type { Delivery } from './outbox.js';
import { t } from './panels.js';

/** Refusals are written in Markdown. */
export function refusalText(refusal: Refusal): string {
  return t(phraseOf(refusal)).replaceAll('`', '');
}

export function statusOf({ run: { score }, answer, hasFailed }: Delivery): string {
  if (isRefusal(answer)) return t(words.page.refused, { score, reason: refusalText(answer) });
  if (answer) return t(words.page.counted, { score: answer.score });
  return hasFailed ? t(words.page.unsaved, { score }) : t(words.page.sending);
}

/** What to do about the unsaved runs, if there are any. */
export function adviceOn(deliveries: readonly Delivery[]): string[] {
  const unsaved = deliveries.filter(({ answer, hasFailed }) => hasFailed && !answer);
  if (unsaved.length === 0) return [];
  return [unsaved.every(({ isKept }) => isKept) ? t(words.page.advice.kept) : t(words.page.advice.notKept)];
}

/** On a crash. A run with no jump is not sent, so it has no delivery. */
export function verdictOn(delivery: Delivery | undefined): string {
  if (!delivery) return t(words.page.verdict.noJump);
  const { run, answer, hasFailed } = delivery;
  if (isRefusal(answer)) return t(words.page.verdict.refused);
  if (run.score === 0) return t(words.page.verdict.noPoints);
  if (!answer) return hasFailed ? t(words.page.notDone) : t(words.page.sending);
  const { score, bestBefore, best } = answer;
  if (score < best) return t(words.page.verdict.short, { points: best - score });
  return score > bestBefore ? t(words.page.verdict.beaten) : t(words.page.verdict.equalled);
}

export function goodbye(deliveries: readonly Delivery[], best: number): string {
  return deliveries.every(({ answer }) => answer) ? t(words.page.goodbye, { best }) : t(words.page.notDone);
}
