// The cat runner's figures: whether its courses are fair, how far different players get, and what its pictures cost.

import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCourse, playMarks, type Story, startRun, TICK_RATE } from '../src/games/cat/index.js';
import { storyView } from '../src/games/cat/view.js';
import { ENGLISH } from '../src/games/words.js';
import type { Picture } from '../src/render/canvas.js';
import { storyPicture } from '../src/render/cat/picture.js';
import { replayPicture } from '../src/render/cat/replay.js';
import {
  always,
  atRandom,
  atTheMiddle,
  byEye,
  type Chooser,
  channelScore,
  DRAWS,
  faultless,
  findWay,
  liveScore,
  median,
  seeds,
} from './cat/players.js';

const SEEDS = seeds(Number(process.argv[2] ?? 1000));

function fairCourses(): void {
  console.log(`Seeds, of ${SEEDS.length}, on which a search reaches 100 points`);
  for (const [name, draw] of Object.entries(DRAWS)) {
    const [live, channel] = (['live', 'channel'] as const).map(
      (mode) => SEEDS.filter((seed) => findWay(startRun(createCourse(seed, mode, draw)), 100)).length,
    );
    console.log(`  ${name.padEnd(24)} live ${live}, channel ${channel}`);
    if (live !== SEEDS.length || channel !== SEEDS.length) process.exitCode = 1;
  }
}

function report(name: string, score: (seed: number) => number): void {
  const scores = SEEDS.map(score);
  const share = (100 * scores.filter((points) => points >= 100).length) / scores.length;
  console.log(`  ${name.padEnd(24)} median ${String(median(scores)).padStart(3)}, ${share.toFixed(1)}% reach 100`);
}

function channelPlayers(): void {
  console.log('In the channel (runs are stopped at 300)');
  type Player = [name: string, choose: Chooser];
  const players: Player[] = [
    ['at random', atRandom],
    ...[1, 2, 3, 4, 5].map((number): Player => [`always mark ${number}`, always(number)]),
    ['peak over the middle', atTheMiddle],
    ...[6, 4, 2].map((percent): Player => [`eye off by ${percent}% of reach`, byEye(percent / 100)]),
    ['the safe mark', faultless],
  ];
  for (const [name, choose] of players) report(name, (seed) => channelScore(seed, choose));
}

function livePlayers(): void {
  console.log('Live (runs are stopped at 300)');
  for (const error of [80, 50, 30]) {
    report(`timing off by ${error} ms`, (seed) => liveScore(seed, (error / 1000) * TICK_RATE));
  }
}

interface Cost {
  readonly cpu: number;
  /** The longest that the event loop was held at a stretch, which is what other channels feel. */
  readonly stall: number;
  readonly size: number;
}

async function costOf(draw: () => Promise<Picture>): Promise<Cost> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // The monitor measures from one of its ticks to the next, so it needs one before and one after.
  await sleep(3);
  const before = process.cpuUsage();
  const { data } = await draw();
  const { user, system } = process.cpuUsage(before);
  await sleep(3);
  delays.disable();
  return { cpu: (user + system) / 1000, stall: delays.max / 1e6, size: data.length / 1000 };
}

async function pictures(): Promise<void> {
  console.log('Pictures, each the median of 15');
  const stories = seeds(15).map((seed) => {
    const course = createCourse(seed, 'channel');
    const choices: number[] = [];
    while (choices.length < 10) choices.push(faultless(playMarks(course, choices).turn).number);
    return playMarks(course, choices);
  });
  const drawers = {
    storyPicture: (story: Story) => storyPicture(storyView(story), ENGLISH),
    replayPicture: (story: Story) => replayPicture(story, ENGLISH),
  };
  for (const [name, draw] of Object.entries(drawers)) {
    const costs: Cost[] = [];
    for (const story of stories) costs.push(await costOf(() => draw(story)));
    const typical = (key: keyof Cost): number => Math.round(median(costs.map((cost) => cost[key])));
    const figures = `${typical('cpu')} ms of CPU, longest stall ${typical('stall')} ms, ${typical('size')} kB`;
    console.log(`  ${name.padEnd(24)} ${figures}`);
  }
}

await pictures();
fairCourses();
channelPlayers();
livePlayers();
