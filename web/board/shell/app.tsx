// The page from its first moment to its last: connecting, a table, or why there is none.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Connected, Connection } from '../connection.js';
import { type AnyGame, BOARDS } from '../games.js';
import { languageOf } from '../language.js';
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
  const t = useMemo(() => languageOf(language), [language]);
  const board = useBoard(snapshot?.panel ? undefined : snapshot?.game);
  useLayoutEffect(() => {
    document.documentElement.lang = t.tag;
  }, [t]);
  useEffect(() => {
    if (why) document.title = t(words.page.ended);
  }, [why]);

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
