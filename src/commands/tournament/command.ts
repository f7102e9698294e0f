// `/tournament`. Each subcommand has a button that does the same, whose argument is the tournament's id.
import { ratingOf } from '../../games/duel/ledger.js';
import { isRefusal, phraseOf, refuse } from '../../games/refusal.js';
import type { Move } from '../../games/tournament/moves.js';
import { words } from '../../games/tournament/words.js';
import type { Phrase } from '../../games/words.js';
import { button, buttonRows, controlId } from '../../render/controls.js';
import type { Aim } from '../../tables/room-handle.js';
import { linesOf } from '../../tables/standings/standings.js';
import type { ActionCall, Call, Handled } from '../call.js';
import { type Action, type Command, inPrivate, inPublic, type SlashRoute } from '../command.js';
import { type AnyDuelMode, duelNamed } from '../duel/game.js';
import { hostingFault } from '../hosting.js';
import { boardOf, explain, playMove, roomOf } from '../play-move.js';
import { create } from './create.js';
import { definitionOf } from './definition.js';
import { tournamentMode as mode } from './mode.js';
import { postAgain, viewingActions } from './viewing.js';

type Handler = (call: Call, aim: Aim) => Handled;

const { done, ask } = words;

/** An admin may do here what a moderator may. */
const asStaff = <Own extends Call>(call: Own): Own => ({
  ...call,
  user: { ...call.user, isModerator: call.user.isModerator || call.isAdmin },
});

/** The tournament's one board stays where it is, and is edited. */
async function playInPrivate(call: Call, move: Move, aim: Aim, said: Phrase, answer: Call['tell']): Handled {
  const table = await roomOf(call, mode).act(call.user, move, aim);
  if (isRefusal(table)) return answer(call.t(phraseOf(table)));
  await answer(call.t(said));
  return call.refreshBoard(boardOf(call, mode, table));
}

/** A press on the board is answered by changing it. */
function play(call: Call, move: Move, aim: Aim, said: Phrase): Handled {
  return aim.id ? playMove(call, mode, move, aim) : playInPrivate(call, move, aim, said, call.tell);
}

function confirm(
  { tell, t }: Call,
  action: string,
  id: string,
  { question, yes }: Readonly<Record<'question' | 'yes', Phrase>>,
): Handled {
  const buttons = [
    button(controlId('tournament', action, id), t(yes), 'danger'),
    button(controlId('tournament', 'keep'), t(ask.keep)),
  ];
  return tell({ content: t(question), rows: buttonRows(buttons) });
}

const join: Handler = (call, aim) => play(call, { kind: 'join' }, aim, done.joined);

const leave: Handler = async (call, aim) => {
  const table = await roomOf(call, mode).check(call.user, { kind: 'leave' }, aim);
  if (isRefusal(table)) return explain(call, mode, table, aim);
  return table.phase === 'entry'
    ? play(call, { kind: 'unjoin' }, aim, done.left)
    : confirm(call, 'leave-yes', table.id, ask.leave);
};

const start: Handler = async (call, aim) => {
  const { services, place } = call;
  const table = await roomOf(call, mode).check(call.user, { kind: 'start', ratings: {}, mayOpenThreads: false }, aim);
  if (isRefusal(table)) return explain(call, mode, table, aim);
  const duel = duelNamed(services.games, table.game);
  if (!duel) return refuse('no-such-game', words.refusal.noSuchGame);
  const fault = await hostingFault(call);
  if (fault) return fault;
  const rated = (await linesOf(services, duel.ledger, place.scope)).map((line) => [line.id, ratingOf(line)] as const);
  const ratings = Object.fromEntries(rated.flatMap(([id, rating]) => (rating === undefined ? [] : [[id, rating]])));
  const mayOpenThreads = (await call.lackedPermissions())?.length === 0;
  return play(call, { kind: 'start', ratings, mayOpenThreads }, aim, done.started);
};

const askToCancel: Handler = async (call, aim) => {
  const table = await roomOf(call, mode).check(call.user, { kind: 'manage' }, aim);
  return isRefusal(table) ? explain(call, mode, table, aim) : confirm(call, 'cancel-yes', table.id, ask.cancel);
};

async function cancel(call: ActionCall, aim: Aim): Handled {
  const table = await roomOf(call, mode).check(call.user, { kind: 'manage' }, aim);
  if (!isRefusal(table)) await roomOf(call, mode).close(table.id);
  return call.replace(call.t(isRefusal(table) ? phraseOf(table) : done.cancelled));
}

const asRoute = (handler: Handler): SlashRoute => inPrivate((call) => handler(asStaff(call), {}));
const asAction =
  (handler: (call: ActionCall, aim: Aim) => Handled): Action =>
  (call) =>
    handler(asStaff(call), { id: call.args[0] ?? '' });

export function tournamentCommand(duels: readonly AnyDuelMode[]): Command {
  return {
    name: 'tournament',
    definition: (t) => ({ toJSON: () => definitionOf(duels, t) }),
    routes: {
      create: inPublic((call) => create(asStaff(call))),
      join: asRoute(join),
      leave: asRoute(leave),
      start: asRoute(start),
      cancel: asRoute(askToCancel),
      board: inPublic((call) => postAgain(asStaff(call))),
    },
    actions: {
      ...viewingActions,
      join: asAction(join),
      leave: asAction(leave),
      start: asAction(start),
      cancel: asAction(askToCancel),
      'leave-yes': asAction((call, aim) => playInPrivate(call, { kind: 'leave' }, aim, done.left, call.replace)),
      'cancel-yes': asAction(cancel),
      keep: (call) => call.replace(call.t(done.kept)),
    },
  };
}
