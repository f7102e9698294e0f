import {
  actionsOf,
  finishTurn,
  type Game,
  gameOf,
  type Match,
  type Phase,
  parseTurn,
  passIdleTurns,
  passTurn,
  takeActions,
  undo,
} from '../../games/psynthesis/index.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { parseChoice } from '../../render/psynthesis/choice.js';
import { Thinker } from '../../tables/psynthesis/thinker.js';
import type { ActionCall, Options, SlashCall, Typing } from '../call.js';
import type { Choice, Command, Handled, Services, SlashRoute } from '../command.js';
import { lifeCycle } from '../duel/life-cycle.js';
import { pressedOf } from '../duel/referee.js';
import { definitionOf } from './definition.js';
import { psynthesisGame } from './game.js';
import { RULES } from './rules.js';
import { actionSuggestions, moveSuggestions } from './suggestions.js';
import { activate, actOnCell, plant, playText, typedText } from './typed.js';

type Change = (match: Match) => Match | Refusal;

const UNKNOWN_CHOICE = refuse('unknown-choice', 'That is not one of the choices. `/psynthesis board` shows them.');

/** Nobody is left with a turn in which they can do nothing. */
function skippingIdleTurns(change: Change): Change {
  return (match) => {
    const changed = change(match);
    return isRefusal(changed) ? changed : passIdleTurns(changed);
  };
}

function followHint(match: Match, turn: string): Match | Refusal {
  const moves = parseTurn(turn, gameOf(match).phase, match.start.size);
  return isRefusal(moves) ? moves : finishTurn(match, moves.flatMap(actionsOf));
}

export function psynthesisCommand(services: Services): Command {
  const thinker = new Thinker(services.log);
  const game = psynthesisGame(thinker);
  const { referee, routes, actions, guide } = lifeCycle(services, game);

  const typed = (call: SlashCall, change: Change): Handled => referee.play(call, undefined, skippingIdleTurns(change));
  const pressed = (call: ActionCall, change: Change): Handled =>
    referee.play(call, pressedOf(call), skippingIdleTurns(change));

  function suggesting(suggestions: (game: Game, typing: Typing) => Choice[]): (typing: Typing) => Promise<Choice[]> {
    return async (typing) => {
      const seat = await referee.peek(typing);
      return seat?.isOnTurn ? suggestions(gameOf(seat.state), typing) : [];
    };
  }

  function actionRoute(kind: Phase, act: (match: Match, options: Options) => Match | Refusal): SlashRoute {
    return {
      visibility: 'public',
      run: (call) => typed(call, (match) => act(match, call.options)),
      suggest: suggesting((position, typing) => actionSuggestions(position, kind, typing)),
    };
  }

  /** As moves, `end` and `surrender` are the commands of those names, so that `end` still needs agreement. */
  function move(call: SlashCall): Handled {
    const text = typedText(call.options, 'move');
    const word = text.replaceAll(';', '').trim().toLowerCase();
    const ending = word === 'end' || word === 'surrender' ? routes[word] : undefined;
    return ending ? ending.run(call) : typed(call, (match) => playText(match, text));
  }

  /** A menu's choice is its value, and a button's is in its id. */
  async function choose(call: ActionCall): Handled {
    const code = call.values[0] ?? pressedOf(call).args[0] ?? '';
    const choice = parseChoice(code);
    if (!choice) return UNKNOWN_CHOICE;
    if (choice.kind === 'browse') return referee.browse(call, pressedOf(call), code);
    return pressed(call, (match) => takeActions(match, [choice]));
  }

  return {
    definition: definitionOf(game),
    routes: {
      ...routes,
      move: {
        visibility: 'public',
        run: move,
        suggest: suggesting((position, { text }) => moveSuggestions(position, text)),
      },
      prepare: actionRoute('prepare', (match, options) => actOnCell(match, options, 'prepare')),
      activate: actionRoute('activate', activate),
      plant: actionRoute('plant', plant),
      grow: actionRoute('grow', (match, options) => actOnCell(match, options, 'grow')),
      done: { visibility: 'public', run: (call) => typed(call, passTurn) },
      undo: { visibility: 'public', run: (call) => typed(call, undo) },
    },
    actions: {
      ...actions,
      choose,
      done: (call) => pressed(call, passTurn),
      undo: (call) => pressed(call, undo),
      follow: (call) =>
        referee.playAside(
          call,
          skippingIdleTurns((match) => followHint(match, pressedOf(call).args[0] ?? '')),
        ),
    },
    game: { ...guide, pitch: 'Grow trees in the circling sun, shade your rival, and harvest.', rules: () => RULES },
    async close() {
      referee.close();
      await thinker.close();
    },
  };
}
