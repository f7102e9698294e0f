import { InteractionContextType, type RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import { words as common } from '../../games/common-words.js';
import { words } from '../../games/tournament/words.js';
import type { Language } from '../../games/words.js';
import type { AnyDuelMode } from '../duel/game.js';
import { CLOCKS } from '../duel/setup.js';
import { choiceOption, namedChoices, slashCommand, stringOption, styleOption, subcommand } from '../options.js';
import { LONGEST_DESCRIPTION, settingsOf } from './settings.js';

export const LONGEST_NAME = 40;

const { command } = words;

export function definitionOf(
  duels: readonly AnyDuelMode[],
  t: Language,
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const games = duels.map(({ name, title }) => ({ name: t(title), value: name }));
  const clockName = (clock: string): string => t(common.duel.command.clockChoice, { clock });
  const create = subcommand('create', t(command.create))
    .addStringOption(stringOption('game', t(command.game)).setRequired(true).addChoices(games))
    .addStringOption(stringOption('format', t(command.format)).addChoices(namedChoices(command.formatChoice, t)))
    .addStringOption(choiceOption('clock', t(command.clock), [...CLOCKS.keys()], clockName))
    .addStringOption(stringOption('name', t(command.name)).setMaxLength(LONGEST_NAME))
    .addStringOption(styleOption(t))
    .toJSON();
  const settings = settingsOf(duels, t).map(({ option, duels: own }) => {
    const description = t(command.setting, {
      games: { and: own.map(({ title }) => title) },
      setting: option.description,
    });
    return {
      ...option,
      required: false,
      autocomplete: undefined,
      description: description.length <= LONGEST_DESCRIPTION ? description : option.description,
    };
  });
  const { options = [], ...definition } = slashCommand('tournament', t(command.description), [
    subcommand('join', t(command.join)),
    subcommand('leave', t(command.leave)),
    subcommand('start', t(command.start)),
    subcommand('board', t(command.board)).addStringOption(styleOption(t)),
    subcommand('cancel', t(command.cancel)),
  ])
    .setContexts(InteractionContextType.Guild)
    .toJSON();
  return { ...definition, options: [{ ...create, options: [...(create.options ?? []), ...settings] }, ...options] };
}
