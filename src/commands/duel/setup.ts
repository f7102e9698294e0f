// From a starting command's options to a table's setup.
import { DAY, HOUR, MINUTE } from '../../clock.js';
import { below, pick } from '../../games/random.js';
import { type Refusal, refuse } from '../../games/refusal.js';
import type { Setup } from '../../tables/duel/seats.js';
import type { Seating } from '../../tables/duel/table.js';
import { readServerSettings } from '../../tables/server-settings.js';
import { STYLES } from '../../tables/table.js';
import type { Caller, SlashCall } from '../call.js';
import { oneOf } from '../options.js';
import type { Asked } from './game.js';
import type { Referee } from './referee.js';

export const CLOCKS: ReadonlyMap<string, number> = new Map([
  ['5m', 5 * MINUTE],
  ['1h', HOUR],
  ['1d', DAY],
  ['3d', 3 * DAY],
]);
export const NAME_LENGTH = { least: 2, most: 15 } as const;
export const HOTSEAT_NAMES = ['player1', 'player2'] as const;

/** Who sits opposite the caller, and the names that this brings. */
export interface Company {
  readonly seating: Seating;
  readonly names: Readonly<Record<string, string>>;
}

export function newSeed({ services }: Pick<Referee<unknown, string>, 'services'>): number {
  return below(2 ** 31, services.random);
}

export function computerCompany<State, Side extends string>(referee: Referee<State, Side>, options: Asked): Company {
  const { levels, defaultLevel } = referee.game.computer;
  const level = oneOf(levels, options.getString('level')) ?? defaultLevel;
  return { seating: { mode: 'solo', level, seed: newSeed(referee) }, names: {} };
}

export function challengeCompany<State, Side extends string>(
  referee: Referee<State, Side>,
  call: SlashCall,
): Company | Refusal {
  const { name } = referee.game.kind;
  const guest = call.userOption('opponent');
  if (guest?.id === call.botId) return computerCompany(referee, call.options);
  if (guest?.id === call.user.id) {
    return refuse('yourself', `You cannot challenge yourself. \`/${name} hotseat\` lets you play both sides.`);
  }
  if (guest?.isBot) return refuse('other-bot', `Other bots cannot play. \`/${name} solo\` is a game against this one.`);
  const clock = CLOCKS.get(call.options.getString('clock') ?? '') ?? DAY;
  return {
    seating: { mode: 'challenge', guest: guest?.id ?? null, clock },
    names: guest ? { [guest.id]: guest.name } : {},
  };
}

/** Whether a hot-seat name may be shown, wherever it comes from. */
export function isFitName(name: string): boolean {
  const { length } = [...name];
  const isVisible = /[^\s\p{C}\p{Default_Ignorable_Code_Point}]/u.test(name);
  return isVisible && length >= NAME_LENGTH.least && length <= NAME_LENGTH.most;
}

export async function hotseatCompany<State, Side extends string>(
  referee: Referee<State, Side>,
  { place, options }: SlashCall,
): Promise<Company | Refusal> {
  const given = HOTSEAT_NAMES.flatMap((key) => {
    const name = options.getString(key)?.replace(/\s+/g, ' ').trim();
    return name === undefined ? [] : [[key, name] as const];
  });
  if (given.length > 0 && !(await readServerSettings(referee.services, place.scope)).customNames) {
    return refuse('names-off', 'Custom names are switched off here. Leave out `player1` and `player2` to play.');
  }
  const { least, most } = NAME_LENGTH;
  const unfit = given.find(([, name]) => !isFitName(name));
  if (unfit) return refuse('bad-name', `\`${unfit[0]}\` needs a name of ${least} to ${most} visible characters.`);
  return { seating: { mode: 'hotseat' }, names: Object.fromEntries(given) };
}

/** Settles all that was left to chance, so that a challenge can show it. */
export async function setupOf<State, Side extends string>(
  { services, game }: Referee<State, Side>,
  { user, place }: Caller,
  options: Asked,
  { seating, names }: Company,
): Promise<Setup<State, Side>> {
  const { sides } = game.kind.rules;
  const { random } = services;
  const color = options.getString('color');
  const isPlayerOne = seating.mode === 'hotseat' && color === null;
  const hostSide = isPlayerOne ? sides[0] : (oneOf(sides, color) ?? pick(sides, random));
  return {
    host: user.id,
    hostSide,
    seating,
    state: game.start({ options, mode: seating.mode, hostSide, random }),
    style:
      oneOf(STYLES, options.getString('style')) ?? (await readServerSettings(services, place.scope)).style ?? 'image',
    names: { ...names, [user.id]: user.name },
    rematchOf: null,
  };
}
