import { MINUTE } from '../../clock.js';
import type { Services } from '../../commands/services.js';
import { OperatorError } from '../../operator-error.js';
import { pauseAfter } from '../../tables/retries.js';
import { TemporaryError } from '../discord-errors.js';

const LONGEST_PAUSE = 10 * MINUTE;

/** Tries again and again, ever more slowly, until `register` succeeds or only the operator can help. Returns what ends that. */
export function registerLater(
  first: TemporaryError,
  register: () => Promise<void>,
  { clock, log }: Pick<Services, 'clock' | 'log'>,
  onRefused: (error: OperatorError) => void,
): () => void {
  let pause: number | undefined;
  let cancel = (): void => {};
  let isEnded = false;

  function afterFailure(err: unknown): void {
    if (isEnded) return;
    if (err instanceof OperatorError && !(err instanceof TemporaryError)) {
      onRefused(err);
      return;
    }
    pause = Math.min(pauseAfter(pause), LONGEST_PAUSE);
    const wait = Math.max(pause, err instanceof TemporaryError ? err.wait : 0);
    log.warn({ err, wait }, 'The commands are not registered yet. The bot runs, and will try again');
    cancel = clock.after(wait, () => register().catch(afterFailure));
  }

  afterFailure(first);
  return () => {
    isEnded = true;
    cancel();
  };
}
