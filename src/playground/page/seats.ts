import { shippedLanguages } from '../../locales.js';
import { BOT, CHANNELS, channel, dmOf, PLAYERS } from '../world.js';
import type { World } from './protocol.js';

const { general, games, thread, secondServer, userInstall, groupDm } = CHANNELS;
const noFiles = channel('no-files', { appPermissions: ['viewChannel', 'sendMessages', 'embedLinks'] });

/** Who and where the page lets you be. */
export const WORLD: World = {
  bot: BOT,
  seats: [PLAYERS.alice, PLAYERS.bob, PLAYERS.carol, PLAYERS.moderator, PLAYERS.admin].map((player) => ({
    player,
    channels: [general, thread, games, noFiles, secondServer, userInstall, dmOf(player), groupDm],
  })),
  languages: shippedLanguages().map(({ tag, discordLocales }) => ({
    locale: discordLocales.at(-1) ?? tag,
    name: new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag,
  })),
};
