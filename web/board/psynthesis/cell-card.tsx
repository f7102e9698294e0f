// All about the cell that was touched.
import type { JSX } from 'preact';
import type { CellView, GameView } from '../../../src/games/psynthesis/view.js';
import type { Language } from '../../../src/games/words.js';
import { type CellChoices, choicesAt } from './choices.js';
import { factsOf, type Light, priceFact, titleOf } from './facts.js';
import type { Selection } from './marks.js';
import { AddButton, labelIn, type Planning, TakeBackButton } from './offer-button.js';
import { Cross } from './shapes.js';
import { Text } from './text.js';
import { touchWords } from './words.js';

export interface CellCardProps {
  readonly view: GameView;
  readonly cell: CellView;
  readonly source: Selection['source'];
  readonly light: Light;
  /** Only the player on turn has one. */
  readonly planning: Planning | undefined;
  readonly t: Language;
}

function choicesOf({ planning, cell, source }: CellCardProps): CellChoices {
  return planning ? choicesAt(planning.plan, cell.name, source) : { choices: [], notes: [] };
}

function detailsOf({ view, cell, light, t }: CellCardProps, { choices, details = [] }: CellChoices): string[] {
  const price = cell.piece && choices.length === 0 ? [priceFact(view, cell.piece, t)] : [];
  return [...details.map((detail) => t(detail)), ...factsOf(view, cell, light, t), ...price];
}

/** The card in words, for screen readers. */
export function cellSummary(props: CellCardProps): string {
  const { cell, planning, t } = props;
  const found = choicesOf(props);
  const { choices, notes } = found;
  const labels = planning ? choices.map(({ offer }) => labelIn(planning.plan, offer, t)) : [];
  return [titleOf(cell, t), ...labels, ...notes.map((note) => t(note)), ...detailsOf(props, found)].join('\n');
}

export function CellCard(props: CellCardProps & { onClose(): void }): JSX.Element {
  const { cell, planning, t, onClose } = props;
  const found = choicesOf(props);
  const { choices, planned, notes } = found;
  return (
    <section class="card psy-card" aria-label={titleOf(cell, t)}>
      <h2>{titleOf(cell, t)}</h2>
      {planning && (planned || choices.length > 0) && (
        <div class="buttons">
          {choices.map(({ offer, fault }, index) => (
            <AddButton key={index} planning={planning} offer={offer} isAllowed={!fault} t={t} />
          ))}
          {planned && <TakeBackButton planning={planning} offer={planned} t={t} />}
        </div>
      )}
      {notes.length > 0 && (
        <p>
          <Text text={notes.map((note) => t(note)).join(' ')} t={t} />
        </p>
      )}
      <p class="muted">
        <Text text={detailsOf(props, found).join(' ')} t={t} />
      </p>
      <button type="button" class="psy-close" aria-label={t(touchWords.cell.close)} onClick={onClose}>
        <Cross />
      </button>
    </section>
  );
}
