import { type Game, livesLeft, statusOf } from '../../games/hangman/game.js';
import { isSolved, livesLost, type Tile, tilesOf, type Word } from '../../games/hangman/word.js';
import { drawPng, font, type Pen, type Picture } from '../canvas.js';
import { PALETTE } from '../palette.js';
import { counted } from '../text.js';
import { partsDrawn } from './gallows.js';
import { drawGallows, drawHeart, drawTile, GALLOWS_SIZE, TILE_ASPECT } from './shapes.js';
import { wrapTiles } from './wrap.js';

const WIDTH = 720;
const GAP = 14;
const PADDING = 16;
const WIDEST_TILE = 58;
const TILES_IN_A_LINE = { oneColumn: 20, twoColumns: 12 };
const LONGEST_ALT = 1024;

/** What the bundled font has: ASCII, the Latin letters of European languages, Cyrillic, and common punctuation. */
export const DRAWABLE = /^[ -~¡-¬®-ıĴ-ňŊ-ž\u1e9eЀ-џҐґ–—‘’“”…€]*$/u;

interface Card {
  readonly word: Word;
  readonly number: number;
  readonly lines: readonly (readonly Tile[])[];
}

interface Layout {
  readonly cardWidth: number;
  readonly tileWidth: number;
  readonly rows: readonly { readonly cards: readonly Card[]; readonly height: number }[];
}

/** Two columns keep a game of many words from growing so tall that Discord shrinks it. */
function layOut(game: Game): Layout {
  const tiles = game.words.map((word) => tilesOf(word, statusOf(game) !== 'running'));
  const longest = Math.max(...tiles.map(({ length }) => length));
  const columns = game.words.length > 3 && longest <= TILES_IN_A_LINE.twoColumns ? 2 : 1;
  const cardWidth = (WIDTH - GAP * (columns + 1)) / columns;
  const perLine = Math.min(longest, TILES_IN_A_LINE.oneColumn);
  const tileWidth = Math.min(WIDEST_TILE, (cardWidth - 2 * PADDING) / perLine);
  const cards = game.words.map((word, index) => ({
    word,
    number: index + 1,
    lines: wrapTiles(tiles[index] ?? [], perLine),
  }));
  const rows = Array.from({ length: Math.ceil(cards.length / columns) }, (_, row) => {
    const inRow = cards.slice(row * columns, (row + 1) * columns);
    const lines = Math.max(...inRow.map((card) => card.lines.length));
    return { cards: inRow, height: Math.ceil(2.5 * PADDING + GALLOWS_SIZE + lines * tileWidth * TILE_ASPECT) };
  });
  return { cardWidth, tileWidth, rows };
}

function missesOf({ misses, wrongAnswers }: Word): string {
  const answers = wrongAnswers.length > 0 ? counted(wrongAnswers.length, 'answer') : '';
  return [misses.join(' '), answers].filter(Boolean).join(' + ');
}

function drawStatus(pen: Pen, game: Game, { word, number }: Card, width: number): void {
  const left = 2 * PADDING + GALLOWS_SIZE * 0.8;
  const room = width - left - PADDING;
  pen.textAlign = 'left';
  pen.font = font(30, 'black');
  pen.fillStyle = isSolved(word) ? PALETTE.good : PALETTE.text;
  pen.fillText(`Word ${number}${isSolved(word) ? ' solved' : ''}`, left, PADDING + 26, room);
  const pitch = Math.min(34, room / game.lives);
  for (let life = 0; life < game.lives; life++) {
    drawHeart(pen, left + life * pitch, PADDING + 38, pitch - 4, life < livesLeft(game, word));
  }
  pen.font = font(26);
  pen.fillStyle = PALETTE.bad;
  if (livesLost(word) > 0) pen.fillText(`Miss: ${missesOf(word)}`, left, PADDING + 96, room);
}

function drawCard(pen: Pen, game: Game, card: Card, layout: Layout, height: number, isChosen: boolean): void {
  pen.beginPath();
  pen.roundRect(0, 0, layout.cardWidth, height, 18);
  pen.fillStyle = PALETTE.panel;
  pen.fill();
  if (isChosen) {
    pen.strokeStyle = PALETTE.gold;
    pen.lineWidth = 5;
    pen.stroke();
  }
  drawGallows(pen, PADDING, PADDING, partsDrawn(game.lives, livesLost(card.word)));
  drawStatus(pen, game, card, layout.cardWidth);
  for (const [row, line] of card.lines.entries()) {
    const top = 1.75 * PADDING + GALLOWS_SIZE + row * layout.tileWidth * TILE_ASPECT;
    for (const [column, tile] of line.entries()) {
      drawTile(pen, tile, PADDING + column * layout.tileWidth, top, layout.tileWidth);
    }
  }
}

function describe(game: Game, { word, number }: Card): string {
  const shown = tilesOf(word, statusOf(game) !== 'running')
    .map((tile) => tile.shown)
    .join('');
  const missed = livesLost(word) > 0 ? `, missed ${missesOf(word)}` : '';
  return `Word ${number}: ${shown}, ${counted(livesLeft(game, word), 'life', 'lives')}${missed}`;
}

/** Only what is shown decides whether the font will do, so falling back to text gives no secret away. */
export async function drawHangman(game: Game, chosen: number | undefined): Promise<Picture | undefined> {
  const layout = layOut(game);
  const alt = layout.rows.flatMap(({ cards }) => cards.map((card) => describe(game, card))).join('; ');
  if (!DRAWABLE.test(alt)) return undefined;
  const height = layout.rows.reduce((sum, row) => sum + row.height + GAP, GAP);
  const data = await drawPng(WIDTH, height, (pen) => {
    pen.fillStyle = PALETTE.background;
    pen.fillRect(0, 0, WIDTH, height);
    let top = GAP;
    for (const row of layout.rows) {
      for (const [column, card] of row.cards.entries()) {
        pen.setTransform(1, 0, 0, 1, GAP + column * (layout.cardWidth + GAP), top);
        drawCard(pen, game, card, layout, row.height, card.number === chosen);
      }
      top += row.height + GAP;
    }
  });
  return { name: 'hangman.png', data, alt: alt.slice(0, LONGEST_ALT) };
}
