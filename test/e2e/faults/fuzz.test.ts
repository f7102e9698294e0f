import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR } from '../../../src/clock.js';
import { createCommands } from '../../../src/commands/index.js';
import { below, pick, seededRandom } from '../../../src/games/random.js';
import { OPTION } from '../../../src/playground/discord/option-types.js';
import { BOT, buttonsOf, CHANNELS, menusOf, PLAYERS } from '../../../src/playground/index.js';
import { startParlorWithPages } from '../../support/pages.js';
import { startParlor } from '../../support/parlor.js';

const STEPS = Number(process.env.FUZZ_STEPS ?? 200);
const FIRST_SEED = Number(process.env.PROPERTY_SEED ?? 1);

const AWKWARD = [
  ...['', ' ', '0', '1', '2', '-1', '1.5', '1e99', 'NaN', '9'.repeat(30), 'constructor', '__proto__', 'undefined'],
  ...['a1', 'b2', 'c3', 'b2-c3', 'd4xb2', '(0,0)', '1+0; a1-b2; c3', ';;;', 'pass', 'e', 'İ', 'ß'],
  ...['@everyone', `<@${PLAYERS.carol.id}>`, '```', '../g1', '\u202e', '😀'.repeat(45), '*'.repeat(90)],
];

/** Plays every command and control with seeded nonsense, among enough real presses to get deep into the games. */
function monkey(parlor, seed: number) {
  const random = seededRandom(seed);
  const choose = (items) => pick(items, random);
  const strings = fc.sample(fc.string({ unit: 'binary', maxLength: 20 }), { seed, numRuns: 200 });
  const junk = () => choose(random() < 0.7 ? AWKWARD : strings);
  const commands = createCommands(parlor.services.games, parlor.services.relay !== undefined);
  const actionsOf = (name) => Object.keys(commands.find((command) => command.name === name)?.actions ?? {});

  function valueFor({ name, type, choices, min_value = -1, max_value = 9, min_length = 1, max_length = 6000 }) {
    // The strongest PSynthesisPP player takes a second a turn.
    if (choices?.length) return choose(choices.filter(({ value }) => name !== 'level' || value !== 'hard')).value;
    if (type === OPTION.integer) return min_value + below(Math.min(max_value - min_value + 1, 12), random);
    if (type === OPTION.boolean) return random() < 0.5;
    if (type === OPTION.user) return choose([PLAYERS.alice, PLAYERS.bob, PLAYERS.admin, PLAYERS.otherBot, BOT]);
    if (type === OPTION.file) return { name: 'junk', bytes: Buffer.from(`${junk()}\n${junk()}`) };
    const text = junk().repeat(random() < 0.05 ? 500 : 1);
    return text.slice(0, max_length).toWellFormed().padEnd(min_length, 'x');
  }

  function type(actor) {
    const { name, options } = choose(actor.commands());
    const given = options.filter(({ required }) => required || random() < 0.5);
    const values = Object.fromEntries(given.map((option) => [option.name, valueFor(option)]));
    const focused = options.find(({ autocomplete }) => autocomplete && random() < 0.3)?.name;
    return focused ? actor.autocomplete(name, { ...values, [focused]: junk() }, focused) : actor.command(name, values);
  }

  function altered(id: string) {
    const parts = id.split(':');
    const at = 1 + below(parts.length, random);
    parts[at] = at === 1 ? choose([...actionsOf(parts[0]), junk()]) : junk();
    return [...parts.slice(0, random() < 0.2 ? at : undefined).join(':')].slice(0, 50).join('');
  }

  function press(actor, message) {
    const control = choose([...buttonsOf(message), ...menusOf(message)].filter(({ custom_id }) => custom_id));
    const isHonest = random() < 0.5;
    const id = isHonest ? control.custom_id : altered(control.custom_id);
    if (!control.options) return actor.raw.press(message, id);
    return actor.raw.select(message, id, [random() < 0.5 ? choose(control.options).value : junk()]);
  }

  return async () => {
    const actor = choose([parlor.alice, parlor.alice, parlor.bob, parlor.admin]).in(CHANNELS.general);
    const pressable = actor.messages().filter((it) => [...buttonsOf(it), ...menusOf(it)].some((c) => c.custom_id));
    if (random() < 0.005) await parlor.clock.advance(30 * HOUR);
    const outcome = await (pressable.length > 0 && random() < 0.6
      ? press(actor, choose(pressable.slice(-5)))
      : type(actor));
    if (!outcome.form) return outcome;
    const { custom_id, source } = outcome.form;
    return actor.raw.submit(random() < 0.7 ? custom_id : altered(custom_id), { text: junk() }, source);
  };
}

// The harness fails the test on any error in the log, and on any breach of Discord's rules.
test.for([
  { seed: FIRST_SEED, hasPages: false },
  { seed: FIRST_SEED + 1, hasPages: true },
])('nonsense from seed $seed is always answered (pages: $hasPages)', async ({ seed, hasPages }) => {
  const parlor = await (hasPages ? startParlorWithPages({ seed, activity: {} }) : startParlor({ seed }));
  if (hasPages) parlor.discord.activities.enable();
  const step = monkey(parlor, seed);
  for (let n = 0; n < STEPS; n++) {
    const { failure, pings } = await step();
    expect(failure).toBeUndefined();
    expect(pings.filter((id) => id.startsWith('@') || id === PLAYERS.carol.id)).toEqual([]);
    await parlor.idle();
  }
  expect(parlor.logged.entries().filter(({ level }) => level === 'warn')).toEqual([]);
});
