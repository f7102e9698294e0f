import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Refused, SignedIn, SignIn } from '../../src/activity/protocol.js';
import { words } from '../../src/games/activity-words.js';
import { useLanguage } from '../use-language.js';
import { Choices, Failure } from './panels.js';
import { hasLaunchedAgain, NO_ANSWER, signIn } from './sign-in.js';

const LAUNCH_CHECK_MS = 3000;

type Shown = Extract<SignedIn, { path: string }>;

/** The page that a private link opens, unchanged. */
function GameFrame({ path, title, isCovered }: { path: string; title: string; isCovered: boolean }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  // Keys go to the frame that has the focus, and Discord gives it to this one.
  useEffect(() => {
    if (isCovered) return;
    const passFocus = (): void => frame.current?.contentWindow?.focus();
    const onFocus = (): unknown => setTimeout(() => document.activeElement === document.body && passFocus());
    passFocus();
    addEventListener('focus', onFocus);
    return () => removeEventListener('focus', onFocus);
  }, [isCovered]);
  return <iframe ref={frame} src={path} title={title} inert={isCovered} />;
}

export function App(): JSX.Element {
  /** Nothing while a sign-in is under way. */
  const [answer, setAnswer] = useState<SignedIn | Refused>();
  const [shown, setShown] = useState<Shown>();
  // The browser's language serves until Discord has said who the player is.
  const [language, setLanguage] = useState(navigator.language);
  const t = useLanguage(language);
  const lastWanted = useRef<SignIn['wanted']>(undefined);
  const player = answer && 'player' in answer ? answer.player : undefined;
  const isPlaying = answer !== undefined && 'path' in answer;

  async function open(wanted?: SignIn['wanted']): Promise<void> {
    lastWanted.current = wanted;
    setAnswer(undefined);
    const next = await signIn(wanted);
    if ('language' in next) setLanguage(next.language);
    if ('path' in next) setShown(next);
    setAnswer(next);
  }

  useEffect(() => void open(), []);
  useEffect(() => {
    if (!player) return;
    let isCurrent = true;
    const timer = setInterval(async () => {
      if (!document.hidden && (await hasLaunchedAgain(player)) && isCurrent) void open();
    }, LAUNCH_CHECK_MS);
    return () => {
      isCurrent = false;
      clearInterval(timer);
    };
  }, [player]);

  if (!t) return <main aria-busy />;
  const retry = (): unknown => (answer === NO_ANSWER ? location.reload() : open(lastWanted.current));
  return (
    <>
      {shown && <GameFrame key={shown.path} path={shown.path} title={t(words.page.frame)} isCovered={!isPlaying} />}
      {isPlaying ? (
        <nav>
          <button type="button" onClick={() => open('choices')}>
            <span aria-hidden="true">☰</span> {t(words.page.games)}
          </button>
        </nav>
      ) : (
        <main aria-live="polite">
          {!answer && <p class="muted">{t(words.page.signingIn)}</p>}
          {answer && 'refused' in answer && <Failure why={answer.phrase} t={t} onRetry={retry} />}
          {answer && 'choices' in answer && <Choices {...answer} t={t} onPick={open} />}
          {answer && shown && (
            <button type="button" class="quiet" onClick={() => setAnswer(shown)}>
              {t(words.page.back)}
            </button>
          )}
        </main>
      )}
    </>
  );
}
