// From a starting command's options to a table's setup.
import { words } from '../../games/common-words.js';
import { newSeed, type Setup } from '../../games/duel/seats.js';
import { type Seating, seatingIn } from '../../games/duel/table.js';
import { pick } from '../../games/random.js';
import { type Refusal, refuse } from '../../games/refusal.js';
import { oneOf, type Style } from '../../games/table.js';
import { DAY, HOUR, MINUTE } from '../../games/time.js';
import { isVisible } from '../../render/text.js';
import { readServerSettings } from '../../tables/server-settings.js';
import type { Caller, Options, SlashCall } from '../call.js';
import { askedStyle } from '../options.js';
import { displayFor } from '../play-move.js';
import type { DuelGame } from './game.js';

export const CLOCKS: ReadonlyMap<string, number> = new Map([
  ['5m', 5 * MINUTE],
  ['1h', HOUR],
  ['1d', DAY],
  ['3d', 3 * DAY],
]);
export const NAME_LENGTH = { least: 2, most: 15 } as const;
export const HOTSEAT_NAMES = ['player1', 'player2'] as const;

const { refusal } = words.duel;

/** Who sits opposite the caller, and the names that this brings. */
export interface Opponent {
  readonly seating: Seating;
  readonly names: Readonly<Record<string, string>>;
}

type AnyDuelGame = DuelGame<unknown, string, unknown>;

export function computerOpponent({ services }: Caller, { computer }: AnyDuelGame, options: Options): Opponent {
  const level = oneOf(computer.levels, options.getString('level')) ?? computer.defaultLevel;
  return { seating: { mode: 'solo', level, seed: newSeed(services.random) }, names: {} };
}

export function challengedOpponent(call: SlashCall, game: AnyDuelGame): Opponent | Refusal {
  const command = game.rules.name;
  const guest = call.userOption('opponent');
  if (guest?.id === call.botId) return computerOpponent(call, game, call.options);
  if (guest?.id === call.user.id) return refuse('yourself', refusal.yourself, { command });
  if (guest?.isBot) return refuse('other-bot', refusal.otherBot, { command });
  if (call.isAlone) return refuse('alone', refusal.alone, { command });
  const clock = CLOCKS.get(call.options.getString('clock') ?? '') ?? DAY;
  return {
    seating: { mode: 'challenge', guest: guest?.id ?? null, clock },
    names: guest ? { [guest.id]: guest.name } : {},
  };
}

/** Whether a hot-seat name may be shown, wherever it comes from. */
export function isValidName(name: string): boolean {
  const { length } = [...name];
  return isVisible(name) && length >= NAME_LENGTH.least && length <= NAME_LENGTH.most;
}

export async function allowsNames({ services, place }: Caller): Promise<boolean> {
  return (await readServerSettings(services, place.scope)).customNames;
}

export async function hotseatOpponent(call: SlashCall): Promise<Opponent | Refusal> {
  const given = HOTSEAT_NAMES.flatMap((key) => {
    const name = call.options.getString(key)?.replace(/\s+/g, ' ').trim();
    return name === undefined ? [] : [[key, name] as const];
  });
  if (given.length > 0 && !(await allowsNames(call))) return refuse('names-off', refusal.namesOff);
  const [option] = given.find(([, name]) => !isValidName(name)) ?? [];
  if (option) return refuse('bad-name', refusal.badName, { option, ...NAME_LENGTH });
  return { seating: { mode: 'hotseat' }, names: Object.fromEntries(given) };
}

/** A new table's style and language. A style that nobody asked for is noted, so that a rematch follows the server's default. */
export async function duelDisplayFor(
  caller: Caller,
  asked: Style | undefined,
): Promise<Pick<Setup<unknown, string>, 'style' | 'defaultStyle' | 'language'>> {
  const display = await displayFor(caller, asked, 'image');
  return { ...display, defaultStyle: asked ? undefined : display.style };
}

/** Settles all that was left to chance, so that a challenge can show it. */
export async function setupOf<State, Side extends string>(
  caller: Caller,
  game: DuelGame<State, Side, unknown>,
  options: Options,
  { seating, names }: Opponent,
): Promise<Setup<State, Side>> {
  const { user } = caller;
  const { random } = caller.services;
  const { rules, start } = game;
  const color = options.getString('color');
  const isPlayerOne = seating.mode === 'hotseat' && color === null;
  const hostSide = isPlayerOne ? rules.sides[0] : (oneOf(rules.sides, color) ?? pick(rules.sides, random));
  const state = start
    ? start({ options, mode: seating.mode, hostSide, random })
    : rules.start(rules.settingsSchema.parse({}));
  return {
    host: user.id,
    hostSide,
    seating: seatingIn(game, state, seating),
    state,
    ...(await duelDisplayFor(caller, askedStyle(options))),
    names: { ...names, [user.id]: user.name },
    rematchOf: null,
  };
}
