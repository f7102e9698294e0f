import { words } from '../games/common-words.js';
import { button, buttonRows, controlId } from '../render/controls.js';
import type { Message } from '../render/message.js';
import { guarded } from '../tables/context.js';
import { forgetPlayer } from '../tables/erasure.js';
import { guildOf } from '../tables/place.js';
import type { ActionCall, Caller, Handled } from './call.js';
import { type Command, inPrivate } from './command.js';
import { slashCommand } from './options.js';

const { forget } = words;
/** Room for the rest of the question, however many games add a line. */
const MOST_GAME_LINES = 8;

const whereIs = ({ place }: Caller): string => (guildOf(place.scope) ? 'server' : 'dm');

function question(caller: Caller): Message {
  const { services, t } = caller;
  const ofGames = services.games.flatMap(({ onceForgotten }) => onceForgotten ?? []).slice(0, MOST_GAME_LINES);
  const effects = [forget.runningGames, ...ofGames, forget.dayLimits, forget.whatStays].map(
    (effect) => `- ${t(effect)}`,
  );
  const rows = buttonRows([
    button(controlId('forget', 'erase'), t(forget.erase), 'danger'),
    button(controlId('forget', 'keep'), t(forget.keep)),
  ]);
  return { content: [t(forget.question, { where: whereIs(caller) }), ...effects].join('\n'), rows };
}

async function erase(call: ActionCall): Handled {
  const { services, user, place, t } = call;
  for (const game of services.games) guarded(services, () => game.forget?.(call));
  const erasure = await forgetPlayer(services.tables, user.id, place.scope).catch((err: unknown) =>
    services.log.error({ err }, 'An erasure did not finish'),
  );
  // The usual apology would say that nothing was changed.
  if (!erasure) return call.tell(t(forget.storeFailed));
  return erasure.isComplete
    ? call.replace(t(forget.erased, { where: whereIs(call) }))
    : call.tell(t(forget.newerSkipped));
}

export const forgetCommand: Command = {
  name: 'forget',
  definition: (t) => slashCommand('forget', t(forget.description)),
  routes: { forget: inPrivate((call) => call.tell(question(call))) },
  actions: { erase, keep: (call) => call.replace(call.t(forget.kept)) },
};
