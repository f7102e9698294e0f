import { SlashCommandBuilder } from '@discordjs/builders';
import { button, buttonRows, controlId } from '../render/controls.js';
import type { Message } from '../render/message.js';
import { forgetPlayer } from '../tables/keepers.js';
import { guildOf } from '../tables/place.js';
import type { ActionCall, Caller } from './call.js';
import type { Command, Handled, Services } from './command.js';

const definition = new SlashCommandBuilder().setName('forget').setDescription('Erase your data in this server or DM');

const TABLE_GONE = '-# This game has ended with no result: a player has left.';

const STORE_FAILED = "The bot's storage failed, so only part of your data may be erased. Press the button again.";
const NEWER_SKIPPED =
  'Your data is erased, except for any that a newer version of the bot saved. ' +
  "Ask the bot's operator to upgrade, and then use `/forget` again.";

const here = ({ place }: Caller): string => (guildOf(place.scope) ? 'in this server' : 'in this DM');

function question(caller: Caller): Message {
  const lines = [
    `**Erase your data ${here(caller)}?** Your results, ratings, streaks, best runs and finished games go for good.`,
    '- Your running duels, runs and puzzles end with no result, for an opponent too.',
    '- A hangman game goes on without you, unless you typed its words or play it alone.',
    '- Messages that are already posted stay. So does your data in other servers and DMs.',
  ];
  const rows = buttonRows([
    button(controlId('forget', 'erase'), 'Erase my data', 'danger'),
    button(controlId('forget', 'keep'), 'Keep it'),
  ]);
  return { content: lines.join('\n'), rows };
}

export function forgetCommand(services: Services, others: readonly Command[]): Command {
  async function erase(call: ActionCall): Handled {
    const ended: string[] = [];
    for (const command of others) command.forget?.(call);
    try {
      const isComplete = await forgetPlayer(services, call.user.id, call.place.scope, (tables) =>
        ended.push(...tables),
      );
      if (!isComplete) return call.tell(NEWER_SKIPPED);
    } catch (err) {
      // The usual apology would say that nothing was changed.
      services.log.error({ err }, 'An erasure did not finish');
      return call.tell(STORE_FAILED);
    } finally {
      // Or an opponent would go on waiting for a move.
      await Promise.all(ended.map((id) => call.retireBoard(id, TABLE_GONE)));
    }
    return call.replace(`Your data ${here(call)} is erased.`);
  }

  return {
    definition,
    routes: { forget: { visibility: 'private', run: (call) => call.tell(question(call)) } },
    actions: { erase, keep: (call) => call.replace('Nothing was erased.') },
  };
}
