// The one-line notation. Cells are written as names (`b2`) or as coordinates (`(1,1)`), and the two may be mixed.
import { isRefusal, quote, type Refusal, refuse } from '../refusal.js';
import { type Phrase, phrase } from '../words.js';
import type { Action, Planting } from './action.js';
import { type Cell, type Coordinates, cellAt, coordinatesOf, isOnBoard } from './board.js';
import { PHASES, type Phase } from './game.js';
import { type Move, moveOf } from './move.js';
import { words } from './words.js';

/** Text that is no move. Its message quotes the wrong part and shows the form that the phase expects. */
export interface NotationError extends Refusal<'bad-notation'> {
  /** The wrong part. */
  readonly part: string;
  /** Where that part starts in the text. */
  readonly index: number;
}

interface Token {
  readonly text: string;
  readonly index: number;
}

/** A token, and what is wrong with it. */
interface BadToken extends Token {
  readonly problem: Phrase;
}

const NAME = /^[a-z][1-9]\d?$/i;
const COORDINATES = /^\(\s*(\d{1,3})\s*,\s*(\d{1,3})\s*\)$/;
const PAIR = /^\[\s*(\([^()]*\)|\w+)\s*,\s*(\([^()]*\)|\w+)\s*\]$|^(\([^()]*\)|\w+)\s*[-–—]\s*(\([^()]*\)|\w+)$/;
/** Items stand between spaces, commas and plus signs, except inside brackets or around a dash. */
const ITEM = /(?:\[[^[\]]*\]|\([^()]*\)|\s{0,4}[-–—]\s{0,4}|[^\s,+])+/g;
/** No supply holds this many, so a larger count is a slip of the finger. */
const COUNT = /^\d{1,2}$/;

/** Planting every seed, or growing every cell, takes under half of this. */
const LONGEST_MOVE = 2000;

const isBad = (value: unknown): value is BadToken => typeof value === 'object' && value !== null && 'problem' in value;

function allOrFirstBad<Value>(results: readonly (Value | BadToken)[]): Value[] | BadToken {
  return results.find(isBad) ?? results.filter((result): result is Value => !isBad(result));
}

function readCoordinates(text: string): Coordinates | undefined {
  if (NAME.test(text)) return coordinatesOf(text.toLowerCase());
  const [, column, row] = COORDINATES.exec(text) ?? [];
  return column === undefined ? undefined : { column: Number(column), row: Number(row) };
}

function readCell(token: Token, size: number): Cell | BadToken {
  const coordinates = readCoordinates(token.text);
  if (!coordinates) return { ...token, problem: phrase(words.notation.notCell, { part: quote(token.text) }) };
  if (isOnBoard(size, coordinates)) return cellAt(coordinates);
  return { ...token, problem: phrase(words.notation.offBoard, { part: quote(token.text) }) };
}

function readPlanting(token: Token, size: number): Planting | BadToken {
  const [source, target] = PAIR.exec(token.text)?.slice(1).filter(Boolean) ?? [];
  if (!source || !target) return { ...token, problem: phrase(words.notation.notPair, { part: quote(token.text) }) };
  const from = readCell({ text: source, index: token.index + token.text.indexOf(source) }, size);
  const to = readCell({ text: target, index: token.index + token.text.lastIndexOf(target) }, size);
  if (isBad(from)) return from;
  return isBad(to) ? to : { from, to };
}

function readCount(token: Token, pieceSize: number, size: number): number | BadToken {
  if (!COUNT.test(token.text))
    return { ...token, problem: phrase(words.notation.notCount, { part: quote(token.text) }) };
  return pieceSize > size
    ? { ...token, problem: phrase(words.notation.extraCount, { part: quote(token.text), largest: size }) }
    : Number(token.text);
}

function readMove(first: Token, rest: readonly Token[], phase: Phase, size: number): Move | BadToken {
  const tokens = [first, ...rest];
  switch (phase) {
    case 'prepare': {
      const cell = readCell(first, size);
      if (isBad(cell)) return cell;
      return rest[0]
        ? { ...rest[0], problem: phrase(words.notation.extraTree, { part: quote(rest[0].text) }) }
        : { kind: phase, cell };
    }
    case 'activate': {
      const counts = allOrFirstBad(tokens.map((token, pieceSize) => readCount(token, pieceSize, size)));
      return isBad(counts) ? counts : { kind: phase, counts };
    }
    case 'plant': {
      const plantings = allOrFirstBad(tokens.map((token) => readPlanting(token, size)));
      return isBad(plantings) ? plantings : { kind: phase, plantings };
    }
    case 'grow': {
      const cells = allOrFirstBad(tokens.map((token) => readCell(token, size)));
      return isBad(cells) ? cells : { kind: phase, cells };
    }
  }
}

function notationError({ text, index, problem }: BadToken, phase: Phase): NotationError {
  // A spread would work out the message, which autocomplete never reads.
  return Object.assign(refuse('bad-notation', words.notation.form[phase], { problem }), { part: text, index });
}

/** A plus sign with nothing on one side. Skipping it would shift the counts of an Activate move to other sizes. */
function strayPlus(text: string): BadToken | undefined {
  const match = /^\s*[+,]|[+,]\s*(?:[+,]|$)/.exec(text);
  return match
    ? { text: match[0], index: match.index, problem: phrase(words.notation.gap, { part: quote(match[0]) }) }
    : undefined;
}

/** Reads the move of one phase, in either notation and any case. An empty line is a pass. */
export function parseMove(text: string, phase: Phase, size: number): Move | NotationError {
  const word = text.trim().toLowerCase() || 'pass';
  if (word === 'pass' || word === 'surrender' || word === 'end') return { kind: word };
  if (word.length > LONGEST_MOVE) {
    return notationError({ text, index: 0, problem: phrase(words.notation.tooLong, { part: quote(text) }) }, phase);
  }
  const [first = { text, index: 0 }, ...rest] = Array.from(text.matchAll(ITEM), ({ 0: text, index }) => ({
    text,
    index,
  }));
  const move = strayPlus(text) ?? readMove(first, rest, phase, size);
  return isBad(move) ? notationError(move, phase) : move;
}

/** Reads one cell, in either notation and any case. */
export function parseCell(text: string, size: number): Cell | Refusal<'bad-notation'> {
  const cell = readCell({ text: text.trim(), index: 0 }, size);
  if (!isBad(cell)) return cell;
  const example = cellAt({ column: size, row: size });
  return refuse('bad-notation', words.notation.useName, { problem: cell.problem, example });
}

/** The phase that a move's text looks like. The phase that is due, if it looks like none. */
function apparentPhase(text: string, due: Phase): Phase {
  if (due === 'prepare') return due;
  if (/^\s*\d/.test(text)) return 'activate';
  if (/[-–—[]/.test(text)) return 'plant';
  return /^\s*(?:[a-z]\d|\()/i.test(text) ? 'grow' : due;
}

const FOLLOWING: Record<Phase, Phase | undefined> = {
  prepare: undefined,
  activate: 'plant',
  plant: 'grow',
  grow: undefined,
};

/** Reads up to three moves of one turn, joined by `;`. Each is known by its form, so a phase may be left out. */
export function parseTurn(text: string, phase: Phase, size: number): Move[] | NotationError {
  const moves: Move[] = [];
  let last = phase;
  let due: Phase | undefined = phase;
  let offset = 0;
  const parts = text.replace(/;\s*$/, '').split(';');
  for (const part of parts) {
    if (!due) {
      const problem = phrase(words.notation.afterTurn, { part: quote(part) });
      return notationError({ text: part, index: offset, problem }, last);
    }
    last = apparentPhase(part, due);
    const move = parseMove(part, last, size);
    if (isRefusal(move)) return Object.assign(move, { index: offset + move.index });
    if ((move.kind === 'end' || move.kind === 'surrender') && parts.length > 1) {
      const problem = phrase(words.notation.notAlone, { part: quote(part) });
      return notationError({ text: part, index: offset, problem }, last);
    }
    moves.push(move);
    due = FOLLOWING[last];
    offset += part.length + 1;
  }
  return moves;
}

/** Writes a move as {@link parseMove} reads it, with cell names unless told otherwise. */
export function formatMove(move: Move, notation: 'names' | 'coordinates' = 'names'): string {
  const pair = (cell: Cell): string => {
    const { column, row } = coordinatesOf(cell);
    return `(${column},${row})`;
  };
  const isNamed = notation === 'names';
  switch (move.kind) {
    case 'prepare':
      return isNamed ? move.cell : pair(move.cell);
    case 'activate':
      return move.counts.join('+');
    case 'plant':
      return isNamed
        ? move.plantings.map(({ from, to }) => `${from}-${to}`).join(' ')
        : move.plantings.map(({ from, to }) => `[${pair(from)},${pair(to)}]`).join('+');
    case 'grow':
      return isNamed ? move.cells.join(' ') : move.cells.map(pair).join('+');
    default:
      return move.kind;
  }
}

/** Writes actions of one turn as {@link parseTurn} reads them, leaving out the phases that have none. */
export function formatTurn(actions: readonly Action[]): string {
  const moves = PHASES.map((phase) => moveOf(phase, actions)).filter(({ kind }) => kind !== 'pass');
  return moves.map((move) => formatMove(move)).join('; ');
}
