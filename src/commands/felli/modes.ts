import { dailyRules } from '../../games/felli/daily.js';
import { type TypedMove, typedMoveSchema } from '../../games/felli/duel.js';
import {
  ALL_VARIANTS,
  felliRules,
  type Game,
  opponentOf,
  playFromTo,
  type Side,
  startGame,
} from '../../games/felli/index.js';
import { words } from '../../games/felli/words.js';
import { daily, duel, isRefusal, oneOf, pick } from '../../kit.js';
import { puzzleBoard, puzzleShare } from '../../render/felli/daily-board.js';
import { lesson } from '../../render/felli/lesson.js';
import { felliLook, hintMessage } from '../../render/felli/look.js';
import { adviceFor, felliComputer } from './computer.js';
import { addOptions, subcommands } from './definition.js';
import { puzzleBook, solutionFor, verdictsOf } from './solution.js';

const FIRST_CHOICES = ['me', 'opponent'] as const;

export const felliDuel = duel<Game, Side, TypedMove>({
  rules: felliRules,
  // Version 2 adds `promotion`, which a release that reads version 1 would take for damage.
  version: 2,
  migrations: { 1: (game) => game },
  plays: { schema: typedMoveSchema, apply: (game, { from, to }) => playFromTo(game, from, to) },
  // `forced` is a proven win for whoever starts.
  ranks: ({ settings }) => settings.variant !== 'forced',
  look: felliLook,
  pitch: words.pitch,
  description: words.command.description,
  lesson,
  addOptions,
  subcommands,
  computer: felliComputer,
  touch: { questions: { review: ({ state }) => ({ turns: verdictsOf(state) }) } },
  start({ options, mode, hostSide, random }) {
    const asked = options.getString('first') ?? (mode === 'hotseat' ? 'me' : 'random');
    const first = oneOf(FIRST_CHOICES, asked) ?? pick(FIRST_CHOICES, random);
    const variant = oneOf(ALL_VARIANTS, options.getString('variant')) ?? 'simple';
    return startGame({ variant, first: first === 'me' ? hostSide : opponentOf(hostSide) });
  },
  async hint({ state, style, t }, asker) {
    const best = await adviceFor(state, asker);
    if (isRefusal(best)) return best;
    return best ? hintMessage(state, best, style, t) : t(words.move.gameOver);
  },
});

export const dailyFelli = daily({
  ...dailyRules(solutionFor, puzzleBook),
  command: 'felli',
  title: words.daily.name,
  defaultStyle: 'image',
  draw: puzzleBoard,
  share: puzzleShare,
});
