import { type Game, play, playFromTo } from '../../games/felli/index.js';
import type { Refusal } from '../../games/refusal.js';
import { LESSON } from '../../render/felli/lesson.js';
import type { SlashCall, Typing } from '../call.js';
import type { Choice, Command, Handled, Services } from '../command.js';
import { dailyRoutine } from '../daily.js';
import { lifeCycle } from '../duel/life-cycle.js';
import { pressedOf } from '../duel/referee.js';
import { dailyPuzzle } from './daily.js';
import { definition } from './definition.js';
import { felli } from './game.js';
import { reviewing } from './review.js';
import { suggestions } from './suggestions.js';

export function felliCommand(services: Services): Command {
  const duels = lifeCycle(services, felli);
  const { referee } = duels;
  const review = reviewing(duels);
  const puzzle = dailyPuzzle(services);
  const daily = dailyRoutine(services, puzzle);

  /** A typed move goes to the caller's table or, if they have none here, to their unfinished daily puzzle. */
  async function typedMove(call: SlashCall): Handled {
    const { options, place, user } = call;
    const move = (game: Game): Game | Refusal =>
      playFromTo(game, options.getString('from') ?? '', options.getString('to') ?? '');
    const answer = await referee.play(call, undefined, move);
    const unfinished = answer === referee.noGame && (await puzzle.dailies.peek(place.scope, user.id));
    return unfinished ? puzzle.play(call, unfinished, move) : answer;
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
      ...duels.routes,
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
