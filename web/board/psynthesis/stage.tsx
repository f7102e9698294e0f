// The board, with the round, the sun and the harvest values in its corners.
import type { JSX } from 'preact';
import type { Cell } from '../../../src/games/psynthesis/board.js';
import { COLORS } from '../../../src/games/psynthesis/game.js';
import { incomeOf } from '../../../src/games/psynthesis/sun.js';
import type { GameView } from '../../../src/games/psynthesis/view.js';
import type { Language } from '../../../src/games/words.js';
import { roundNumber } from '../../../src/render/psynthesis/sentences.js';
import { MEADOW, ringColor } from '../../../src/render/psynthesis/theme.js';
import { CellButtons } from './cell-buttons.js';
import type { Light } from './facts.js';
import { Meadow, type MeadowProps } from './meadow.js';
import { Hexagon, Icon, Label, PieceShape } from './shapes.js';
import { touchWords, words } from './words.js';

const { sun } = touchWords;

export function sunLine(view: GameView, light: Light, t: Language): string {
  return t(light.isNext ? sun.earnsNext : sun.earnsNow, {
    place: t(words.sunPlace, { place: light.sun }),
    red: incomeOf(view, 'red', light.sun),
    blue: incomeOf(view, 'blue', light.sun),
  });
}

function Earnings({ view, light, t }: MeadowProps): JSX.Element {
  return (
    <div class="psy-corner psy-earnings" role="img" aria-label={sunLine(view, light, t)}>
      <span class="muted">{t(light.isNext ? sun.shownNext : sun.shownNow)}</span>
      {COLORS.map((owner) => (
        <span key={owner} class="psy-gold">
          <Icon>
            <PieceShape piece={{ owner, size: 1 }} radius={9} hasSize={false} />
          </Icon>
          +{incomeOf(view, owner, light.sun)}
        </span>
      ))}
    </div>
  );
}

function HarvestKey({ view, t }: MeadowProps): JSX.Element {
  return (
    <div
      class="psy-corner psy-key"
      role="img"
      aria-label={t(words.alt.harvest, { values: view.harvestValues.join(' ') })}
    >
      <span class="muted">{t(words.picture.harvest)}</span>
      <span style={{ gridTemplateColumns: `repeat(${view.size === 3 ? 4 : Math.min(3, view.size + 1)}, auto)` }}>
        {view.harvestValues.map((points, ring) => (
          <svg key={ring} viewBox="-16 -18 32 36" aria-hidden="true">
            <Hexagon width={31} fill={ringColor(ring, view.size)} />
            <Label text={points} size={20} color={MEADOW.name} />
          </svg>
        ))}
      </span>
    </div>
  );
}

interface StageProps extends MeadowProps {
  onTouch(cell: Cell): void;
  onOtherSun(): void;
}

export function Stage(props: StageProps): JSX.Element {
  const { view, light, t, onOtherSun } = props;
  return (
    <div class="psy-stage">
      <Meadow {...props} />
      <p class="psy-corner psy-round">{t(words.status.round, { round: roundNumber(view), rounds: view.rounds })}</p>
      {view.nextSun !== undefined && <Earnings {...props} />}
      <HarvestKey {...props} />
      {view.nextSun !== undefined && view.nextSun !== view.sun && (
        <button type="button" class="psy-corner psy-other-sun quiet" onClick={onOtherSun}>
          {t(light.isNext ? sun.showNow : sun.showNext)}
        </button>
      )}
      <CellButtons {...props} />
    </div>
  );
}
