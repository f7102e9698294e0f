// What the page says in passing: to screen readers, and for a moment on the screen.
import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { plainText } from '../markdown.js';

export interface Announcements {
  announce(markdown: string): void;
  explain(markdown: string): void;
  /** For what has no markup, and may hold a player's name. */
  announcePlain(text: string): void;
  explainPlain(text: string): void;
  readonly output: JSX.Element;
}

interface Line {
  readonly number: number;
  readonly text: string;
}

const LINES_KEPT = 6;
/** Long enough for a slow reader. The next touch or key removes it sooner. */
const shownFor = (text: string): number => 3000 + 60 * text.length;

export function useAnnouncements(): Announcements {
  const [lines, setLines] = useState<readonly Line[]>([]);
  const [toast, setToast] = useState<{ readonly text: string }>();
  const announcePlain = useCallback((text: string) => {
    setLines((earlier) => [...earlier.slice(1 - LINES_KEPT), { number: (earlier.at(-1)?.number ?? 0) + 1, text }]);
  }, []);
  const explainPlain = useCallback((text: string) => {
    announcePlain(text);
    setToast({ text });
  }, []);
  useEffect(() => {
    if (!toast) return;
    const hide = (): void => setToast((shown) => (shown === toast ? undefined : shown));
    const timer = setTimeout(hide, shownFor(toast.text));
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, hide, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [toast]);
  return {
    announcePlain,
    explainPlain,
    announce: useCallback((markdown) => announcePlain(plainText(markdown)), []),
    explain: useCallback((markdown) => explainPlain(plainText(markdown)), []),
    output: (
      <>
        <div class="unseen" role="log" aria-live="polite">
          {lines.map(({ number, text }) => (
            <p key={number}>{text}</p>
          ))}
        </div>
        {toast && (
          <p class="toast" aria-hidden="true">
            {toast.text}
          </p>
        )}
      </>
    ),
  };
}
