// A table as its page shows it.
import type { Snapshot } from '../../games/duel/protocol.js';
import type { DuelView } from '../../games/duel/view.js';
import type { Picture } from '../canvas.js';
import { buttonRows } from '../controls.js';
import { type Reader, unmarked } from '../unmarked.js';
import { resultLine } from './board.js';
import type { Scene } from './look.js';
import { legalMoveRows } from './moves.js';
import { controlsOf, pictureOf } from './panel.js';
import { givingUpIn, seatName, termsOf } from './parts.js';

type AnyScene = Scene<unknown, string>;

const turnAt = ({ rules, state, outcome, offer }: AnyScene): string | undefined =>
  outcome || offer ? undefined : rules.turn(state);

/** A finished table has lost its names, so there a side stands for its player. */
function withSeatsNamed(scene: AnyScene): AnyScene {
  const { rules, look, hostSide, t } = scene;
  const named = (seat: AnyScene['host'], isHost: boolean): AnyScene['host'] => {
    const sideName = look.sideNames[rules.sides.find((side) => (side === hostSide) === isHost) ?? hostSide];
    return seat.as === 'user' && !seat.name && scene.outcome && sideName ? { ...seat, name: t(sideName) } : seat;
  };
  return { ...scene, host: named(scene.host, true), guest: named(scene.guest, false) };
}

export function snapshotOf(
  view: DuelView<unknown, string>,
  unnamed: AnyScene,
  own: readonly string[],
  reader: Reader,
): Snapshot {
  const scene = withSeatsNamed(unnamed);
  const { rules, look, outcome, t } = scene;
  return {
    view,
    own,
    game: rules.name,
    title: t(look.title),
    language: t.tag,
    sides: rules.sides.map((side) => {
      const name = look.sideNames[side];
      const player = unmarked(seatName(scene, side), reader);
      return { side, name: name ? t(name) : side, mark: unmarked(look.marks[side] ?? '', reader), player };
    }),
    turn: turnAt(scene),
    result: outcome && unmarked(resultLine(scene, outcome), reader),
    terms: termsOf(scene),
    noWinner: rules.noWinner,
    givingUp: givingUpIn(look),
  };
}

/** The picture, text and controls of a game that has no board of its own. */
export function boardPanel(
  scene: AnyScene,
  own: readonly string[],
  picture: Picture | undefined,
  reader: Reader,
): Snapshot['panel'] {
  const { look, outcome, idOf, t } = scene;
  const isOnTurn = own.some((side) => side === turnAt(scene));
  const moves = isOnTurn ? (look.controls?.(scene, idOf) ?? legalMoveRows(scene)) : [];
  const rows = outcome ? buttonRows(look.afterwards?.(idOf, t) ?? []) : moves;
  const notes = [...(look.notes?.(scene) ?? []), ...(look.progress && !outcome ? [look.progress(scene)] : [])];
  return {
    text: unmarked(look.text(scene), reader),
    notes: unmarked(notes.join('\n'), reader),
    picture: pictureOf(picture),
    rows: controlsOf(rows),
  };
}
