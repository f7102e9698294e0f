// Joins a table's snapshots to its game's board, and the board's plays to the server.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Panel, Reply, Request, Snapshot } from '../../../src/games/duel/protocol.js';
import type { Language } from '../../../src/games/words.js';
import type { Connection } from '../connection.js';
import type { AnyGame } from '../games.js';
import { words } from '../words.js';
import { useAnnouncements } from './announcements.js';
import { Layout } from './layout.js';
import { Narrator } from './narrator.js';
import { Notes, PlainBoard } from './panels.js';
import { type Session, SessionContext, seatOf } from './session.js';

interface Props {
  readonly snapshot: Snapshot;
  readonly board: AnyGame | undefined;
  readonly connection: Connection;
  readonly isAway: boolean;
  readonly t: Language;
}

function whyNotMove({ snapshot, isAway, t }: Props): string | undefined {
  const { view, own, turn } = snapshot;
  if (view.outcome) return t(words.whyNot.over);
  if (view.offer) return t(words.whyNot.notBegun);
  if (own.length === 0) return t(words.whyNot.watching);
  if (isAway) return t(words.whyNot.away);
  return turn && own.includes(turn) ? undefined : t(words.whyNot.notYourTurn, { side: seatOf(snapshot, turn).name });
}

export function Table(props: Props): JSX.Element {
  const { snapshot, board, connection, isAway, t } = props;
  const { own, turn } = snapshot;
  const announcements = useAnnouncements();
  const [waiting, setWaiting] = useState(0);
  const [notes, setNotes] = useState<readonly Panel[]>([]);
  const state = useMemo(() => snapshot.view.state, [snapshot.view.id, JSON.stringify(snapshot.view.state)]);
  const view = useMemo(() => ({ ...snapshot.view, state }), [snapshot.view, state]);

  async function send<Answer>(request: Request): Promise<Reply<Answer>> {
    setWaiting((count) => count + 1);
    const reply = await connection.send<Answer>(request, view);
    setWaiting((count) => count - 1);
    setNotes(reply.notes);
    if (reply.refusal) announcements.explainPlain(reply.refusal.text);
    return reply;
  }

  const side = own.find((one) => one === turn) ?? own[0];
  const whyNot = whyNotMove(props);
  const session: Session = {
    snapshot,
    board,
    side,
    isAway,
    t,
    send,
    isBusy: waiting > 0,
    now: () => connection.now(),
    announce: announcements.announcePlain,
  };
  return (
    <SessionContext.Provider value={session}>
      {board ? (
        <board.Board
          key={view.id}
          {...{ view, side, whyNot, t, Layout }}
          mayMove={!whyNot && waiting === 0}
          play={async (play) => (await send({ kind: 'play', play })).refusal?.text}
          ask={async <Answer,>(question: string) => (await send<Answer>({ kind: 'ask', question })).answer}
          announce={announcements.announce}
          explain={announcements.explain}
        />
      ) : (
        <PlainBoard key={view.id} />
      )}
      {notes.length > 0 && <Notes notes={notes} onClose={() => setNotes([])} />}
      <Narrator />
      {announcements.output}
    </SessionContext.Provider>
  );
}
