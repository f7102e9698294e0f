// Plays each level of the tree search against random moves at connect four, colours alternating, and fails if hard
// wins under 95%. Usage: npx tsx bench/connect-four.ts [GAMES]
import rules, { type Side } from '../examples/connect-four/rules.js';
import { pick, type Random, seededRandom } from '../src/games/random.js';
import { isRefusal } from '../src/games/refusal.js';
import { SEARCH_LEVELS, type SearchLevel, searchMove } from '../src/games/tree-search.js';

const GAMES = Number(process.argv[2] ?? 100);
const REQUIRED_SHARE = 0.95;

/** Whether the search won, and how many moves it made. */
function playGame(level: SearchLevel, side: Side, random: Random): { won: boolean; moves: number } {
  let state = rules.start({});
  let moves = 0;
  while (!rules.outcome(state)) {
    const searches = rules.turn(state) === side;
    const next = rules.play(
      state,
      searches ? searchMove(rules, state, level, random) : pick(rules.legal(state), random),
    );
    if (isRefusal(next)) throw new Error(next.message);
    state = next;
    if (searches) moves++;
  }
  return { won: rules.outcome(state)?.winner === side, moves };
}

for (const level of SEARCH_LEVELS) {
  const before = process.cpuUsage();
  const games = Array.from({ length: GAMES }, (_, seed) =>
    playGame(level, seed % 2 ? 'yellow' : 'red', seededRandom(seed)),
  );
  const { user, system } = process.cpuUsage(before);
  const wins = games.filter(({ won }) => won).length;
  const milliseconds = (user + system) / 1000 / games.reduce((sum, { moves }) => sum + moves, 0);
  console.log(`${level} won ${wins} of ${GAMES} against random play, at ${milliseconds.toFixed(1)} ms of CPU a move`);
  if (level === 'hard' && wins < GAMES * REQUIRED_SHARE) process.exitCode = 1;
}
