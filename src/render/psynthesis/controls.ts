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
import { type Button, button, buttonRows, menuRow } from '../controls.js';
import type { Row } from '../message.js';
import { counted } from '../text.js';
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
  const id = context.idOf(list.phase);
  const room = MENU_LENGTH - lead.length;
  if (entries.length <= room) return menuRow(id, placeholder, [...lead, ...entries]);
  const perPage = room - 1;
  const pages = Math.ceil(entries.length / perPage);
  const page = context.browsing?.phase === list.phase ? context.browsing.page % pages : 0;
  const next = (page + 1) % pages;
  const more = {
    label: `More… (page ${next + 1} of ${pages})`,
    value: choiceCode({ kind: 'browse', ...list, page: next }),
  };
  const shown = entries.slice(page * perPage, (page + 1) * perPage);
  return menuRow(id, `${placeholder} (page ${page + 1} of ${pages})`, [...lead, ...shown, more]);
}

function entryOf(view: GameView, action: Action): APISelectMenuOption {
  const entry = { label: labelOf(view, action), value: choiceCode(action) };
  if (action.kind !== 'plant') return entry;
  const points = view.harvestValues[ringOf(view.size, action.to)];
  return { ...entry, description: `${ringName(view, action.to)}, where a harvest now scores ${points}` };
}

const PLACEHOLDERS = { prepare: 'Place a tree on…', activate: 'Activate a piece…', grow: 'Grow or harvest…' };

function buttonsOrMenu(context: Context, actions: readonly Action[], rows: number): Row[] {
  const { view, idOf, suggested } = context;
  const phase = actions[0]?.kind;
  if (phase === undefined || phase === 'plant') return [];
  if (actions.length > rows * BUTTONS_IN_A_ROW) {
    return [
      pagedMenu(
        context,
        { phase },
        PLACEHOLDERS[phase],
        actions.map((action) => entryOf(view, action)),
      ),
    ];
  }
  const label = (action: Action): string => (action.kind === 'prepare' ? action.cell : labelOf(view, action));
  return buttonRows(
    actions.map((action) => {
      const code = choiceCode(action);
      return button(idOf(code), label(action), code === suggested ? 'primary' : 'plain');
    }),
  );
}

function plantRows(context: Context, plantings: readonly PlantAction[]): Row[] {
  const { view, browsing } = context;
  const [first] = plantings;
  if (!first) return [];
  const price = `${priceOf(view, first)}⚡`;
  const from = (cell: Cell | undefined): PlantAction[] => plantings.filter((planting) => planting.from === cell);
  const entries = (actions: readonly PlantAction[]): APISelectMenuOption[] =>
    actions
      .toSorted((a, b) => ringOf(view.size, a.to) - ringOf(view.size, b.to))
      .map((action) => entryOf(view, action));

  if (plantings.length <= MENU_LENGTH)
    return [pagedMenu(context, { phase: 'plant' }, `Plant a seed · ${price}`, entries(plantings))];
  const tree = browsing?.from;
  if (tree !== undefined && from(tree).length > 0) {
    const back = { label: 'Choose another tree', value: choiceCode({ kind: 'browse', phase: 'plant', page: 0 }) };
    return [
      pagedMenu(context, { phase: 'plant', from: tree }, `Plant from ${tree}: now choose a cell`, entries(from(tree)), [
        back,
      ]),
    ];
  }
  const trees = [...new Set(plantings.map((planting) => planting.from))].map((cell) => ({
    label: `Plant from ${cell}… · ${price}`,
    description: `Reaches ${counted(from(cell).length, 'cell')}`,
    value: choiceCode({ kind: 'browse', phase: 'plant', from: cell, page: 0 }),
  }));
  return [pagedMenu(context, { phase: 'plant' }, `Plant a seed · ${price}`, trees)];
}

/** The rows from which every legal action can be reached. */
export function actionRows(view: GameView, browsing: Browsing | undefined, idOf: IdOf, suggestion?: Action): Row[] {
  const context = { view, browsing, idOf, suggested: suggestion && choiceCode(suggestion) };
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
export function shortcutTo(suggestion: Action | undefined, view: GameView, rows: readonly Row[], idOf: IdOf): Button[] {
  if (!suggestion) return [];
  const id = idOf(choiceCode(suggestion));
  const hasButton = rows.some((row) => row.components.some((each) => 'custom_id' in each && each.custom_id === id));
  return hasButton ? [] : [button(id, labelOf(view, suggestion), 'primary')];
}
