// The games' own start options, which `/tournament create` takes too.
import type { APIApplicationCommandBasicOption } from 'discord.js';
import { ENGLISH, type Language } from '../../games/words.js';
import type { AnyDuelMode } from '../duel/game.js';
import { subcommand } from '../options.js';

/** The tournament's own options, and those that it decides for each game. */
const TAKEN = ['game', 'format', 'clock', 'name', 'style', 'color', 'first'];
/** A subcommand has at most 25 options. */
const MOST_SETTINGS = 20;
/** A command has at most 8,000 characters. The rest are for its own words and the names of 25 games. */
const MOST_CHARACTERS = 4000;
export const LONGEST_DESCRIPTION = 100;

export interface Setting {
  readonly option: APIApplicationCommandBasicOption;
  readonly duels: readonly AnyDuelMode[];
}

const withoutWords = (option: object): string => JSON.stringify({ ...option, description: '' });

function charactersOf(option: APIApplicationCommandBasicOption): number {
  const choices = ('choices' in option && option.choices) || [];
  return [option.name, ...choices.flatMap(({ name, value }) => [name, value])].join('').length + LONGEST_DESCRIPTION;
}

/** Games share an option that they define alike. A later game does without one that differs, or has no room. */
export function settingsOf(duels: readonly AnyDuelMode[], t: Language = ENGLISH): Setting[] {
  const all = duels.flatMap((duel) => {
    const { options = [] } = duel.game.addOptions?.(subcommand('challenge', '-'), t).toJSON() ?? {};
    return options.filter(({ name }) => !TAKEN.includes(name)).map((option) => ({ option, duel }));
  });
  const settings: Setting[] = [];
  let room = MOST_CHARACTERS;
  for (const { option } of all) {
    if (settings.some((other) => other.option.name === option.name) || charactersOf(option) > room) continue;
    room -= charactersOf(option);
    const alike = all.filter((other) => withoutWords(other.option) === withoutWords(option));
    settings.push({ option, duels: alike.map(({ duel }) => duel) });
  }
  return settings.slice(0, MOST_SETTINGS);
}
