import { SlashCommandBuilder } from '@discordjs/builders';
import { controlId, menuRow } from '../../render/controls.js';
import type { Message } from '../../render/message.js';
import { counted, mention } from '../../render/text.js';
import type { ActionCall, Caller } from '../call.js';
import type { Command, Handled, Services } from '../command.js';
import { type Reading, SECTIONS, type Section } from './sections.js';

const MEDALS = ['🥇', '🥈', '🥉'];
const CHOICES = Object.entries(SECTIONS).map(([value, { title }]) => ({ name: title, value }));

const definition = new SlashCommandBuilder()
  .setName('leaderboard')
  .setDescription('The best players here')
  .addStringOption((game) => game.setName('game').setDescription('Which ranking to show').addChoices(CHOICES));

function rowOf({ rank, line }: Reading['ranking']['top'][number]): string {
  // The backslash keeps Discord from renumbering shared ranks as a list.
  return `${MEDALS[rank - 1] ?? `${rank}\\.`} ${mention(line.id)} ${line.text}`;
}

function page(name: string, section: Section, { ranking }: Reading, userId: string): Message {
  const { top, own, size } = ranking;
  const rows = top.map(rowOf);
  const unranked = size === 0 ? 'Nobody is ranked' : `${mention(userId)} is not ranked`;
  if (!own) rows.push(`${unranked} here. \`${section.wayIn}\` is the way in.`);
  else if (!top.some(({ line }) => line.id === userId)) rows.push('⋮', rowOf(own));
  const options = CHOICES.map(({ name: label, value }) => ({ label, value, default: value === name }));
  const content = [`### Leaderboard: ${section.title}`, ...rows, `-# ${section.measure} · ${counted(size, 'player')}`];
  const menu = menuRow(controlId('leaderboard', 'show', userId), 'Another game', options);
  // Not an embed: there a phone shows the mention of a user that it has not met as a number.
  return { content: content.join('\n'), rows: [menu] };
}

export function leaderboardCommand(services: Services): Command {
  /** With no game named, it shows the first that has a ranked player. */
  async function leaderboard({ place, user }: Caller, asked: string | null | undefined): Promise<Message> {
    const named = Object.entries(SECTIONS).filter(([name]) => name === asked);
    const empty: Message[] = [];
    for (const [name, section] of named.length > 0 ? named : Object.entries(SECTIONS)) {
      const reading = await section.read(services, place.scope, user.id);
      const message = page(name, section, reading, user.id);
      if (reading.ranking.size > 0) return message;
      empty.push(message);
    }
    return empty[0] ?? {};
  }

  /** The message shows its owner's place, so anyone else gets a copy of their own. */
  async function show(call: ActionCall): Handled {
    const [owner = call.user.id] = call.args;
    const message = await leaderboard(call, call.values[0]);
    return owner === call.user.id ? call.replace(message) : call.tell(message);
  }

  return {
    definition,
    routes: {
      leaderboard: {
        visibility: 'public',
        run: async (call) => call.post(await leaderboard(call, call.options.getString('game'))),
      },
    },
    actions: { show },
  };
}
