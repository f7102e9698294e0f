import { SlashCommandBuilder } from '@discordjs/builders';
import { refuse } from '../../games/refusal.js';
import { type Panel, statsCard } from '../../render/standings/card.js';
import { plain } from '../../render/text.js';
import { readServerSettings } from '../../tables/server-settings.js';
import type { SlashCall } from '../call.js';
import type { Command, Handled, Services } from '../command.js';
import { askedStyle, styleOption } from '../options.js';
import { SECTIONS } from './sections.js';

const definition = new SlashCommandBuilder()
  .setName('stats')
  .setDescription("A player's record in each game here")
  .addUserOption((player) => player.setName('player').setDescription('Whose record (default: yours)'))
  .addStringOption(styleOption().setDescription('Show the card as a picture or as text'));

export function statsCommand(services: Services): Command {
  async function stats(call: SlashCall): Handled {
    const player = call.userOption('player') ?? call.user;
    const { scope } = call.place;
    const read = Object.values(SECTIONS).map(async (section): Promise<Panel[]> => {
      const { record, ranking } = await section.read(services, scope, player.id);
      const standing = ranking.own && `#${ranking.own.rank} of ${ranking.size}`;
      return record ? [{ ...record, title: section.title, standing }] : [];
    });
    const panels = (await Promise.all(read)).flat();
    if (panels.length === 0) {
      const who = player.id === call.user.id ? 'You have' : `**${plain(player.name)}** has`;
      return refuse('no-record', `${who} not finished a game that counts here yet. \`/help\` shows the games.`);
    }
    const style = askedStyle(call.options) ?? (await readServerSettings(services, scope)).style ?? 'image';
    return call.post(statsCard(player.name, panels, style));
  }

  return { definition, routes: { stats: { visibility: 'public', run: stats } } };
}
