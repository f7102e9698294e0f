// How the game looks. `duel` makes the rest: PARLOR_GAMES=./examples/connect-four npm start
import { drawPng, duel, FLAT, fill, PALETTE, traceCircle, treeSearch, write } from 'parlor-bot/kit';
import rules, { COLUMNS, ROWS, words } from './rules.js';

/** @import { Pen, Picture, Showing } from 'parlor-bot/kit' */
/** @import { Side, State } from './rules.js' */

const MARKS = { red: '🔴', yellow: '🟡' };
const COLORS = { red: '#e5484d', yellow: '#ffd60a' };
const CELL = 90;

/** @type {(showing: Showing<State, Side>) => string} */
function text({ state: { columns } }) {
  const rows = Array.from({ length: ROWS }, (_, y) => columns.map((discs) => (discs[y] ? MARKS[discs[y]] : '⚫')));
  const numbers = COLUMNS.map((column) => `${column}\ufe0f\u20e3`);
  return [...rows.reverse(), numbers].map((row) => row.join('')).join('\n');
}

/** @type {(pen: Pen, state: State) => void} */
function draw(pen, { columns, moves }) {
  pen.fillStyle = '#27508f';
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const [column, discs] of columns.entries()) {
    const [x, name] = [(column + 0.5) * CELL, String(column + 1)];
    write(pen, name, { x, y: (ROWS + 0.3) * CELL }, { size: 44, color: PALETTE.text, weight: 'black' });
    for (let row = 0; row < ROWS; row++) {
      const [side, centre] = [discs[row], { x, y: (ROWS - row - 0.5) * CELL }];
      traceCircle(pen, centre, 0.42 * CELL);
      fill(pen, side ? COLORS[side] : PALETTE.background);
      // A dot marks the last disc.
      traceCircle(pen, centre, name === moves.at(-1) && row === discs.length - 1 ? 0.1 * CELL : 0);
      fill(pen, PALETTE.background);
    }
  }
}

/** @type {(showing: Showing<State, Side>) => Promise<Picture>} */
async function picture({ state, t }) {
  const data = await drawPng(COLUMNS.length * CELL, (ROWS + 0.7) * CELL, (pen) => draw(pen, state), FLAT);
  const stacks = state.columns.map((discs) => discs.map((side) => t(words.side[side])).join(' ') || t(words.empty));
  return { name: 'connect-four.png', data, alt: t(words.alt, { columns: stacks.join('; ') }) };
}

/** @type {(showing: Showing<State, Side>) => string[]} */
const notes = ({ state: { moves }, t }) => moves.slice(-1).map((column) => t(words.lastMove, { column }));

export default duel({
  rules,
  computer: treeSearch(new URL('./rules.js', import.meta.url)),
  pitch: words.pitch,
  lesson: (t) => t(words.lesson),
  look: {
    title: words.title,
    sideNames: words.side,
    marks: MARKS,
    text,
    picture,
    notes,
    reason: ({ winner }, _state, t) => t(winner ? words.fourInALine : words.fullBoard),
  },
});
