import { SlashCommandBuilder } from '@discordjs/builders';
import { button, buttonRows, controlId } from '../render/controls.js';
import type { Message } from '../render/message.js';
import { forgetPlayer, RUNNING_GAMES_NOTICE } from '../tables/keepers.js';
import { guildOf } from '../tables/place.js';
import type { ActionCall, Caller } from './call.js';
import type { Command, Handled, Services } from './command.js';

const definition = new SlashCommandBuilder().setName('forget').setDescription('Erase your data in this server or DM');

const here = ({ place }: Caller): string => (guildOf(place.scope) ? 'in this server' : 'in this DM');

function question(caller: Caller): Message {
  const lines = [
    `**Erase your data ${here(caller)}?** Your results, ratings, streaks, best runs and finished games go for good.`,
    RUNNING_GAMES_NOTICE,
    'Messages that are already posted stay in the channel.',
  ];
  const rows = buttonRows([
    button(controlId('forget', 'erase'), 'Erase my data', 'danger'),
    button(controlId('forget', 'keep'), 'Keep it'),
  ]);
  return { content: lines.join('\n'), rows };
}

export function forgetCommand(services: Services): Command {
  async function erase(call: ActionCall): Handled {
    try {
      await forgetPlayer(services, call.user.id, call.place.scope);
    } catch (err) {
      // The usual apology would say that nothing was changed.
      services.log.error({ err }, 'An erasure did not finish');
      return call.tell("The bot's storage failed, so only part of your data may be erased. Press the button again.");
    }
    return call.replace(`Your data ${here(call)} is erased.`);
  }

  return {
    definition,
    routes: { forget: { visibility: 'private', run: (call) => call.tell(question(call)) } },
    actions: { erase, keep: (call) => call.replace('Nothing was erased.') },
  };
}
