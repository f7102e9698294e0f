import {
  acceptsDraw,
  afterMove,
  chooseMove,
  type Game,
  hintFor,
  LEVELS,
  opponentOf,
  type Side,
  type Solution,
  startGame,
  VARIANTS,
} from '../../games/felli/index.js';
import { pick, seededRandom } from '../../games/random.js';
import { felliLook, hintMessage } from '../../render/felli/look.js';
import { solutionOf } from '../../tables/felli/solution.js';
import { felliTables } from '../../tables/felli/table.js';
import type { DuelGame } from '../duel/game.js';
import { oneOf } from '../options.js';

export const FIRST_CHOICES = ['me', 'opponent'] as const;
const DEFAULT_LEVEL = 'medium';

export const solutionFor = ({ settings }: Game): Solution => solutionOf(settings.variant);

export const felli: DuelGame<Game, Side> = {
  kind: felliTables,
  look: felliLook,
  computer: {
    levels: LEVELS,
    defaultLevel: DEFAULT_LEVEL,
    slowLevels: [],
    play: (game, level, seed) =>
      afterMove(game, chooseMove(game, oneOf(LEVELS, level) ?? DEFAULT_LEVEL, solutionFor(game), seededRandom(seed))),
    agrees: (game, side) => acceptsDraw(game, side, solutionFor(game)),
  },
  start({ options, mode, hostSide, random }) {
    const asked = options.getString('first') ?? (mode === 'hotseat' ? 'me' : 'random');
    const first = oneOf(FIRST_CHOICES, asked) ?? pick(FIRST_CHOICES, random);
    const variant = oneOf(VARIANTS, options.getString('variant')) ?? 'simple';
    return startGame({ variant, first: first === 'me' ? hostSide : opponentOf(hostSide) });
  },
  hint({ state }, style) {
    const best = hintFor(state, solutionFor(state));
    return best ? hintMessage(state, best, style) : 'The game is over.';
  },
};
