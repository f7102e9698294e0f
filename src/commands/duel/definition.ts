import type { SlashCommandBuilder, SlashCommandStringOption } from '@discordjs/builders';
import { words } from '../../games/common-words.js';
import type { Language } from '../../games/words.js';
import { givingUpIn } from '../../render/duel/parts.js';
import { choiceOption, slashCommand, stringOption, styleOption, subcommand, suggestedOption } from '../options.js';
import type { DuelGame } from './game.js';
import { CLOCKS, HOTSEAT_NAMES, NAME_LENGTH } from './setup.js';

/** The subcommand that stops a game with no winner. */
export const STOPPING = { draw: 'draw', ended: 'end' } as const;

const { command } = words.duel;

export function definitionOf<State, Side extends string>(
  game: DuelGame<State, Side, unknown>,
  t: Language,
): SlashCommandBuilder {
  const { rules, look, computer, addOptions = (start) => start } = game;
  const sideName = (side: Side): string => t(look.sideNames[side]).toLocaleLowerCase(t.tag);
  const levelName = (level: string): string => t(words.level, { level });
  const color = (description: string): SlashCommandStringOption =>
    choiceOption('color', description, rules.sides, sideName).addChoices({ name: t(command.random), value: 'random' });
  const level = t(command.level, { level: levelName(computer.defaultLevel) });
  const clock = choiceOption('clock', t(command.clock), [...CLOCKS.keys()], (clock) =>
    t(command.clockChoice, { clock }),
  );
  const challenge = subcommand('challenge', t(command.challenge))
    .addUserOption((opponent) => opponent.setName('opponent').setDescription(t(command.opponent)))
    .addStringOption(color(t(command.color)));
  const solo = subcommand('solo', t(command.solo))
    .addStringOption(choiceOption('level', level, computer.levels, levelName))
    .addStringOption(color(t(command.color)));
  const hotseat = subcommand('hotseat', t(command.hotseat));
  for (const [index, name] of HOTSEAT_NAMES.entries()) {
    const option = stringOption(name, t(command.playerName, { number: index + 1 }));
    hotseat.addStringOption(option.setMinLength(NAME_LENGTH.least).setMaxLength(NAME_LENGTH.most));
  }
  hotseat.addStringOption(color(t(command.playerOneColor, { side: sideName(rules.sides[0]) })));
  const showing = [
    addOptions(challenge, t).addStringOption(clock),
    addOptions(solo, t),
    addOptions(hotseat, t),
    subcommand('board', t(command.board)),
  ];
  const own = game.subcommands?.(t) ?? [];
  const move = subcommand('move', t(command.move)).addStringOption(suggestedOption('move', t(command.moveOption)));
  return slashCommand(rules.name, t(game.description ?? game.pitch), [
    ...showing.map((each) => each.addStringOption(styleOption(t))),
    subcommand('hint', t(command.hint)),
    subcommand(givingUpIn(look), t(command.giveUp)),
    subcommand(STOPPING[rules.noWinner], t(words.duel.stopping[rules.noWinner].description)),
    subcommand('claim', t(command.claim)),
    subcommand('export', t(command.export)),
    ...(own.some(({ name }) => name === 'move') ? own : [move, ...own]),
  ]);
}
