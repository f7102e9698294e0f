// `/words`: a server's own word lists, for the games that play from them.
import { InteractionContextType } from 'discord.js';
import { words } from '../../games/lists/words.js';
import { isRefusal, refuse } from '../../games/refusal.js';
import { buttonRows, controlId } from '../../render/controls.js';
import { entriesPage, listsOverview, withListFile } from '../../render/lists/listing.js';
import type { Message } from '../../render/message.js';
import { plain } from '../../render/text.js';
import { entriesOf, listsOf, MOST_LISTS, pruneLists, type WordList } from '../../tables/word-lists.js';
import type { ActionCall, Call, Handled, SlashCall, Typing } from '../call.js';
import type { Choice, Command, SlashRoute } from '../command.js';
import { suggestLanguages } from '../languages.js';
import { slashCommand, stringOption, subcommand, suggestedOption } from '../options.js';
import { pageOf } from '../paging.js';
import { add, addActions, LONGEST_NAME } from './add.js';
import { LIST_GONE, listNamed, suggestLists } from './choosing.js';

const { command } = words;
const ENTRIES_A_PAGE = 10;

/** Discord can hide a command from those who lack two permissions, but not from those who lack both. */
function forStaff<Asked extends Call>(handler: (call: Asked) => Handled): (call: Asked) => Handled {
  return async (call) => (call.isAdmin || call.user.isModerator ? handler(call) : refuse('not-staff', words.staffOnly));
}

async function suggest(typing: Typing): Promise<Choice[]> {
  return typing.option === 'language' ? suggestLanguages(typing) : suggestLists(typing);
}

const route = (run: SlashRoute['run']): SlashRoute => ({ visibility: 'private', run: forStaff(run), suggest });

function withList(action: (call: SlashCall, list: WordList) => Handled): SlashRoute {
  return route(async (call) => {
    const list = await listNamed(call, call.options.getString('name') ?? '');
    return isRefusal(list) ? list : action(call, list);
  });
}

async function page({ services, place, t, canAttach }: Call, list: WordList, asked: unknown): Promise<Message> {
  const entries = await entriesOf(services, place.scope, list.id);
  const paged = pageOf(entries, ENTRIES_A_PAGE, asked, (number) => controlId('words', 'page', list.id, number), t);
  const message = { embeds: [entriesPage(list, paged.shown, paged.first, t)], rows: buttonRows(paged.buttons) };
  return canAttach && paged.page === 0 ? withListFile(message, entries) : message;
}

async function turnPage(call: ActionCall): Handled {
  const list = (await listsOf(call.services, call.place.scope)).find(({ id }) => id === call.args[0]);
  return list ? call.replace(await page(call, list, call.args[1])) : LIST_GONE;
}

/** The answer carries the list, so that a slip can be undone. */
async function remove({ services, place, t, tell, canAttach }: SlashCall, list: WordList): Handled {
  const entries = await entriesOf(services, place.scope, list.id);
  await pruneLists(services, place.scope, list.id);
  const message = { content: t(words.removed, { name: plain(list.name), count: list.count }) };
  return tell(canAttach ? withListFile(message, entries) : message);
}

export const wordsCommand: Command = {
  name: 'words',
  definition: (t) =>
    slashCommand('words', t(command.description), [
      subcommand('add', t(command.add))
        .addStringOption(stringOption('name', t(command.newName)).setRequired(true).setMaxLength(LONGEST_NAME))
        .addAttachmentOption((file) => file.setName('file').setDescription(t(command.file)))
        .addStringOption(stringOption('language', t(command.language)).setAutocomplete(true)),
      subcommand('list', t(command.list)),
      subcommand('show', t(command.show)).addStringOption(suggestedOption('name', t(command.name))),
      subcommand('remove', t(command.remove)).addStringOption(suggestedOption('name', t(command.name))),
    ]).setContexts(InteractionContextType.Guild),
  routes: {
    add: route(add),
    list: route(async ({ services, place, t, tell }) =>
      tell(listsOverview(await listsOf(services, place.scope), MOST_LISTS, t)),
    ),
    show: withList(async (call, list) => call.tell(await page(call, list, 0))),
    remove: withList(remove),
  },
  actions: Object.fromEntries(
    Object.entries({ ...addActions, page: turnPage }).map(([name, action]) => [name, forStaff(action)]),
  ),
};
