// The solved variants: each level against the one below, then the work behind a move.
import { solutionOf } from '../../src/commands/felli/solution.js';
import { topBy } from '../../src/games/felli/analysis.js';
import {
  afterMove,
  chooseMove,
  type Game,
  hintFor,
  historyOf,
  LEVELS,
  type Level,
  legalMoves,
  type Move,
  outcomeOf,
  outlookOf,
  reviewGame,
  type Side,
  sizeOf,
  startGame,
  VARIANTS,
  type Variant,
} from '../../src/games/felli/index.js';
import { pick, type Random, seededRandom } from '../../src/games/random.js';
import { ENGLISH } from '../../src/games/words.js';
import { felliPicture } from '../../src/render/felli/picture.js';
import { CPU_HEADING, timeEach } from './cpu.js';

type Player = Level | 'random' | 'careful';

const GAMES = 1000;
const PAIRINGS: [Level, Player][] = [
  ...LEVELS.map((level, index): [Level, Player] => [level, LEVELS[index - 1] ?? 'random']),
  ['perfect', 'easy'],
  ['easy', 'careful'],
];
const RANK = { loss: 0, draw: 1, win: 2 };

/** A stand-in for a newcomer: it takes what it can, tries to leave nothing to be taken, and has no plan. */
function carefulMove(game: Game, random: Random): Move {
  const gain = (move: Move): number =>
    sizeOf(move.captured) - Math.max(0, ...legalMoves(afterMove(game, move)).map(({ captured }) => sizeOf(captured)));
  return pick(topBy(legalMoves(game), gain), random);
}

function nextGame(game: Game, player: Player, random: Random): Game {
  if (player === 'careful') return afterMove(game, carefulMove(game, random));
  if (player === 'random') return afterMove(game, pick(legalMoves(game), random));
  return afterMove(game, chooseMove(game, player, solutionOf(game.settings.variant), random));
}

/** The stronger level's result, and whether it once stood better than that. Who starts, and colours, alternate. */
function playGame(variant: Variant, stronger: Level, weaker: Player, seed: number) {
  const random = seededRandom(seed);
  const side: Side = seed % 2 === 0 ? 'white' : 'black';
  let game = startGame({ variant, first: seed % 4 < 2 ? 'white' : 'black' });
  let best = RANK.loss;
  while (!outcomeOf(game)) {
    const isStronger = game.position.turn === side;
    if (isStronger) best = Math.max(best, RANK[outlookOf(game, solutionOf(variant)).result]);
    game = nextGame(game, isStronger ? stronger : weaker, random);
  }
  const winner = outcomeOf(game)?.winner;
  const result = winner === null ? 'draw' : winner === side ? 'win' : 'loss';
  return { game, result, slipped: RANK[result] < best };
}

function playMatches(): void {
  console.log(
    '| Variant | Pairing | Won | Drawn | Lost | Score | Wins or draws let slip |\n|---|---|--:|--:|--:|--:|--:|',
  );
  for (const variant of VARIANTS) {
    for (const [stronger, weaker] of PAIRINGS) {
      const games = Array.from({ length: GAMES }, (_, seed) => playGame(variant, stronger, weaker, seed));
      const count = (result: string): number => games.filter((game) => game.result === result).length;
      const score = (100 * (count('win') + count('draw') / 2)) / GAMES;
      const slips = games.filter(({ slipped }) => slipped).length;
      const cells = [count('win'), count('draw'), count('loss'), `${score.toFixed(1)}%`, slips];
      console.log(`| \`${variant}\` | ${stronger} against ${weaker} | ${cells.join(' | ')} |`);
      if ((score <= 50 && weaker !== 'careful') || (stronger === 'perfect' && slips > 0)) process.exitCode = 1;
    }
  }
}

export async function solved(): Promise<void> {
  playMatches();
  const solution = solutionOf('simple');
  const finished = Array.from({ length: 300 }, (_, seed) => playGame('simple', 'medium', 'easy', seed).game);
  const positions = finished.flatMap(historyOf).filter((game) => !outcomeOf(game));
  console.log(CPU_HEADING);
  await timeEach('A move of `hard`', positions, (game) => chooseMove(game, 'hard', solution, seededRandom(0)));
  await timeEach('A move of `perfect`, or a hint', positions, (game) => hintFor(game, solution));
  await timeEach('The review of a game', finished, (game) => reviewGame(game, solution));
  await timeEach('A picture, encoded', positions.slice(0, 2000), (game) => felliPicture({ game }, ENGLISH));
}
