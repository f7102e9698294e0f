// A touch only chooses a cell, a button adds to the plan, and nothing is played until the plan is sent.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action } from '../../../src/games/psynthesis/action.js';
import type { Cell } from '../../../src/games/psynthesis/board.js';
import { type Color, type Game, turnNumberOf } from '../../../src/games/psynthesis/game.js';
import { asRecorded, type Match } from '../../../src/games/psynthesis/match.js';
import type { Offer } from '../../../src/games/psynthesis/offers.js';
import type { PlayerMove } from '../../../src/games/psynthesis/player-move.js';
import { viewOf } from '../../../src/games/psynthesis/view.js';
import type { BoardProps } from '../game.js';
import { focusCell, restoreFocus } from './cell-buttons.js';
import { CellCard, type CellCardProps, cellSummary } from './cell-card.js';
import { lightOf } from './facts.js';
import { Intro } from './intro.js';
import { marksOf, type Selection } from './marks.js';
import { newsOf } from './news.js';
import { labelIn, type Planning } from './offer-button.js';
import { type Plan, withAction, without } from './plan.js';
import { Stage, sunLine } from './stage.js';
import { Activations, Holdings, Supplies } from './supplies.js';
import { spoken } from './text.js';
import { TurnButtons } from './turn-buttons.js';
import { TurnCard } from './turn-card.js';
import { usePlan } from './use-plan.js';
import { touchWords } from './words.js';

/** Shows a starting tree and its shadow before it is placed. */
function withStartingTree(game: Game, cell: Cell | undefined): Game {
  return cell ? { ...game, pieces: { ...game.pieces, [cell]: { owner: game.turn, size: 1 } } } : game;
}

export function Board(props: BoardProps<Match, Color, PlayerMove>): JSX.Element {
  const { view: table, side, mayMove, whyNot, t, Layout } = props;
  const { state, outcome } = table;
  const announce = (text: string): void => props.announce(spoken(text, t));
  const isRunning = !outcome && !table.offer;
  const isPlanning = isRunning && side === state.start.turn;
  const [plan, setPlan] = usePlan(table.id, outcome ? asRecorded(state) : state, isPlanning);
  const [selection, setSelection] = useState<Selection>();
  const [wantsNextSun, setWantsNextSun] = useState(true);
  const [isSending, setIsSending] = useState(false);
  const hasActed = useRef(false);

  const news = newsOf(table, isPlanning, t);
  const marks = marksOf(plan, selection, news.reports, isPlanning);
  const placing = plan.game.phase === 'prepare' ? marks.offered.find((cell) => cell === selection?.cell) : undefined;
  const view = viewOf({
    ...withStartingTree(plan.game, placing),
    result: outcome ? (outcome.winner ?? 'ended') : null,
  });
  const light = lightOf(view, wantsNextSun);

  function change(
    next: Plan,
    offer: Offer,
    report: typeof touchWords.plan.added | typeof touchWords.plan.removed,
  ): void {
    if (isSending) return;
    hasActed.current = true;
    setPlan(next);
    announce(t(report, { action: labelIn(plan, offer, t), energy: next.game.players[next.game.turn].energy }));
    deselect();
  }
  const planning: Planning | undefined = isPlanning
    ? {
        plan,
        add: (offer) => change(withAction(plan, offer.action), offer, touchWords.plan.added),
        takeBack: (offer) => change(without(plan, offer), offer, touchWords.plan.removed),
      }
    : undefined;

  /** The card's buttons go with it, so the keyboard returns to the cell. */
  function deselect(): void {
    if (selection) focusCell(selection.cell);
    setSelection(undefined);
  }

  function touch(cell: Cell): void {
    const isTarget = plan.game.phase !== 'prepare' && marks.offered.includes(cell);
    const source = isTarget ? (selection?.source ?? selection?.cell) : undefined;
    setSelection(cell === selection?.cell ? undefined : { cell, source });
  }

  function showOtherSun(): void {
    setWantsNextSun(!wantsNextSun);
    announce(sunLine(view, lightOf(view, !wantsNextSun), t));
  }

  async function send(actions: readonly Action[]): Promise<void> {
    if (!mayMove) return whyNot === undefined ? undefined : props.explain(whyNot);
    hasActed.current = true;
    setIsSending(true);
    await props.play({ kind: 'turn', actions });
    setIsSending(false);
  }

  const cell = view.cells.find(({ name }) => name === selection?.cell);
  const card: CellCardProps | undefined = cell && { view, cell, source: selection?.source, light, planning, t };

  useLayoutEffect(() => {
    if (hasActed.current) restoreFocus();
  }, [plan]);
  useEffect(() => card && announce(cellSummary(card)), [selection]);
  useLayoutEffect(() => setSelection(undefined), [turnNumberOf(state.start), state.steps.length]);
  useEffect(() => {
    if (news.lines.length > 0) announce(news.lines.join(' '));
  }, [news.lines.join(), turnNumberOf(state.start)]);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const last = planning?.plan.offers.at(-1);
      if (document.querySelector('dialog[open]')) return;
      if (event.key === 'Escape') deselect();
      if (event.key === 'z' && (event.ctrlKey || event.metaKey) && last) planning?.takeBack(last);
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });

  return (
    <Layout
      stage={<Stage view={view} light={light} marks={marks} t={t} onTouch={touch} onOtherSun={showOtherSun} />}
      holdings={(color) => <Holdings player={view.players[color]} t={t} />}
      panel={
        <div class="psy-panel">
          <div class="psy-scroll" key={selection?.cell}>
            {card ? (
              <CellCard {...card} onClose={deselect} />
            ) : (
              <TurnCard news={news.lines} planning={planning} t={t} />
            )}
            <Supplies view={view} t={t} />
            {planning && view.phase !== 'prepare' && <Activations planning={planning} t={t} />}
          </div>
          <div class="psy-bar">
            <Intro view={view} isPlayer={isRunning && side !== undefined} t={t} />
            {planning && (
              <TurnButtons
                planning={planning}
                placing={placing}
                maySend={mayMove}
                t={t}
                send={send}
                announce={announce}
              />
            )}
          </div>
        </div>
      }
    />
  );
}
