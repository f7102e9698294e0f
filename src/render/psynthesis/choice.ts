// What a button or a menu entry stands for, as text without a colon. Posted codes must keep their meaning.
import { type Action, type Cell, PHASES, type Phase } from '../../games/psynthesis/index.js';

/** What the menu shows. It belongs to one message, and is not stored. */
export interface Browsing {
  /** The list that is turned to `page`. */
  readonly phase: Phase;
  /** The tree whose plantings are listed. */
  readonly from?: Cell | undefined;
  readonly page: number;
  /** No action ends the turn, so that even the last one can be undone. */
  readonly staysOpen?: boolean | undefined;
}

export type Choice =
  | { readonly kind: 'act'; readonly action: Action; readonly endsTurn: boolean }
  | ({ readonly kind: 'browse' } & Browsing);

const SEPARATOR = '.';
const NUMBER = /^\d{1,2}$/;
const [END, OPEN] = ['end', 'open'];

function partsOf(action: Action): (string | number)[] {
  if (action.kind === 'activate') return [action.size];
  return action.kind === 'plant' ? [action.from, action.to] : [action.cell];
}

export function actionCode(action: Action, endsTurn = false): string {
  return [action.kind, ...partsOf(action), ...(endsTurn ? [END] : [])].join(SEPARATOR);
}

export function browseCode({ phase, page, from = '', staysOpen }: Browsing): string {
  return ['browse', phase, page, from, ...(staysOpen ? [OPEN] : [])].join(SEPARATOR);
}

function parseAction([kind, first = '', second = '']: readonly string[]): Action | undefined {
  if (kind === 'prepare' || kind === 'grow') return { kind, cell: first };
  if (kind === 'plant') return { kind, from: first, to: second };
  return kind === 'activate' && NUMBER.test(first) ? { kind, size: Number(first) } : undefined;
}

export function parseChoice(code: string): Choice | undefined {
  const parts = code.split(SEPARATOR);
  const action = parseAction(parts);
  if (action) return { kind: 'act', action, endsTurn: parts.at(-1) === END };
  const [kind, name, page = '', from, last] = parts;
  const phase = PHASES.find((each) => each === name);
  if (kind !== 'browse' || !phase || !NUMBER.test(page)) return undefined;
  return { kind, phase, page: Number(page), from: from || undefined, staysOpen: last === OPEN };
}
