import {
  type Action,
  type Color,
  formatMove,
  gameOf,
  LEVELS,
  type Match,
  moveAdviser,
  newMatch,
  psynthesisRules,
} from '../../games/psynthesis/index.js';
import { applyMove, type PlayerMove, playerMoveSchema } from '../../games/psynthesis/player-move.js';
import { words } from '../../games/psynthesis/words.js';
import { type Asker, duel, isRefusal, oneOf, type Refusal, THREADS_FOR_SLOW_WORK, Workers } from '../../kit.js';
import { hintMessage } from '../../render/psynthesis/hint.js';
import { lesson } from '../../render/psynthesis/lesson.js';
import { psynthesisLook } from '../../render/psynthesis/look.js';
import { addOptions, DEFAULTS, subcommands } from './definition.js';
import type { Question } from './worker.js';

const WORKER = new URL('../../../dist/commands/psynthesis/worker.js', import.meta.url);
/** Quick levels never wait for `hard`. */
const quick = new Workers<Question, Action[]>(WORKER);
const slow = new Workers<Question, Action[]>(WORKER, THREADS_FOR_SLOW_WORK);
const advise = moveAdviser('hard');

/** The actions for the rest of the turn. */
function think(match: Match, level: string, seed: number, asker: Asker | undefined): Promise<Action[] | Refusal> {
  return (level === 'hard' ? slow : quick).ask(
    {
      game: gameOf(match),
      level: oneOf(LEVELS, level) ?? DEFAULTS.level,
      seed,
    },
    asker,
  );
}

export const psynthesisDuel = duel<Match, Color, PlayerMove>({
  rules: psynthesisRules,
  plays: { schema: playerMoveSchema, apply: applyMove },
  look: psynthesisLook,
  touch: {},
  pitch: words.pitch,
  description: words.command.description,
  lesson,
  addOptions,
  subcommands,
  computer: {
    levels: LEVELS,
    defaultLevel: DEFAULTS.level,
    slowLevels: ['hard'],
    async play(match, level, seed, asker) {
      const actions = await think(match, level, seed, asker);
      return isRefusal(actions) ? actions : { kind: 'finish', actions };
    },
  },
  start: ({ options }) =>
    newMatch({
      size: options.getInteger('size') ?? DEFAULTS.size,
      revolutions: options.getInteger('revolutions') ?? DEFAULTS.revolutions,
    }),
  async hint({ state, idOf, t }, asker) {
    const actions = await think(state, 'hard', 0, asker);
    return isRefusal(actions) ? actions : hintMessage(gameOf(state), actions, idOf, t);
  },
  recordHint: (match) => formatMove(advise(match)),
});
