// How long a player waits, from the interaction to its answer.
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/clock.js';
import { seededRandom } from '../../src/games/random.js';
import { type Actor, channel, labelsOf, type Outcome, player, type StandIn } from '../../src/playground/index.js';
import { compare } from './cost.js';
import { hangmanOn } from './moves.js';
import { FELLI, HANGMAN, mixedSeats, PSYNTHESIS, type Seat } from './players.js';
import { report, spread } from './report.js';
import { startParlor, using } from './rig.js';
import { rankedPlayer, withPlayers } from './stores.js';

const RANKED = 10_000;

/** Each channel presses about once a second. Resolves to the waits, in which a late move counts as endless. */
export async function playCalmly(all: readonly Seat[], isOver: () => boolean): Promise<number[]> {
  const random = seededRandom(1);
  const waits: number[] = [];
  const playing = all.map(async (seat) => {
    while (!isOver()) {
      await sleep(2 * SECOND * random());
      const { press, waitMs } = await seat.playOn();
      waits.push(press === 'late' ? Number.POSITIVE_INFINITY : waitMs);
    }
  });
  await Promise.all(playing);
  return waits;
}

function overAfter(duration: number): () => boolean {
  const end = performance.now() + duration;
  return () => performance.now() > end;
}

/** Ends each of its turns at once, so that the computer is nearly always thinking. Resolves to the turns played. */
async function keepThinking(discord: StandIn, actor: Actor, isOver: () => boolean): Promise<number> {
  const random = seededRandom(1);
  const { message } = await actor.command('psynthesis solo', { level: 'hard', color: 'red', revolutions: 6 });
  let turns = 0;
  while (!isOver()) {
    const board = discord.latest(message) ?? message;
    const labels = labelsOf(board);
    if (labels.includes('Continue')) await sleep(20);
    else if (labels.includes('End turn')) await actor.press(board, 'End turn').then(() => turns++);
    else if (!(await PSYNTHESIS.move(actor, board, random)))
      return turns + (await keepThinking(discord, actor, isOver));
  }
  return turns;
}

export function thinking(): Promise<void> {
  return using([startParlor()], async ({ discord, usage }) => {
    const others = mixedSeats(discord, [
      [HANGMAN, 60],
      [FELLI, 30],
    ]);
    await playCalmly(others, overAfter(5 * SECOND));
    const isOver = overAfter(60 * SECOND);
    const thinkers = Array.from({ length: 10 }, (_, index) =>
      keepThinking(discord, discord.actor(player(`Thinker ${index}`), channel(`thinking-${index}`)), isOver),
    );
    const [waits, turns] = await Promise.all([playCalmly(others, isOver), Promise.all(thinkers)]);
    report('Other channels while 10 hard opponents think', spread(waits), '99% within 250 ms');
    const hardTurns = turns.reduce((sum, count) => sum + count);
    report('', `${waits.length} moves, ${hardTurns} hard turns, peak ${Math.round((await usage()).peakMb)} MB`);
  });
}

/** Text moves, while 100 other channels ask for pictures as fast as they can. */
export function rush(): Promise<void> {
  return using([startParlor()], async ({ discord }) => {
    const all = mixedSeats(discord, [
      [PSYNTHESIS, 100],
      [HANGMAN, 50],
    ]);
    const isOver = overAfter(30 * SECOND);
    const pictures: number[] = [];
    const rushing = all.slice(0, 100).map(async (seat) => {
      while (!isOver()) pictures.push((await seat.playOn()).waitMs);
    });
    const [waits] = await Promise.all([playCalmly(all.slice(100), isOver), ...rushing]);
    report('Text moves in a rush of pictures', spread(waits));
    report('The pictures of that rush', spread(pictures));
  });
}

/** It throws unless the answer says what was expected. */
async function timed(action: () => Promise<Outcome>, expected: RegExp): Promise<number> {
  const start = performance.now();
  const outcome = await action();
  const wait = performance.now() - start;
  if (!expected.test(outcome.text)) throw new Error(`Expected ${expected}, but got: ${outcome.text}`);
  return wait;
}

/** Each game has other players, so that their lines must be looked up, and the sheet is shelved now and then. */
function standingsActions(nextActor: () => Actor): Record<string, () => Promise<number>> {
  const leaderboard = (game: string) => () =>
    timed(() => nextActor().command('leaderboard', { game }), /10,000 players/);
  return {
    async 'Finishing hangman'() {
      const actor = nextActor();
      await actor.command('hangman start', { words: 1, lives: 1 });
      return timed(() => actor.command('hangman guess', { letter: 'ɣ' }), /lost|out of lives/i);
    },
    async 'Finishing a rated duel, with its picture'() {
      const [loser, winner] = [nextActor(), nextActor()];
      const { message } = await loser.command('felli challenge', {
        opponent: winner.player,
        color: 'white',
        first: 'me',
      });
      await winner.press(message, 'Accept');
      await loser.press(message, 'b2-c3');
      await winner.press(message, 'd4xb2');
      return timed(() => loser.command('felli resign'), /· Rated.*resigned/s);
    },
    'The hangman leaderboard': leaderboard('hangman'),
    'The Felli leaderboard': leaderboard('felli'),
    '/stats, with its picture': () => timed(() => nextActor().command('stats'), /Ranked/),
  };
}

export async function standings(): Promise<void> {
  await using([startParlor(withPlayers(RANKED))], async ({ discord }) => {
    let next = 0;
    const actions = standingsActions(() => discord.actor(rankedPlayer(next++)));
    for (const [what, action] of Object.entries(actions)) {
      const waits: number[] = [];
      for (let count = 0; count < 1000; count++) waits.push(await action());
      report(what, spread(waits), what.startsWith('/stats') ? '' : 'under 50 ms');
    }
    // Or else games like those that were timed never reach the standings.
    let newcomers = 0;
    const again = Object.values(standingsActions(() => discord.actor(player(`Newcomer ${newcomers++}`))));
    for (const finish of again.slice(0, 2)) await finish();
    await timed(() => discord.actor().command('leaderboard', { game: 'hangman' }), /10,001 players/);
    await timed(() => discord.actor().command('leaderboard', { game: 'felli' }), /10,002 players/);
  });
  await using([startParlor(withPlayers(10)), startParlor(withPlayers(RANKED))], async (few, many) => {
    await compare('Text move, 10,000 players against 10', await hangmanOn(few, many), 30, 'the same');
  });
}
