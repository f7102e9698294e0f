// The buttons and menus for a turn's actions: a row for each phase, of buttons where they fit. A longer list becomes
// a menu with pages, and many plantings are chosen in two steps, the tree and then the cell.

import type { APISelectMenuOption } from 'discord.js';
import {
  type Action,
  type Cell,
  type GameView,
  legalActions,
  type PlantAction,
  priceOf,
  ringOf,
} from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import { type Button, button, buttonRows, menuRow } from '../controls.js';
import type { Row } from '../message.js';
import { type Browsing, choiceCode } from './choice.js';
import { labelOf, ringName } from './labels.js';

/** Of a message's five rows, the duel takes one. After Prepare, End turn and Undo take another. */
const ROWS = { prepare: 4, turn: 3 };
const BUTTONS_IN_A_ROW = 5;
const MENU_LENGTH = 25;

/** Makes the custom id for a button's choice, or for the menu of a phase. */
type IdOf = (code: string) => string;

interface Context {
  readonly view: GameView;
  readonly browsing: Browsing | undefined;
  readonly idOf: IdOf;
  readonly t: Language;
  /** The code of the coach's suggestion, whose button stands out. */
  readonly suggested: string | undefined;
}

/** A menu that shows one page of its entries. `lead` comes first on every page. */
function pagedMenu(
  context: Context,
  list: Omit<Browsing, 'page'>,
  placeholder: string,
  entries: readonly APISelectMenuOption[],
  lead: readonly APISelectMenuOption[] = [],
): Row {
  const { t } = context;
  const id = context.idOf(list.phase);
  const room = MENU_LENGTH - lead.length;
  if (entries.length <= room) return menuRow(id, placeholder, [...lead, ...entries]);
  const perPage = room - 1;
  const pages = Math.ceil(entries.length / perPage);
  const page = context.browsing?.phase === list.phase ? context.browsing.page % pages : 0;
  const next = (page + 1) % pages;
  const more = {
    label: t(words.controls.more, { page: next + 1, pages }),
    value: choiceCode({ kind: 'browse', ...list, page: next }),
  };
  const shown = entries.slice(page * perPage, (page + 1) * perPage);
  return menuRow(id, t(words.controls.page, { menu: placeholder, page: page + 1, pages }), [...lead, ...shown, more]);
}

function entryOf({ view, t }: Context, action: Action): APISelectMenuOption {
  const entry = { label: labelOf(view, action, t), value: choiceCode(action) };
  if (action.kind !== 'plant') return entry;
  const points = view.harvestValues[ringOf(view.size, action.to)] ?? 0;
  return { ...entry, description: t(words.controls.target, { ring: ringName(view, action.to, t), points }) };
}

function buttonsOrMenu(context: Context, actions: readonly Action[], rows: number): Row[] {
  const { view, idOf, suggested, t } = context;
  const phase = actions[0]?.kind;
  if (phase === undefined || phase === 'plant') return [];
  if (actions.length > rows * BUTTONS_IN_A_ROW) {
    return [
      pagedMenu(
        context,
        { phase },
        t(words.controls.menu[phase]),
        actions.map((action) => entryOf(context, action)),
      ),
    ];
  }
  const label = (action: Action): string => (action.kind === 'prepare' ? action.cell : labelOf(view, action, t));
  return buttonRows(
    actions.map((action) => {
      const code = choiceCode(action);
      return button(idOf(code), label(action), code === suggested ? 'primary' : 'plain');
    }),
  );
}

function plantRows(context: Context, plantings: readonly PlantAction[]): Row[] {
  const { view, browsing, t } = context;
  const [first] = plantings;
  if (!first) return [];
  const price = priceOf(view, first);
  const from = (cell: Cell | undefined): PlantAction[] => plantings.filter((planting) => planting.from === cell);
  const entries = (actions: readonly PlantAction[]): APISelectMenuOption[] =>
    actions
      .toSorted((a, b) => ringOf(view.size, a.to) - ringOf(view.size, b.to))
      .map((action) => entryOf(context, action));

  if (plantings.length <= MENU_LENGTH)
    return [pagedMenu(context, { phase: 'plant' }, t(words.controls.plant, { price }), entries(plantings))];
  const tree = browsing?.from;
  if (tree !== undefined && from(tree).length > 0) {
    const value = choiceCode({ kind: 'browse', phase: 'plant', page: 0 });
    const back = { label: t(words.controls.otherTree), value };
    const placeholder = t(words.controls.chooseCell, { cell: tree });
    return [pagedMenu(context, { phase: 'plant', from: tree }, placeholder, entries(from(tree)), [back])];
  }
  const trees = [...new Set(plantings.map((planting) => planting.from))].map((cell) => ({
    label: t(words.controls.tree, { cell, price }),
    description: t(words.controls.reach, { cells: from(cell).length }),
    value: choiceCode({ kind: 'browse', phase: 'plant', from: cell, page: 0 }),
  }));
  return [pagedMenu(context, { phase: 'plant' }, t(words.controls.plant, { price }), trees)];
}

/** The rows from which every legal action can be reached. */
export function actionRows(
  view: GameView,
  browsing: Browsing | undefined,
  idOf: IdOf,
  t: Language,
  suggestion?: Action,
): Row[] {
  const context = { view, browsing, idOf, t, suggested: suggestion && choiceCode(suggestion) };
  const legal = legalActions(view);
  if (view.phase === 'prepare') return buttonsOrMenu(context, legal, ROWS.prepare);
  const height = (action: Action): number => (action.kind === 'grow' ? (view.pieces[action.cell]?.size ?? 0) : 0);
  const growths = legal.filter(({ kind }) => kind === 'grow').sort((a, b) => height(b) - height(a));
  const earlier = [
    ...buttonsOrMenu(
      context,
      legal.filter(({ kind }) => kind === 'activate'),
      1,
    ),
    ...plantRows(
      context,
      legal.filter((action) => action.kind === 'plant'),
    ),
  ];
  return [...earlier, ...buttonsOrMenu(context, growths, ROWS.turn - earlier.length)];
}

/** A button for a suggestion that these rows hold only inside a menu. */
export function shortcutTo(
  suggestion: Action | undefined,
  view: GameView,
  rows: readonly Row[],
  idOf: IdOf,
  t: Language,
): Button[] {
  if (!suggestion) return [];
  const id = idOf(choiceCode(suggestion));
  const hasButton = rows.some((row) => row.components.some((each) => 'custom_id' in each && each.custom_id === id));
  return hasButton ? [] : [button(id, labelOf(view, suggestion, t), 'primary')];
}
