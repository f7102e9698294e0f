// The games that a tournament can be played in, and their own settings.
import type { APIApplicationCommandBasicOption } from 'discord.js';
import { ENGLISH, type Language } from '../../games/words.js';
import type { DuelMode } from '../duel/game.js';
import type { Game } from '../game.js';
import { subcommand } from '../options.js';

export type AnyDuel = DuelMode<unknown, string>;

/** The tournament's own options, and those that it decides for each game. */
const TAKEN = ['game', 'format', 'clock', 'name', 'style', 'color', 'first'];
/** A subcommand has at most 25 options. */
const MOST_SETTINGS = 20;

export function duelsOf(games: readonly Game[]): AnyDuel[] {
  return games.flatMap(({ modes }) => modes).filter((mode): mode is AnyDuel => 'game' in mode && 'ledger' in mode);
}

export const duelNamed = (games: readonly Game[], name: unknown): AnyDuel | undefined =>
  duelsOf(games).find((duel) => duel.name === name);

export interface Setting {
  readonly option: APIApplicationCommandBasicOption;
  readonly duels: readonly AnyDuel[];
}

const withoutWords = (option: object): string => JSON.stringify({ ...option, description: '' });

/** Games share an option that they define alike. Of two that differ, the later game does without. */
export function settingsOf(duels: readonly AnyDuel[], t: Language = ENGLISH): Setting[] {
  const all = duels.flatMap((duel) => {
    const { options = [] } = duel.game.addOptions?.(subcommand('challenge', '-'), t).toJSON() ?? {};
    return options.filter(({ name }) => !TAKEN.includes(name)).map((option) => ({ option, duel }));
  });
  return all
    .filter(({ option }, at) => all.findIndex((other) => other.option.name === option.name) === at)
    .slice(0, MOST_SETTINGS)
    .map(({ option }) => ({
      option,
      duels: all.filter((other) => withoutWords(other.option) === withoutWords(option)).map(({ duel }) => duel),
    }));
}
