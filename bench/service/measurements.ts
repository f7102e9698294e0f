import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/games/random.js';
import {
  type Actor,
  channel,
  labelsOf,
  type Message,
  PLAYERS,
  player,
  type StandIn,
} from '../../src/playground/index.js';
import { CHANNELS, type Cost, costs, percentile } from './cost.js';
import { CAT, FELLI, FLOOR, HANGMAN, type Play, PSYNTHESIS, seats } from './players.js';
import { type Rig, startFloor, startParlor } from './rig.js';
import { withGames, withPlayers } from './stores.js';

function report(what: string, figure: string, target: string): void {
  console.log(`${what.padEnd(48)} ${figure.padEnd(52)} target: ${target}`);
}

function compared(cost: Cost | undefined, base: Cost | undefined): string {
  if (!cost || !base) throw new Error('A measurement is missing');
  return `${cost.cpuMs.toFixed(2)} ms against ${base.cpuMs.toFixed(2)} ms: ${(cost.cpuMs / base.cpuMs).toFixed(2)} times`;
}

async function using(starting: readonly Promise<Rig>[], measure: (...rigs: Rig[]) => Promise<void>): Promise<void> {
  const rigs = await Promise.all(starting);
  try {
    await measure(...rigs);
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}

function againstFloor(what: string, play: Play, rounds: number, times: number): () => Promise<void> {
  return () =>
    using([startFloor(), startParlor()], async (floor, parlor) => {
      await costs([[floor, FLOOR]], 8, 0);
      const [base, cost] = await costs(
        [
          [floor, FLOOR],
          [parlor, play],
        ],
        Math.ceil(rounds / 2),
        rounds,
      );
      report(`${what}, CPU against the floor`, compared(cost, base), `at most ${times} times`);
      report(`${what}, Discord calls`, `${cost?.calls.toFixed(3)} over ${cost?.moves} moves`, '1');
    });
}

function textMoveBetween(what: string, small: Promise<Rig>, large: Promise<Rig>, target: string): Promise<void> {
  return using([small, large], async (few, many) => {
    const [base, cost] = await costs(
      [
        [few, HANGMAN],
        [many, HANGMAN],
      ],
      8,
      21,
    );
    report(what, compared(cost, base), target);
  });
}

/** Half the moves are text. The cat's include the replay that ends each run. */
function memory(): Promise<void> {
  const mix = [
    [HANGMAN, 50],
    [FELLI, 30],
    [PSYNTHESIS, 18],
    [CAT, 2],
  ] as const;
  return using([startParlor()], async ({ discord, usage }) => {
    const all = mix.flatMap(([play, count], index) => seats(discord, play, count, index * CHANNELS));
    const marks: number[] = [];
    let peak = 0;
    for (let step = 1; step <= 1000; step++) {
      await Promise.all(all.map((seat) => seat.playOn()));
      const { rssMb } = await usage();
      peak = Math.max(peak, rssMb);
      if (step % 100 === 0) marks.push(Math.round(rssMb));
    }
    report(
      'Resident MB after each 10,000 of 100,000 moves',
      `${marks.join(' ')}; peak ${Math.round(peak)}`,
      'level, under 400',
    );
  });
}

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Ends each of its turns at once, so that the computer is nearly always thinking. Resolves to the turns played. */
async function keepThinking(discord: StandIn, actor: Actor, isOver: () => boolean): Promise<number> {
  const random = seededRandom(1);
  const current = (board: Message): Message => discord.latest(board) ?? board;
  const board = (await actor.command('psynthesis solo', { level: 'hard', color: 'red', revolutions: 6 })).message;
  let turns = 0;
  while (!isOver()) {
    const labels = labelsOf(current(board));
    if (labels.includes('Continue')) await sleep(20);
    else if (labels.includes('End turn')) await actor.press(board, 'End turn').then(() => turns++);
    else if (!(await PSYNTHESIS.move(actor, current(board), random))) break;
  }
  return turns;
}

/** The other 90 channels each press about once a second: 60 play hangman, and 30 Felli with its picture. */
function thinking(): Promise<void> {
  return using([startParlor()], async ({ discord }) => {
    const others = [...seats(discord, HANGMAN, 60), ...seats(discord, FELLI, 30, CHANNELS)];
    await Promise.all(others.map((seat) => seat.start()));
    const end = performance.now() + 45_000;
    const isOver = (): boolean => performance.now() > end;
    const random = seededRandom(1);
    const waits: number[] = [];
    const thinkers = Array.from({ length: 10 }, (_, index) =>
      keepThinking(discord, discord.actor(player(`Thinker ${index}`), channel(`thinking-${index}`)), isOver),
    );
    const playing = others.map(async (seat) => {
      while (!isOver()) {
        await sleep(2000 * random());
        waits.push(await timed(() => seat.playOn()));
      }
    });
    const turns = (await Promise.all(thinkers)).reduce((sum, count) => sum + count);
    await Promise.all(playing);
    const figure = `99% of ${waits.length} within ${Math.round(percentile(waits, 0.99))} ms; ${turns} hard turns`;
    report('Other channels while 10 hard opponents think', figure, '99% within 250 ms');
  });
}

/** From the interaction to its answer, one at a time. */
async function standings(): Promise<void> {
  await using([startParlor(withPlayers(10_000))], async ({ discord }) => {
    const [alice, bob] = [discord.actor(PLAYERS.alice), discord.actor(PLAYERS.bob)];
    const actions: Record<string, () => Promise<number>> = {
      async 'Finishing hangman'() {
        await alice.command('hangman start', { words: 1, lives: 1 });
        return timed(() => alice.command('hangman guess', { letter: 'ж' }));
      },
      async 'Finishing a rated duel, with its picture'() {
        await bob.press((await alice.command('felli challenge', { opponent: bob.player })).message, 'Accept');
        return timed(() => alice.command('felli resign'));
      },
      'The hangman leaderboard': () => timed(() => alice.command('leaderboard', { game: 'hangman' })),
      'The Felli leaderboard': () => timed(() => alice.command('leaderboard', { game: 'felli' })),
    };
    for (const [what, action] of Object.entries(actions)) {
      const waits: number[] = [];
      for (let count = 0; count < 100; count++) waits.push(await action());
      const [median, high] = [0.5, 0.95].map((share) => percentile(waits, share).toFixed(1));
      report(what, `10,000 players: median ${median} ms, 95% within ${high} ms`, 'under 50 ms');
    }
  });
  const [few, many] = [startParlor(withPlayers(10)), startParlor(withPlayers(10_000))];
  await textMoveBetween('Text move, 10,000 players against 10', few, many, 'the same');
}

export const MEASUREMENTS: Readonly<Record<string, () => Promise<void>>> = {
  text: againstFloor('Text move', HANGMAN, 21, 2),
  felli: againstFloor('Felli move', FELLI, 5, 20),
  psynthesis: againstFloor('PSynthesisPP move', PSYNTHESIS, 2, 40),
  stored: () =>
    textMoveBetween(
      'Text move, 100,000 stored games against 100',
      startParlor(withGames(100)),
      startParlor(withGames(100_000)),
      'within 1.2 times',
    ),
  thinking,
  standings,
  memory,
};
