import { onTestFinished, vi } from 'vitest';
import { felliDuel } from '../../../src/commands/felli/modes.js';
import { labelsOf, menusOf, textOf } from '../../../src/playground/index.js';

export const STOP = 'Stop my reminders';

/** Lets time pass, and then lets the jobs finish that this brought about. */
export async function pass({ clock, idle }, duration: number) {
  await clock.advance(duration);
  await clock.advance(0);
  await idle();
}

/** The bot is down for this long. It then does what its hints tell it to, and has not swept yet. */
export async function outage(parlor, duration = 0, meanwhile = async () => {}) {
  const { documents } = parlor.services;
  const close = documents.close.bind(documents);
  vi.spyOn(documents, 'close').mockImplementationOnce(async () => {
    await meanwhile();
    await close();
    await parlor.clock.advance(duration);
  });
  await parlor.restart();
  await pass(parlor, 0);
}

/** Every reminder in any channel, oldest first. */
export const noticesIn = ({ discord }) => discord.messages.all().filter((message) => labelsOf(message).includes(STOP));

export const pingedIn = (parlor): string[] => noticesIn(parlor).flatMap(({ pings }) => pings);

/** The requests that were made with the bot's own token, as their error code or their status. */
export const channelCalls = ({ discord }): number[] =>
  discord.calls.filter(({ kind }) => kind.startsWith('channel')).map(({ code, status }) => code ?? status);

export const linkOf = ({ channel, id }): string =>
  `https://discord.com/channels/${channel.server?.id ?? '@me'}/${channel.id}/${id}`;

export const textNow = ({ discord }, message): string => textOf(discord.latest(message));

export const keysOf = async (parlor, kind: string): Promise<string[]> =>
  [...(await parlor.stored()).keys()].filter((key) => key.startsWith(`${kind}:`));

export const forget = async (actor) => actor.press((await actor.command('forget')).message, 'Erase my data');

/** A moderator closes the channel's newest table. */
export async function closeTable(moderator) {
  const { message } = await moderator.command('tables');
  const menu = menusOf(message).at(-1);
  return moderator.select(message, menu.options[0].value, menu.custom_id);
}

/** Watches Felli's computer, which can be made to count as slow. */
export function spyOnComputer(isSlow = false) {
  const { computer } = felliDuel.mode.game;
  const { play, slowLevels } = computer;
  const spy = vi.fn(play);
  Object.assign(computer, { play: spy, slowLevels: isSlow ? computer.levels : slowLevels });
  onTestFinished(() => void Object.assign(computer, { play, slowLevels }));
  return spy;
}
