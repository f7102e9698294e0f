/** One line of `parlor doctor`. Only `fail` means that the set-up would not work. */
export interface Finding {
  readonly verdict: 'ok' | 'warn' | 'fail';
  readonly subject: string;
  /** What was found and, unless all is well, the way out. Never a secret. */
  readonly text: string;
}

type Verdicts = Record<Finding['verdict'], (text: string) => Finding>;

export function about(subject: string): Verdicts {
  return {
    ok: (text) => ({ verdict: 'ok', subject, text }),
    warn: (text) => ({ verdict: 'warn', subject, text }),
    fail: (text) => ({ verdict: 'fail', subject, text }),
  };
}
