import {
  type Color,
  finishTurn,
  gameOf,
  LEVELS,
  type Match,
  newMatch,
  passIdleTurns,
} from '../../games/psynthesis/index.js';
import { isRefusal } from '../../games/refusal.js';
import { hintMessage } from '../../render/psynthesis/hint.js';
import { psynthesisLook } from '../../render/psynthesis/look.js';
import { psynthesisTables } from '../../tables/psynthesis/table.js';
import type { Thinker } from '../../tables/psynthesis/thinker.js';
import type { DuelGame } from '../duel/game.js';
import { oneOf } from '../options.js';

export const DEFAULTS = { size: 3, revolutions: 3, level: 'medium' } as const;

export function psynthesisGame(thinker: Thinker): DuelGame<Match, Color> {
  return {
    kind: psynthesisTables,
    look: psynthesisLook,
    computer: {
      levels: LEVELS,
      defaultLevel: DEFAULTS.level,
      slowLevels: ['hard'],
      async play(match, level, seed) {
        const actions = await thinker.think({
          game: gameOf(match),
          level: oneOf(LEVELS, level) ?? DEFAULTS.level,
          seed,
        });
        const played = isRefusal(actions) ? actions : finishTurn(match, actions);
        return isRefusal(played) ? played : passIdleTurns(played);
      },
      agrees: () => true,
    },
    start: ({ options }) =>
      newMatch({
        size: options.getInteger('size') ?? DEFAULTS.size,
        revolutions: options.getInteger('revolutions') ?? DEFAULTS.revolutions,
      }),
    async hint({ state }, _style, idOf) {
      const game = gameOf(state);
      const actions = await thinker.think({ game, level: 'hard', seed: 0 });
      return isRefusal(actions) ? actions : hintMessage(game, actions, idOf);
    },
  };
}
