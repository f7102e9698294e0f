// What a release stored and posted must work in every later one. Each folder of test/fixtures holds a store, and the
// ids of the controls that were posted with it. A folder is never changed: a new one is added by running this file
// with WRITE_FIXTURE set to its name.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { buttonsOf, CHANNELS, menusOf, PLAYERS, SERVERS } from '../../src/playground/index.js';
import { keepers } from '../../src/tables/keepers.js';
import { LEDGERS } from '../../src/tables/standings/ledgers.js';
import { playLive, poster, startLiveParlor } from '../e2e/cat/helpers.js';
import { playAnEvening } from '../e2e/server/evening.js';
import { startParlor } from '../support/parlor.js';
import { scratchFolder } from '../support/scratch.js';

const FIXTURES = packagePath('test/fixtures');
const STORE = 'parlor.sqlite';

const keyFor = (name: string) => (name.endsWith('-encrypted') ? 'the key of a test fixture' : undefined);
const nameIn = (world: object, { id }) => Object.keys(world).find((name) => world[name].id === id);

/** Opens a copy, at the time when it was written. */
function open(name: string, now: number) {
  const copy = join(scratchFolder(), STORE);
  copyFileSync(join(FIXTURES, name, STORE), copy);
  return startLiveParlor({ now, store: { url: `sqlite://${copy}`, key: keyFor(name) } });
}

/** Uses a control's id on some message of the same visibility, and says what kind of answer came. */
async function answerTo(parlor, { channel, player, isPrivate, id, value }) {
  const actor = parlor.discord.actor(PLAYERS[player], CHANNELS[channel]);
  const { message } = await actor.command(isPrivate ? 'help' : 'leaderboard');
  const outcome = await (value ? actor.raw.select(message, id, [value]) : actor.raw.press(message, id));
  await parlor.idle();
  expect(outcome.text).not.toMatch(/does not know|ended or expired|storage|went wrong/);
  const { updated, posted, privateReplies, form } = outcome;
  return [updated && 'update', posted[0] && 'post', privateReplies[0] && 'private', form && 'form']
    .filter(Boolean)
    .join(' ');
}

/** One control for each action of a message. */
function controlsOf(board: string, message, player = message.player) {
  const all = [
    ...buttonsOf(message).flatMap(({ custom_id: id, disabled }) => (id && !disabled ? [{ id }] : [])),
    ...menusOf(message).map(({ custom_id: id, options }) => ({ id, value: options[0].value })),
  ];
  const place = {
    channel: nameIn(CHANNELS, message.channel),
    player: nameIn(PLAYERS, player),
    isPrivate: message.private,
  };
  const byAction = new Map(all.map((control) => [`${control.id.split(':')[1]} ${'value' in control}`, control]));
  return [...byAction.values()].map((control) => ({ board, ...place, ...control }));
}

const recordOf = async (actor) => (await actor.command('stats', { style: 'text' })).text.match(/\d+/g).join(' ');

/** Real shelves take hundreds of players. */
async function shelveALine({ services }, { id }) {
  for (const { shelf, blank } of Object.values(LEDGERS))
    await services.documents.locked(shelf, `g${SERVERS.home.id}`, ({ save }) => save({ lines: [blank(id)] }));
}

async function write(name: string) {
  const folder = join(FIXTURES, name);
  const file = join(scratchFolder(), STORE);
  const parlor = await startLiveParlor({ store: { url: `sqlite://${file}`, key: keyFor(name) } });
  const { finished, running, link, settings } = await playAnEvening(parlor);
  const { alice, moderator, clock } = parlor;
  await shelveALine(parlor, PLAYERS.admin);
  const { felliOffer, ...seated } = running;
  const others = { link: link.message, settings, tables: (await moderator.command('tables')).message };
  for (const command of ['help', 'leaderboard', 'forget']) others[command] = (await alice.command(command)).message;
  const controls = [
    ...Object.entries(finished).flatMap(([board, message]) => controlsOf(`finished ${board}`, message)),
    ...Object.entries({ ...seated, ...others }).flatMap(([board, message]) => controlsOf(board, message)),
    ...controlsOf('felliOffer', felliOffer, PLAYERS.carol),
  ];
  const { pathname, hash } = new URL(link.address);
  const manifest = { now: clock.now(), link: pathname + hash, figures: await recordOf(alice), controls };
  // Closing the store folds its log into the file.
  await parlor.restart();
  mkdirSync(folder);
  copyFileSync(file, join(folder, STORE));
  for (const control of controls) control.answer = await answerTo(await open(name, manifest.now), control);
  writeFileSync(join(folder, 'posted.json'), `${JSON.stringify(manifest, null, 1)}\n`);
}

if (process.env.WRITE_FIXTURE) test('writes a fixture', { timeout: 600_000 }, () => write(process.env.WRITE_FIXTURE));

const fixtures = readdirSync(FIXTURES).map((name) => ({
  name,
  ...JSON.parse(readFileSync(join(FIXTURES, name, 'posted.json'), 'utf8')),
}));

describe.each(fixtures)('the store of $name', ({ name, now, link, figures, controls }) => {
  test('opens whole, with its standings and settings', async () => {
    const parlor = await open(name, now);
    const keys = [...(await parlor.stored()).keys()];
    await parlor.clock.advance(60_000);
    expect(parlor.logged.entries().filter(({ level }) => level === 'warn')).toEqual([]);
    expect([...(await parlor.stored()).keys()]).toEqual(keys);
    expect(await recordOf(parlor.alice)).toBe(figures);
    expect((await parlor.admin.command('settings')).text).toContain('Custom names: off');
  });

  test('still takes runs through its live link', async () => {
    const parlor = await open(name, now);
    const post = poster(new URL(link, buttonsOf((await parlor.bob.command('cat live')).message)[0].url).href);
    const { claim, score } = await playLive(parlor, { post }, 9);
    expect(await post('scores', claim)).toMatchObject({ status: 200, score });
  });

  // Controls do not depend on encryption.
  test.each(keyFor(name) ? controls.slice(0, 1) : controls)('answers $id on $board', async (control) => {
    expect(await answerTo(await open(name, now), control)).toBe(control.answer);
  });
});

test('some fixture holds every kind of document, in the version that is written now', async () => {
  const stored = [];
  for (const { name, now } of fixtures.filter(({ name }) => !keyFor(name))) {
    const parlor = await open(name, now);
    for (const [key, text] of await parlor.stored()) stored.push(`${key.split(':')[0]} ${JSON.parse(text).version}`);
  }
  const kinds = Object.values(LEDGERS).flatMap(({ sheet, shelf }) => [sheet, shelf]);
  for (const keeper of keepers((await startParlor()).services))
    await keeper.sweep(async (kind) => void kinds.push(kind));
  expect(stored).toEqual(
    expect.arrayContaining([...kinds.map(({ name, version }) => `${name} ${version}`), 'settings 1', 'daily-seed 1']),
  );
});
