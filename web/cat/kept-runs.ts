// The runs that the server has not answered yet, in the browser's storage. Each has its own key, so tabs cannot clash.
import type { SentRun } from './server.js';

export interface KeptRun extends SentRun {
  /** By the page's own count. */
  readonly score: number;
  readonly playedAt: number;
  /** The tab in which it is still under way. */
  readonly tab?: string;
}

const PREFIX = 'parlor-cat-run:';

/** The name of a lock that this tab holds for as long as it lives. Plain HTTP has no locks. */
let thisTab: string | undefined;
navigator.locks
  ?.request(PREFIX + crypto.randomUUID(), (lock) => {
    thisTab = lock?.name;
    return new Promise(() => {});
  })
  .catch(() => {});

/** Storage may be switched off or full, and the game must go on without it. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Returns whether the run will outlast this page. */
export function keep(run: KeptRun): boolean {
  const isKept = attempt(() => {
    localStorage.setItem(PREFIX + run.ticket, JSON.stringify(run));
    return true;
  });
  return isKept ?? false;
}

/** A phone can end a tab with no warning. Until it does, the lock keeps other tabs from sending the run in early. */
export function keepUnderWay(run: KeptRun): void {
  if (thisTab) keep({ ...run, tab: thisTab });
}

export function discard({ ticket }: KeptRun): void {
  attempt(() => localStorage.removeItem(PREFIX + ticket));
}

/** The runs that nobody is playing any more, the oldest first. */
export async function leftBehind(): Promise<KeptRun[]> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const isUnderWay = ({ tab }: KeptRun): boolean => locks?.held?.some(({ name }) => name === tab) ?? false;
  return (attempt(() => Object.entries<string>(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(PREFIX))
    .flatMap(([, text]) => attempt((): KeptRun => JSON.parse(text)) ?? [])
    .filter((run) => !isUnderWay(run))
    .sort((a, b) => a.playedAt - b.playedAt);
}
