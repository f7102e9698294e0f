// Plays a few moves of a seeded game in the playground, and saves the page for the manual.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../../src/bot/bot.js';
import { systemClock } from '../../src/clock.js';
import { loadGames } from '../../src/commands/load-games.js';
import { createServices } from '../../src/commands/services.js';
import { TIME_TO_SEE } from '../../src/games/hangman/pacing.js';
import { seededRandom } from '../../src/games/random.js';
import { createLog } from '../../src/log.js';
import { PLAYERS, type StandIn, startPlayground } from '../../src/playground/index.js';
import { openStore } from '../../src/store/open.js';
import { CHROMIUM_NAMES, launchChromium } from '../../test/support/browser.js';
import { findProgram } from '../../test/support/installed.js';
import { savePicture } from './save.js';

const SEED = 1;
const WIDTH = 1000;
/** The height of the header and the message box, with their margins. */
const BARS = 136;

async function play(discord: StandIn): Promise<void> {
  const { message } = await discord.actor().command('hangman start', { theme: 'animals', style: 'image' });
  const { alice, bob, carol } = PLAYERS;
  const presses = [
    [bob, 'E'],
    [carol, 'A'],
    [alice, 'R'],
    [bob, /Word 2/],
    [bob, 'O'],
    [carol, 'T'],
    [alice, 'N'],
  ] as const;
  for (const [player, key] of presses) {
    const { text, privateText } = await discord.actor(player).press(message, key);
    if (privateText) throw new Error(`${key} was refused: ${privateText}`);
    // A guess that comes straight after another player's miss is held back.
    if (text.includes('miss')) await sleep(TIME_TO_SEE);
  }
}

async function photograph(chromium: string, url: string): Promise<void> {
  const browser = await launchChromium(chromium);
  try {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: 800 }, deviceScaleFactor: 1.5 });
    await page.goto(url);
    await page.locator('article img').evaluate((picture) => picture.decode());
    const message = await page.locator('article').boundingBox();
    await page.setViewportSize({ width: WIDTH, height: Math.round(message?.height ?? 0) + BARS });
    await savePicture('playground', { data: await page.screenshot() });
  } finally {
    await browser.close();
  }
}

const chromium = findProgram(...CHROMIUM_NAMES);
if (!chromium) throw new Error('The screenshot needs Chromium on PATH.');

const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
const log = createLog('warn');
const playground = await startPlayground();
const documents = await openStore({ url: `sqlite://${join(folder, 'parlor.sqlite')}`, log });
const bot = await startBot(
  playground,
  createServices({ documents, log, games: await loadGames(), clock: systemClock, random: seededRandom(SEED) }),
);
try {
  await play(playground.discord);
  await photograph(chromium, playground.url);
} finally {
  await bot.stop();
  await documents.close();
  await playground.close();
  rmSync(folder, { recursive: true });
}
