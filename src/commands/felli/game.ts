import { words } from '../../games/felli/words.js';
import {
  type Choice,
  type Game,
  type Handled,
  inPrivate,
  inPublic,
  peekAtSeat,
  playMove,
  pressOf,
  refuse,
  type SlashCall,
  type SlashRoute,
  type Typing,
} from '../../kit.js';
import { dailyFelli, felliDuel } from './modes.js';
import { reviewLast, reviewPressed, turnPage } from './review.js';
import { suggestions } from './suggestions.js';

const { mode, routes, actions, rankings } = felliDuel;

function typedMove(call: SlashCall): Handled {
  const play = { from: call.options.getString('from') ?? '', to: call.options.getString('to') ?? '' };
  return dailyFelli.playTyped(call, { mode, move: { kind: 'play', play }, inDaily: play });
}

/** Someone in the middle of the puzzle is not told that they are not playing. */
function withPuzzleRefusal(route: SlashRoute): SlashRoute {
  return {
    ...route,
    async run(call) {
      const answer = await route.run(call);
      return answer === mode.noGame && (await dailyFelli.peek(call))
        ? refuse('no-game', words.daily.notForThePuzzle)
        : answer;
    },
  };
}

async function suggest(typing: Typing): Promise<Choice[]> {
  const table = await dailyFelli.peekTyped(typing, mode);
  if (table && 'day' in table) return suggestions(table.game, typing);
  const seat = await peekAtSeat(typing, mode);
  return seat?.isOnTurn ? suggestions(seat.state, typing) : [];
}

const game = {
  ...felliDuel,
  daily: words.daily.name,
  forget: dailyFelli.forget,
  modes: [mode, dailyFelli.mode],
  rankings: [...rankings, dailyFelli.ranking],
  routes: {
    ...Object.fromEntries(Object.entries(routes).map(([name, route]) => [name, withPuzzleRefusal(route)])),
    move: inPublic(typedMove, suggest),
    review: inPrivate(reviewLast),
    daily: dailyFelli.route,
  },
  actions: {
    ...actions,
    ...dailyFelli.actions,
    'daily-move': (call) => playMove(call, dailyFelli.mode, pressOf(call).args[0] ?? '', pressOf(call)),
    review: reviewPressed,
    'review-at': turnPage,
  },
} satisfies Game;

export default dailyFelli.beside(
  { mode, moves: ['move'], final: { resign: { kind: 'resign' }, draw: { kind: 'propose' }, hint: { kind: 'hint' } } },
  game,
);
