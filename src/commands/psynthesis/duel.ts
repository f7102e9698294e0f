import { HARD_WORK } from '../../games/psynthesis/computer/levels.js';
import {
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
import { duel, isRefusal, oneOf } from '../../kit.js';
import { hintMessage } from '../../render/psynthesis/hint.js';
import { lesson } from '../../render/psynthesis/lesson.js';
import { psynthesisLook } from '../../render/psynthesis/look.js';
import { askForTurn, askForVerdict } from './computer.js';
import { addOptions, DEFAULTS, subcommands } from './definition.js';

const advise = moveAdviser('hard');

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
      const actions = await askForTurn(gameOf(match), oneOf(LEVELS, level) ?? DEFAULTS.level, seed, asker);
      return isRefusal(actions) ? actions : { kind: 'finish', actions };
    },
  },
  start: ({ options }) =>
    newMatch({
      size: options.getInteger('size') ?? DEFAULTS.size,
      revolutions: options.getInteger('revolutions') ?? DEFAULTS.revolutions,
    }),
  async hint({ state, idOf, t }, asker) {
    const game = gameOf(state);
    const verdict = await askForVerdict(game, HARD_WORK, asker);
    return isRefusal(verdict) ? verdict : hintMessage(game, verdict, idOf, t);
  },
  recordHint: (match) => formatMove(advise(match)),
});
