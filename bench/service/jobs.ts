// What a start does by itself. SCALE=0.1 makes the stores a tenth of their size, for a quick try.
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/clock.js';
import { type Channel, channel, player, server } from '../../src/playground/index.js';
import { FIRST_SWEEP } from '../../src/tables/sweeper.js';
import { earlier, plantDuel } from './duels.js';
import { HANGMAN, seats } from './players.js';
import { figure, report, seconds, spread } from './report.js';
import { startParlor, using } from './rig.js';
import { filling, inBatches, plantHangman, scaled } from './stores.js';
import { QUIET, Traffic } from './traffic.js';
import { playCalmly } from './waits.js';

const DUE_A_CHANNEL = 5;

/** Ten to a server. */
const channelAt = (index: number): Channel =>
  channel(`duels-${index}`, { server: server(`Duels ${Math.floor(index / 10)}`) });
const channelsUpTo = (count: number): Channel[] => Array.from({ length: count }, (_, index) => channelAt(index));

/** Each channel has five overdue pings, and one whose five-minute clock ran out long ago. */
export function outage(): Promise<void> {
  const channels = channelsUpTo(scaled(1000));
  const due = channels.length * DUE_A_CHANNEL;
  const late = player('Too late');
  const fill = filling(async (services) => {
    const past = earlier(services, HOUR);
    await inBatches(channels.length, async (index) => {
      for (let seat = 0; seat < DUE_A_CHANNEL; seat++) {
        await plantDuel(past, channelAt(index), player(`Mover ${seat}`), DAY);
      }
      await plantDuel(past, channelAt(index), late, 5 * MINUTE);
    });
  });
  const traffic = new Traffic();
  return using([startParlor(fill, { channels, onCall: traffic.onCall })], async ({ discord, readyAt }) => {
    const lastAt = (): number => traffic.posts.at(-1)?.at ?? readyAt;
    const isQuiet = (): boolean => performance.now() > lastAt() + QUIET;
    const waits = await playCalmly(seats(discord, HANGMAN, 100), () => traffic.posts.length >= due || isQuiet());
    while (!isQuiet()) await sleep(SECOND);
    const texts = traffic.posts.map(({ text }) => text);
    const lapsed = texts.filter((text) => text.includes(late.id));
    const out = new Set(texts.filter((text) => !text.includes(late.id))).size;
    const repeated = texts.length - new Set(texts).size;
    report(
      `${figure(due)} due notices`,
      `${figure(out)} out in ${seconds(lastAt() - readyAt)}, ${repeated} repeated`,
      'all, once',
    );
    report('Most bot-token requests in any second', `${traffic.busiestSecond}`, 'at most 50');
    report('Answers of 429', `${traffic.limited}`, '0');
    report(`${figure(channels.length)} lapsed notices`, `${figure(channels.length - lapsed.length)} dropped`, 'all');
    report(`${figure(waits.length)} moves in 100 channels meanwhile`, spread(waits), 'within 3 s');
  });
}

/** Of the stored games, one in a thousand has a job that is due, and one in twenty a job that is days away. */
export async function start(): Promise<void> {
  const [games, due, waiting] = [scaled(100_000), scaled(100), scaled(5000)];
  const fill = filling(async (services) => {
    await plantHangman(services, games - due - waiting);
    const [past, coming] = [earlier(services, HOUR), earlier(services, -2 * DAY)];
    await inBatches(due + waiting, (index) =>
      plantDuel(index < due ? past : coming, channelAt(index), player('Mover'), DAY),
    );
  });
  await using([startParlor()], async ({ launchedAt, readyAt }) =>
    report('Ready, with an empty store', seconds(readyAt - launchedAt)),
  );
  const traffic = new Traffic();
  const watch = { channels: channelsUpTo(due), countsReads: true, onCall: traffic.onCall };
  await using([startParlor(fill, watch)], async ({ launchedAt, readyAt, usage }) => {
    await sleep(FIRST_SWEEP - SECOND);
    const { keysRead } = await usage();
    const read = (kinds: RegExp): string => figure(keysRead.filter((key) => kinds.test(key)).length);
    report(`Ready, with ${figure(games)} stored games`, seconds(readyAt - launchedAt));
    report('The first job, from the launch', seconds((traffic.posts[0]?.at ?? Number.NaN) - launchedAt));
    report('Jobs done before the sweep', `${traffic.posts.length} of ${due} due`, 'all');
    report('Read before the sweep', `${read(/^(hangman|felli):/)} rooms and ${read(/^due:/)} hints`, `${due} rooms`);
  });
}
