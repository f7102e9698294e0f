// The cat runner's figures: whether its courses are fair, how far different players get, and what its pictures cost.
import { createCourse, playMarks, safeMark, startRun, TICK_RATE } from '../src/games/cat/index.js';
import { storyPicture } from '../src/render/cat/picture.js';
import { replayPicture } from '../src/render/cat/replay.js';
import {
  always,
  atRandom,
  atTheMiddle,
  byEye,
  channelScore,
  DRAWS,
  findWay,
  liveScore,
  median,
  seeds,
} from '../test/games/cat/players.js';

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
  const players = [
    ['at random', atRandom],
    ...[1, 2, 3, 4, 5].map((number) => [`always mark ${number}`, always(number)]),
    ['peak over the middle', atTheMiddle],
    ...[6, 4, 2].map((percent) => [`eye off by ${percent}% of reach`, byEye(percent / 100)]),
    ['the safe mark', safeMark],
  ];
  for (const [name, choose] of players) report(name, (seed) => channelScore(seed, choose));
}

function livePlayers(): void {
  console.log('Live (runs are stopped at 300)');
  for (const error of [80, 50, 30]) {
    report(`timing off by ${error} ms`, (seed) => liveScore(seed, (error / 1000) * TICK_RATE));
  }
}

async function pictures(): Promise<void> {
  console.log('Pictures, each the median of 15');
  const stories = seeds(15).map((seed) => {
    const course = createCourse(seed, 'channel');
    const choices: number[] = [];
    while (choices.length < 10) choices.push(safeMark(playMarks(course, choices).turn)?.number ?? 0);
    return playMarks(course, choices);
  });
  for (const draw of [storyPicture, replayPicture]) {
    const costs: number[][] = [];
    for (const story of stories) {
      const before = process.cpuUsage();
      const { data } = await draw(story);
      const { user, system } = process.cpuUsage(before);
      costs.push([(user + system) / 1000, data.length / 1000]);
    }
    const [cpu, size] = [0, 1].map((column) => Math.round(median(costs.map((cost) => cost[column]))));
    console.log(`  ${draw.name.padEnd(24)} ${cpu} ms of CPU, ${size} kB`);
  }
}

await pictures();
fairCourses();
channelPlayers();
livePlayers();
