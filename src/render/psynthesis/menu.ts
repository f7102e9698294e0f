// The one menu that holds every action of a turn. Where they do not all fit, a planting is chosen in two steps, the
// tree and then the cell, and a list that is still too long has pages.
import type { APISelectMenuOption } from 'discord.js';
import { type Cell, type GameView, type Match, type Phase, ringOf } from '../../games/psynthesis/index.js';
import { type Offer, usesUpTurn } from '../../games/psynthesis/offers.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import { menuRow } from '../controls.js';
import type { Row } from '../message.js';
import { actionCode, type Browsing, browseCode } from './choice.js';
import { labelOf, ringName } from './labels.js';

/** Of a menu's 25 entries, one is kept for holding the turn open. */
const MOST_ENTRIES = 24;

/** What a turn's controls are made from. */
export interface TurnInProgress {
  readonly match: Match;
  readonly view: GameView;
  readonly offers: readonly Offer[];
  readonly browsing: Browsing | undefined;
  /** Makes the custom id for a button's choice, or for the menu of a phase. */
  readonly choiceId: (code: string) => string;
  readonly t: Language;
}

/** An offer, or an entry that leads to another list. */
type Item = Offer | APISelectMenuOption;

const leadingTo = ({ browsing }: TurnInProgress, list: Browsing): string =>
  browseCode({ ...list, staysOpen: browsing?.staysOpen });

function entryOf(
  { view, t }: TurnInProgress,
  { action, price, activates }: Offer,
  endsTurn: boolean,
): APISelectMenuOption {
  const value = actionCode(action, endsTurn);
  if (action.kind === 'prepare') return { label: action.cell, value };
  const target = (cell: Cell): string =>
    t(words.controls.target, {
      ring: ringName(view, cell, t),
      points: view.harvestValues[ringOf(view.size, cell)] ?? 0,
    });
  const remarks = [
    endsTurn && t(words.controls.endsTurn),
    activates !== undefined && t(words.controls.activates, { size: activates }),
    action.kind === 'plant' && target(action.to),
  ];
  const description = remarks.filter(Boolean).join(' · ');
  return { label: labelOf(view, action, t, price), value, ...(description && { description }) };
}

function menuOf(turn: TurnInProgress, list: Browsing, placeholder: string, items: readonly Item[]): Row {
  const { match, offers, browsing, choiceId, t } = turn;
  const last = items.filter((item) => 'action' in item && !browsing?.staysOpen && usesUpTurn(match, offers, item));
  const entries = items.map((item) => ('action' in item ? entryOf(turn, item, last.includes(item)) : item));
  const holdOpen = {
    label: t(words.controls.holdOpen),
    description: t(words.controls.whyHoldOpen),
    value: browseCode({ ...list, staysOpen: true }),
  };
  return menuRow(choiceId(list.phase), placeholder, last.length > 0 ? [...entries, holdOpen] : entries);
}

/** A menu that shows one page of its items. `lead` comes first on every page. */
function pagedMenu(
  turn: TurnInProgress,
  list: Omit<Browsing, 'page'>,
  placeholder: string,
  items: readonly Item[],
  lead: readonly Item[] = [],
): Row {
  const { browsing, t } = turn;
  const room = MOST_ENTRIES - lead.length;
  if (items.length <= room) return menuOf(turn, { ...list, page: 0 }, placeholder, [...lead, ...items]);
  const perPage = room - 1;
  const pages = Math.ceil(items.length / perPage);
  const page = browsing?.phase === list.phase ? browsing.page % pages : 0;
  const next = (page + 1) % pages;
  const more = {
    label: t(words.controls.more, { page: next + 1, pages }),
    value: leadingTo(turn, { ...list, page: next }),
  };
  const shown = [...lead, ...items.slice(page * perPage, (page + 1) * perPage), more];
  return menuOf(turn, { ...list, page }, t(words.controls.page, { menu: placeholder, page: page + 1, pages }), shown);
}

const sourceOf = ({ action }: Offer): Cell | undefined => (action.kind === 'plant' ? action.from : undefined);

/** An entry for each tree that can plant, which leads to its cells. */
function treeEntries(turn: TurnInProgress, plantings: readonly Offer[]): APISelectMenuOption[] {
  return turn.view.cells.flatMap(({ name: cell }) => {
    const own = plantings.filter((offer) => sourceOf(offer) === cell);
    if (!own[0]) return [];
    return {
      label: turn.t(words.controls.tree, { cell, price: own[0].price }),
      description: turn.t(words.controls.reach, { cells: own.length }),
      value: leadingTo(turn, { phase: 'plant', from: cell, page: 0 }),
    };
  });
}

/** Within a phase, tall pieces come first, and cells near the centre. */
function rankOf(view: GameView, { action }: Offer): number {
  if (action.kind === 'plant') return ringOf(view.size, action.to);
  return action.kind === 'grow' ? -(view.pieces[action.cell]?.size ?? 0) : 0;
}

/** The row from which every offer can be reached, unless there is none. */
export function actionMenu(turn: TurnInProgress): Row[] {
  const { view, browsing, t } = turn;
  const offers = turn.offers.toSorted((a, b) => rankOf(view, a) - rankOf(view, b));
  if (offers.length === 0) return [];
  if (view.phase === 'prepare') return [pagedMenu(turn, { phase: 'prepare' }, t(words.controls.menu.prepare), offers)];

  const from = browsing?.from;
  const targets = offers.filter((offer) => from !== undefined && sourceOf(offer) === from);
  if (from !== undefined && targets.length > 0) {
    const back = { label: t(words.controls.back), value: leadingTo(turn, { phase: 'grow', page: 0 }) };
    return [pagedMenu(turn, { phase: 'plant', from }, t(words.controls.chooseCell, { cell: from }), targets, [back])];
  }
  const of = (phase: Phase): Offer[] => offers.filter(({ action }) => action.kind === phase);
  const plantings = offers.length > MOST_ENTRIES ? treeEntries(turn, of('plant')) : of('plant');
  return [
    pagedMenu(turn, { phase: 'grow' }, t(words.controls.menu.any), [...of('grow'), ...plantings, ...of('activate')]),
  ];
}
