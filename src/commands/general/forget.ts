import { words } from '../../games/common-words.js';
import { words as dayWords } from '../../games/day/words.js';
import { button, buttonRows, controlId } from '../../render/controls.js';
import type { Message } from '../../render/message.js';
import { guarded } from '../../tables/context.js';
import { forgetPlayer } from '../../tables/erasure.js';
import { guildOf } from '../../tables/place.js';
import { glanceAtServerSettings } from '../../tables/server-settings.js';
import { isKeptOff } from '../../tables/standings/kept-off.js';
import type { ActionCall, Caller, Handled, SlashCall } from '../call.js';
import { type Command, inPrivate } from '../command.js';
import { slashCommand } from '../options.js';
import { askToRemove, removalActions } from '../standings/removal.js';

const { forget } = words;
/** Room for the rest of the question, however many games add a line. */
const MOST_GAME_LINES = 8;

const whereIs = ({ place }: Caller): string => (guildOf(place.scope) ? 'server' : 'dm');

async function question(caller: Caller): Promise<Message> {
  const { services, place, user, t } = caller;
  const settings = await glanceAtServerSettings(services, place.scope);
  const keptOff = settings && isKeptOff(settings, place.scope, user.id) ? [dayWords.removal.stays] : [];
  const ofGames = services.games.flatMap(({ onceForgotten }) => onceForgotten ?? []).slice(0, MOST_GAME_LINES);
  const effects = [forget.runningGames, ...ofGames, forget.dayLimits, ...keptOff, forget.whatStays].map(
    (effect) => `- ${t(effect)}`,
  );
  const rows = buttonRows([
    button(controlId('forget', 'erase'), t(forget.erase), 'danger'),
    button(controlId('forget', 'keep'), t(forget.keep)),
  ]);
  return { content: [t(forget.question, { where: whereIs(caller) }), ...effects].join('\n'), rows };
}

/** A player who names themselves means their own data, unless they are an admin. */
async function ask(call: SlashCall): Handled {
  const player = call.userOption('player');
  const isOwn = !player || (player.id === call.user.id && !call.isAdmin);
  return isOwn ? call.tell(await question(call)) : askToRemove(call, player);
}

async function erase(call: ActionCall): Handled {
  const { services, user, place, t } = call;
  for (const game of services.games) guarded(services, () => game.forget?.(call));
  services.site?.launches?.forget(user.id);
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
  definition: (t) =>
    slashCommand('forget', t(forget.description)).addUserOption((player) =>
      player.setName('player').setDescription(t(dayWords.removal.option)),
    ),
  routes: { forget: inPrivate(ask) },
  actions: { ...removalActions, erase, keep: (call) => call.replace(call.t(forget.kept)) },
};
