// What a button or a menu entry stands for, as text without a colon. Posted codes must keep their meaning.
import { type Action, type Cell, PHASES, type Phase } from '../../games/psynthesis/index.js';

/** The part of a long list that a menu shows. It belongs to one message, and is not stored. */
export interface Browsing {
  readonly phase: Phase;
  /** The tree whose plantings are listed. */
  readonly from?: Cell | undefined;
  readonly page: number;
}

export type Choice = Action | ({ readonly kind: 'browse' } & Browsing);

const SEPARATOR = '.';
const NUMBER = /^\d{1,2}$/;

function partsOf(choice: Choice): (string | number)[] {
  switch (choice.kind) {
    case 'activate':
      return [choice.size];
    case 'plant':
      return [choice.from, choice.to];
    case 'browse':
      return [choice.phase, choice.page, choice.from ?? ''];
    default:
      return [choice.cell];
  }
}

export function choiceCode(choice: Choice): string {
  return [choice.kind, ...partsOf(choice)].join(SEPARATOR);
}

export function parseChoice(code: string): Choice | undefined {
  const [kind, first = '', second = '', third] = code.split(SEPARATOR);
  if (kind === 'prepare' || kind === 'grow') return { kind, cell: first };
  if (kind === 'plant') return { kind, from: first, to: second };
  if (kind === 'activate' && NUMBER.test(first)) return { kind, size: Number(first) };
  const phase = PHASES.find((each) => each === first);
  if (kind !== 'browse' || !phase || !NUMBER.test(second)) return undefined;
  return { kind, phase, page: Number(second), from: third || undefined };
}
