import { gameOf, type Match, type Phase } from '../../games/psynthesis/index.js';
import type { PlayerMove } from '../../games/psynthesis/player-move.js';
import { words } from '../../games/psynthesis/words.js';
import {
  type ActionCall,
  type Aim,
  type Call,
  type Choice,
  type Game,
  type Handled,
  inPrivate,
  inPublic,
  peekAtSeat,
  playAside,
  playMove,
  pressOf,
  refuse,
  type SlashCall,
  type SlashRoute,
  type Typing,
} from '../../kit.js';
import { parseChoice } from '../../render/psynthesis/choice.js';
import { psynthesisDuel } from './duel.js';
import { reviewLast, reviewPressed, showTurn } from './review.js';
import { actionSuggestions, moveSuggestions } from './suggestions.js';
import { typedMove, typedText } from './typed.js';

const { mode, routes, actions } = psynthesisDuel;
const DONE: PlayerMove = { kind: 'finish', actions: [] };
const UNDO: PlayerMove = { kind: 'undo' };

const play = (call: Call, move: PlayerMove, aim?: Aim): Handled =>
  playMove(call, mode, { kind: 'play', play: move }, aim);

function suggesting(suggestions: (match: Match, typing: Typing) => Choice[]): SlashRoute['suggest'] {
  return async (typing) => {
    const seat = await peekAtSeat(typing, mode);
    return seat?.isOnTurn ? suggestions(seat.state, typing) : [];
  };
}

function actionRoute(kind: Phase): SlashRoute {
  return inPublic(
    (call) => play(call, typedMove(kind, call.options)),
    suggesting((match, typing) => actionSuggestions(match, kind, typing)),
  );
}

/** As moves, `end` and `surrender` are the commands of those names, so that `end` still needs agreement. */
function playLine(call: SlashCall): Handled {
  const text = typedText(call.options, 'move');
  const word = text.replaceAll(';', '').trim().toLowerCase();
  const ending = word === 'end' || word === 'surrender' ? routes[word] : undefined;
  return ending ? ending.run(call) : play(call, { kind: 'line', text });
}

/** A menu's choice is its value, and a button's is in its id. */
async function choose(call: ActionCall): Handled {
  const aim = pressOf(call);
  const code = call.values[0] ?? aim.args[0] ?? '';
  const choice = parseChoice(code);
  if (!choice) return refuse('unknown-choice', words.illegal.unknownChoice);
  if (choice.kind === 'browse') return playMove(call, mode, { kind: 'look' }, aim, { focus: code });
  return play(call, { kind: 'chosen', action: choice.action, endsTurn: choice.endsTurn }, aim);
}

function followHint(call: ActionCall): Handled {
  const aim = pressOf(call);
  return playAside(call, mode, { kind: 'play', play: { kind: 'follow', text: aim.args[0] ?? '' } }, aim);
}

export default {
  ...psynthesisDuel,
  routes: {
    ...routes,
    move: inPublic(
      playLine,
      suggesting((match, { text, t }) => moveSuggestions(gameOf(match), text, t)),
    ),
    prepare: actionRoute('prepare'),
    activate: actionRoute('activate'),
    plant: actionRoute('plant'),
    grow: actionRoute('grow'),
    done: inPublic((call) => play(call, DONE)),
    undo: inPublic((call) => play(call, UNDO)),
    review: inPrivate(reviewLast),
  },
  actions: {
    ...actions,
    choose,
    done: (call) => play(call, DONE, pressOf(call)),
    undo: (call) => play(call, UNDO, pressOf(call)),
    follow: followHint,
    review: reviewPressed,
    'review-turn': showTurn,
  },
} satisfies Game;
