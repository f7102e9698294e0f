// The variant that is not solved: its levels, whether it is fair, and how the kit's generic search does at it.
import {
  acceptsDrawByEstimate,
  afterMove,
  estimateGame,
  felliRules,
  type Game,
  historyOf,
  legalMoves,
  makeMove,
  outcomeOf,
  playedMove,
  type SearchLevel,
  type Side,
  searchMove,
  startGame,
} from '../../src/games/felli/index.js';
import { pick, type Random, seededRandom } from '../../src/games/random.js';
import { searchMove as genericMove } from '../../src/games/tree-search.js';
import { CPU_HEADING, CpuTimes, timeEach } from './cpu.js';

type Player = (game: Game, random: Random) => string | Promise<string>;

const START = startGame({ variant: 'promotion', first: 'white' });
const LEAST_SCORE = 70;
const MOST_CPU = 200;
const MATCH_HEADING = '\n| Pairing | Games | Different | Won | Drawn | Lost | Score |\n|---|--:|--:|--:|--:|--:|--:|';

const level =
  (name: SearchLevel): Player =>
  (game, random) =>
    makeMove(searchMove(game, name, random));
const anyMove: Player = (game, random) => makeMove(pick(legalMoves(game), random));
const genericRules = { ...felliRules, legal: (game: Game): string[] => legalMoves(game).map(makeMove) };
const generic =
  (name: SearchLevel): Player =>
  (game, random) =>
    genericMove(genericRules, game, name, random);
const timed =
  (player: Player, times: CpuTimes): Player =>
  (game, random) =>
    times.measure(() => player(game, random));

/** `medium` plays the first turns for both sides, so that games differ without being decided by a random move. */
async function playGame(players: Record<Side, Player>, seed: number, openingTurns: number): Promise<Game> {
  const random = seededRandom(seed);
  let game = START;
  while (!outcomeOf(game)) {
    const player = game.moves.length < openingTurns ? level('medium') : players[game.position.turn];
    game = afterMove(game, playedMove(await player(game, random)));
  }
  return game;
}

/** Prints and gives the score, in percent, of the side that `sideIn` names for each game. */
function report(name: string, games: readonly Game[], sideIn: (index: number) => Side): number {
  const winners = games.map((game) => outcomeOf(game)?.winner);
  const won = winners.filter((winner, index) => winner === sideIn(index)).length;
  const drawn = winners.filter((winner) => !winner).length;
  const score = (100 * (won + drawn / 2)) / games.length;
  const different = new Set(games.map(({ moves }) => moves.join())).size;
  const cells = [name, games.length, different, won, drawn, games.length - won - drawn, `${score.toFixed(1)}%`];
  console.log(`| ${cells.join(' | ')} |`);
  return score;
}

/** Each opening of 6 turns is played twice, with the sides swapped. */
async function match(
  name: string,
  one: Player,
  other: Player,
  count: number,
): Promise<{ games: Game[]; score: number }> {
  const games: Game[] = [];
  for (let index = 0; index < count; index++) {
    const players = index % 2 === 0 ? { white: one, black: other } : { white: other, black: one };
    games.push(await playGame(players, Math.floor(index / 2), 6));
  }
  return { games, score: report(name, games, (index) => (index % 2 === 0 ? 'white' : 'black')) };
}

/** Fails if a level scores too little against the one below, or if a move of `hard` takes too long. */
export async function levels(): Promise<void> {
  const times = new CpuTimes();
  console.log(MATCH_HEADING);
  // `hard` goes first, so that its times include the first moves, before the code is compiled.
  const hard = await match('hard against medium', timed(level('hard'), times), level('medium'), 200);
  const medium = await match('medium against easy', level('medium'), level('easy'), 1000);
  const easy = await match('easy against random', level('easy'), anyMove, 1000);
  if (Math.min(hard.score, medium.score, easy.score) < LEAST_SCORE || times.most > MOST_CPU) process.exitCode = 1;
  const games = hard.games.slice(0, 50);
  const positions = games.flatMap(historyOf).filter((game) => !outcomeOf(game));
  console.log(`${CPU_HEADING}\n${times.row('A move of `hard`')}`);
  await timeEach('The answer to a draw offer', positions, (game) => acceptsDrawByEstimate(game, 'white'));
  await timeEach('The review of a game', games, estimateGame);
}

/** The first player's score where a level plays itself. */
export async function balance(): Promise<void> {
  console.log(MATCH_HEADING);
  for (const [name, count, openingTurns] of [
    ['hard', 40, 0],
    ['hard', 40, 6],
    ['medium', 1000, 0],
    ['easy', 1000, 0],
  ] as const) {
    const games: Game[] = [];
    const players = { white: level(name), black: level(name) };
    for (let seed = 0; seed < count; seed++) games.push(await playGame(players, seed, openingTurns));
    report(
      `${name} against itself, from ${openingTurns ? 'an opening' : 'the start'}`,
      games,
      () => START.position.turn,
    );
  }
}

export async function genericSearch(): Promise<void> {
  const times = new CpuTimes();
  console.log(MATCH_HEADING);
  const { games } = await match(
    "the kit's medium against medium",
    timed(generic('medium'), times),
    level('medium'),
    40,
  );
  console.log(`${CPU_HEADING}\n${times.row("A move of the kit's `medium`")}`);
  const positions = games.slice(0, 10).flatMap((game) => historyOf(game).slice(0, -1).slice(8, 9));
  await timeEach("A move of the kit's `hard`", positions, (game) => generic('hard')(game, seededRandom(0)));
}
