import { type GameView, hasLives, type WordView } from '../../games/hangman/view.js';
import type { Tile } from '../../games/hangman/word.js';
import { words } from '../../games/hangman/words.js';
import type { Language } from '../../games/words.js';
import { canDraw, font, type Pen, type Picture } from '../canvas.js';
import { PALETTE } from '../palette.js';
import { pictureOnBackground } from '../picture.js';
import { fill, stroke } from '../trace.js';
import { partsDrawn } from './gallows.js';
import { drawGallows, drawHeart, drawTile, GALLOWS_SIZE, TILE_ASPECT } from './shapes.js';
import { wrapTiles } from './wrap.js';

const WIDTH = 720;
const GAP = 14;
const PADDING = 16;
const WIDEST_TILE = 58;
const TILES_IN_A_LINE = { oneColumn: 20, twoColumns: 12 };

/** The font has a letter or two of others, such as Ω, which are no reason to begin with a picture. */
const DRAWN_SCRIPTS = ['Latn', 'Cyrl'];

interface Card {
  readonly word: WordView;
  readonly lines: readonly (readonly Tile[])[];
}

interface Layout {
  readonly cardWidth: number;
  readonly tileWidth: number;
  readonly rows: readonly { readonly cards: readonly Card[]; readonly height: number }[];
}

/** Of what stands above a word's tiles. */
const statusHeight = (game: GameView): number => (hasLives(game) ? GALLOWS_SIZE : 64);

/** Two columns keep a game of many words from growing so tall that Discord shrinks it. */
function layOut(game: GameView): Layout {
  const longest = Math.max(...game.words.map(({ tiles }) => tiles.length));
  const columns = game.words.length > 3 && longest <= TILES_IN_A_LINE.twoColumns ? 2 : 1;
  const cardWidth = (WIDTH - GAP * (columns + 1)) / columns;
  const perLine = Math.min(longest, TILES_IN_A_LINE.oneColumn);
  const tileWidth = Math.min(WIDEST_TILE, (cardWidth - 2 * PADDING) / perLine);
  const cards = game.words.map((word) => ({ word, lines: wrapTiles(word.tiles, perLine) }));
  const rows = Array.from({ length: Math.ceil(cards.length / columns) }, (_, row) => {
    const inRow = cards.slice(row * columns, (row + 1) * columns);
    const lines = Math.max(...inRow.map((card) => card.lines.length));
    return { cards: inRow, height: Math.ceil(2.5 * PADDING + statusHeight(game) + lines * tileWidth * TILE_ASPECT) };
  });
  return { cardWidth, tileWidth, rows };
}

function missesOf({ misses, wrongAnswers }: WordView, t: Language): string {
  const answers = wrongAnswers > 0 ? t(words.picture.answers, { count: wrongAnswers }) : '';
  return [misses.join(' '), answers].filter(Boolean).join(' + ');
}

function drawStatus(pen: Pen, game: GameView, word: WordView, width: number, t: Language): void {
  const { number, solved } = word;
  const lives = hasLives(game) ? game.lives : 0;
  const left = lives > 0 ? 2 * PADDING + GALLOWS_SIZE * 0.8 : PADDING;
  const room = width - left - PADDING;
  pen.textAlign = 'left';
  pen.font = font(30, 'black');
  pen.fillStyle = solved ? PALETTE.good : PALETTE.text;
  pen.fillText(t(solved ? words.picture.solved : words.picture.word, { number }), left, PADDING + 26, room);
  const pitch = Math.min(34, room / lives);
  for (let life = 0; life < lives; life++) {
    drawHeart(pen, left + life * pitch, PADDING + 38, pitch - 4, life < word.livesLeft);
  }
  pen.font = font(26);
  pen.fillStyle = PALETTE.bad;
  const misses = missesOf(word, t);
  if (misses) pen.fillText(t(words.picture.misses, { misses }), left, PADDING + statusHeight(game) - 4, room);
}

function drawCard(pen: Pen, game: GameView, card: Card, layout: Layout, height: number, isChosen: boolean): void {
  pen.beginPath();
  pen.roundRect(0, 0, layout.cardWidth, height, 18);
  fill(pen, PALETTE.panel);
  if (isChosen) stroke(pen, PALETTE.gold, 5);
  if (hasLives(game)) drawGallows(pen, PADDING, PADDING, partsDrawn(game.lives, game.lives - card.word.livesLeft));
  for (const [row, line] of card.lines.entries()) {
    const top = 1.75 * PADDING + statusHeight(game) + row * layout.tileWidth * TILE_ASPECT;
    for (const [column, tile] of line.entries()) {
      drawTile(pen, tile, PADDING + column * layout.tileWidth, top, layout.tileWidth);
    }
  }
}

function altOf(game: GameView, word: WordView, t: Language): string {
  const { number, livesLeft: lives } = word;
  const tiles = word.tiles.map(({ shown }) => shown).join('');
  const misses = missesOf(word, t);
  if (!hasLives(game)) {
    return misses ? t(words.contest.altWithMisses, { number, tiles, misses }) : t(words.contest.alt, { number, tiles });
  }
  return misses
    ? t(words.picture.altWithMisses, { number, tiles, lives, misses })
    : t(words.picture.alt, { number, tiles, lives });
}

/** Only what is shown decides whether the font will do, so falling back to text gives no secret away. */
export async function drawHangman(
  game: GameView,
  t: Language,
  chosen: number | undefined,
): Promise<Picture | undefined> {
  const letters = game.words.flatMap(({ tiles, misses }) => [...tiles.map(({ shown }) => shown), ...misses]);
  const scripts = game.words.flatMap((word) => word.scripts);
  if (!scripts.every((script) => DRAWN_SCRIPTS.includes(script)) || !canDraw(letters.join(''))) return undefined;
  const alt = game.words.map((word) => altOf(game, word, t)).join('; ');
  const layout = layOut(game);
  const height = layout.rows.reduce((sum, row) => sum + row.height + GAP, GAP);
  return pictureOnBackground({ name: 'hangman.png', alt, width: WIDTH, height }, (pen) => {
    let top = GAP;
    for (const row of layout.rows) {
      for (const [column, card] of row.cards.entries()) {
        pen.setTransform(1, 0, 0, 1, GAP + column * (layout.cardWidth + GAP), top);
        drawCard(pen, game, card, layout, row.height, card.word.number === chosen);
        drawStatus(pen, game, card.word, layout.cardWidth, t);
      }
      top += row.height + GAP;
    }
  });
}
