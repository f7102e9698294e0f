// The page from its first moment to its last: connecting, a table, or why there is none.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ENGLISH } from '../../../src/games/words.js';
import { isEnglish } from '../../language.js';
import { useLanguage } from '../../use-language.js';
import { type Connected, Connection } from '../connection.js';
import { type AnyGame, BOARDS } from '../games.js';
import { words } from '../words.js';
import { Table } from './table.js';

interface NoticeProps {
  readonly title: string;
  readonly isBusy?: boolean;
  readonly children?: ComponentChildren;
}

function Notice({ title, isBusy, children }: NoticeProps): JSX.Element {
  return (
    <main class="notice">
      <div key={title} role={isBusy ? 'status' : 'alert'}>
        {isBusy && <span class="spinner" />}
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

function useBoard(name: string | undefined): AnyGame | 'failed' | undefined {
  const [loaded, setLoaded] = useState<{ readonly name: string; readonly board: AnyGame | 'failed' }>();
  useLayoutEffect(() => {
    if (!name) return;
    (BOARDS[name]?.() ?? Promise.reject()).then(
      ({ game }) => setLoaded({ name, board: game as AnyGame }),
      () => setLoaded({ name, board: 'failed' }),
    );
  }, [name]);
  return loaded?.name === name ? loaded?.board : undefined;
}

export function App(): JSX.Element {
  const [{ status, snapshot, language, why }, setConnected] = useState<Connected>({ status: 'connecting' });
  const [connection] = useState(() => new Connection(location.href, setConnected));
  // The words come from the bot, so a page that cannot reach it has only English.
  const isEnglishMeanwhile = status === 'away' || isEnglish(navigator.language);
  const t = useLanguage(language ?? (isEnglishMeanwhile ? ENGLISH.tag : undefined));
  const board = useBoard(snapshot?.panel ? undefined : snapshot?.game);
  useEffect(() => {
    if (why && t) document.title = t(words.page.ended);
  }, [why, t]);

  if (!t) return <Notice title="Parlor" isBusy />;
  if (why) {
    return (
      <Notice title={t(words.page.ended)}>
        <p>{why.text}</p>
      </Notice>
    );
  }
  if (board === 'failed') {
    return (
      <Notice title={t(words.page.notLoaded)}>
        <p>{t(words.page.buttonsWork)}</p>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t(words.page.tryAgain)}
        </button>
      </Notice>
    );
  }
  if (snapshot && (snapshot.panel || board)) {
    return <Table {...{ snapshot, board, connection, t }} isAway={status === 'away'} />;
  }
  if (status !== 'away') return <Notice title={t(words.page.connecting)} isBusy />;
  return (
    <Notice title={t(words.page.unreachable)} isBusy>
      <p>{t(words.page.buttonsWork)}</p>
    </Notice>
  );
}
