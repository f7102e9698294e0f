import { type Game, play, playFromTo } from '../../games/felli/index.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { LESSON } from '../../render/felli/lesson.js';
import type { DailyFelli } from '../../tables/felli/daily.js';
import type { SlashCall, Typing } from '../call.js';
import type { Choice, Command, Handled, Services, SlashRoute } from '../command.js';
import { dailyRoutine } from '../daily.js';
import { lifeCycle } from '../duel/life-cycle.js';
import { isSeatless, pressedOf } from '../duel/referee.js';
import { dailyPuzzle } from './daily.js';
import { definition } from './definition.js';
import { felli } from './game.js';
import { reviewing } from './review.js';
import { suggestions } from './suggestions.js';

const ONLY_THE_PUZZLE = refuse(
  'no-game',
  'You sit at no table here, and that command is not for the daily puzzle. `/felli daily` brings the puzzle back.',
);

export function felliCommand(services: Services): Command {
  const duels = lifeCycle(services, felli);
  const { referee } = duels;
  const review = reviewing(duels);
  const puzzle = dailyPuzzle(services);
  const daily = dailyRoutine(services, puzzle);

  const puzzleInstead = async (answer: unknown, { place, user }: SlashCall): Promise<DailyFelli | undefined> =>
    isSeatless(answer) ? puzzle.dailies.peek(place.scope, user.id) : undefined;

  /** A typed move goes to the caller's table or, if they have none here, to their unfinished daily puzzle. */
  async function typedMove(call: SlashCall): Handled {
    const { options } = call;
    const move = (game: Game): Game | Refusal =>
      playFromTo(game, options.getString('from') ?? '', options.getString('to') ?? '');
    const answer = await referee.play(call, undefined, move);
    const unfinished = await puzzleInstead(answer, call);
    if (!unfinished) return answer;
    const played = await puzzle.play(call, unfinished, move);
    // They may have meant a game in another channel.
    return isRefusal(played) ? { ...played, message: `In your daily puzzle: ${played.message}` } : played;
  }

  /** Someone in the middle of the puzzle is not told that they are not playing. */
  function mindingThePuzzle(route: SlashRoute): SlashRoute {
    return {
      ...route,
      async run(call) {
        const answer = await route.run(call);
        return answer === referee.noGame && (await puzzleInstead(answer, call)) ? ONLY_THE_PUZZLE : answer;
      },
    };
  }

  async function suggest(typing: Typing): Promise<Choice[]> {
    const seat = await referee.peek(typing);
    if (seat) return seat.isOnTurn ? suggestions(seat.state, typing) : [];
    const unfinished = await puzzle.dailies.peek(typing.place.scope, typing.user.id);
    return unfinished ? suggestions(unfinished.game, typing) : [];
  }

  return {
    definition,
    routes: {
      ...Object.fromEntries(Object.entries(duels.routes).map(([name, route]) => [name, mindingThePuzzle(route)])),
      move: { visibility: 'public', run: typedMove, suggest },
      review: review.route,
      daily: daily.route,
    },
    actions: {
      ...duels.actions,
      ...review.actions,
      ...daily.actions,
      'daily-move': puzzle.press,
      move(call) {
        const pressed = pressedOf(call);
        return referee.play(call, pressed, (game) => play(game, pressed.args[0] ?? ''));
      },
    },
    game: {
      ...duels.guide,
      pitch: 'Jump and capture on a small board, against a friend or a computer that has solved it.',
      rules: () => LESSON,
    },
    close: async () => referee.close(),
  };
}
