// Opens a game of Felli and one of PSynthesisPP on a phone's screen, and saves the two side by side.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
import { startBot } from '../../src/bot/bot.js';
import { systemClock } from '../../src/clock.js';
import { loadGames } from '../../src/commands/load-games.js';
import { createServices } from '../../src/commands/services.js';
import { seededRandom } from '../../src/games/random.js';
import { liveHandler } from '../../src/live/handler.js';
import { startLiveServer } from '../../src/live/server.js';
import { createLog } from '../../src/log.js';
import { buttonsOf, PLAYERS, type StandIn, startStandIn } from '../../src/playground/index.js';
import { openStore } from '../../src/store/open.js';
import { CHROMIUM_NAMES, launchChromium } from '../../test/support/browser.js';
import { findProgram } from '../../test/support/installed.js';
import { savePicture } from './save.js';

const SEED = 1;
const PHONE = { width: 390, height: 844 };
const [SCALE, GAP] = [1.5, 24];

type Actor = ReturnType<StandIn['actor']>;

async function challenge(host: Actor, guest: Actor, game: string, options: object): Promise<void> {
  const { message } = await host.command(`${game} challenge`, { opponent: guest.player, clock: '5m', ...options });
  await guest.press(message, 'Accept');
}

async function open(browser: Browser, actor: Actor): Promise<Page> {
  const [address] = buttonsOf((await actor.command('play')).message).flatMap((part) =>
    'url' in part ? [part.url] : [],
  );
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: SCALE, reducedMotion: 'reduce' });
  await page.goto(address ?? '');
  return page;
}

async function felli(browser: Browser, alice: Actor, bob: Actor): Promise<Buffer> {
  await challenge(alice, bob, 'felli', { color: 'white', first: 'me' });
  for (const [index, move] of ['b2-c3', 'd4xb2', 'a1xc3', 'c4-d4', 'c2-b2', 'c5-c4', 'c1-c2', 'e5-c5'].entries()) {
    await (index % 2 === 0 ? alice : bob).command('felli move', { from: move });
  }
  const page = await open(browser, alice);
  await page.locator('button[name=c3]').click();
  return page.screenshot();
}

async function psynthesis(browser: Browser, carol: Actor, bob: Actor): Promise<Buffer> {
  await challenge(carol, bob, 'psynthesis', { color: 'red' });
  for (const [index, cell] of ['a1', 'g7', 'd7', 'd1'].entries()) {
    await (index % 2 === 0 ? carol : bob).command('psynthesis prepare', { cell });
  }
  const page = await open(browser, carol);
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.getByRole('button', { name: /^a1:/ }).click();
  return page.screenshot();
}

async function photograph(chromium: string, discord: StandIn): Promise<void> {
  const browser = await launchChromium(chromium);
  try {
    const bob = discord.actor(PLAYERS.bob);
    const screens = [
      await felli(browser, discord.actor(PLAYERS.alice), bob),
      await psynthesis(browser, discord.actor(PLAYERS.carol), bob),
    ];
    const [width, height] = [PHONE.width * SCALE, PHONE.height * SCALE];
    const data = await sharp({ create: { width: 2 * width + GAP, height, channels: 4, background: '#0000' } })
      .composite(screens.map((input, index) => ({ input, left: index * (width + GAP), top: 0 })))
      .png()
      .toBuffer();
    await savePicture('touch', { data });
  } finally {
    await browser.close();
  }
}

const chromium = findProgram(...CHROMIUM_NAMES);
if (!chromium) throw new Error('The screenshot needs Chromium on PATH.');

const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
const log = createLog('warn');
const discord = await startStandIn();
const documents = await openStore({ url: `sqlite://${join(folder, 'parlor.sqlite')}`, log });
const site = { publicUrl: '', shards: 1 };
const games = await loadGames();
const services = createServices({ documents, log, games, site, clock: systemClock, random: seededRandom(SEED) });
const pages = liveHandler(services);
const server = await startLiveServer(pages, 0, '127.0.0.1');
site.publicUrl = `http://127.0.0.1:${server.port}`;
const bot = await startBot(discord, services);
try {
  await photograph(chromium, discord);
} finally {
  await pages.close();
  await server.close();
  await bot.stop();
  await documents.close();
  await discord.close();
  rmSync(folder, { recursive: true });
}
