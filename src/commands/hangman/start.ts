// Starts the channel's game, from the themes, from a server's list or from a form.
import { parseStartOptions, type StartOptions } from '../../games/hangman/start-options.js';
import { words } from '../../games/hangman/words.js';
import {
  ANSWERED,
  askedLanguage,
  type Call,
  type Choice,
  dealFromList,
  type Handled,
  isRefusal,
  LIST_GONE,
  listNamed,
  refuse,
  roomOf,
  type SlashCall,
  suggestLanguages,
  suggestLists,
  type Typing,
} from '../../kit.js';
import { bundledLanguages } from './bundled.js';
import { channelMode } from './modes.js';
import { openTable, showRunning } from './open-table.js';
import { askForSecrets } from './secrets.js';

async function startFromList(call: Call, options: StartOptions, id: string): Handled {
  // Dealing uses a list's words up, so a running game is looked for first.
  const [running] = await roomOf(call, channelMode).running();
  if (running) return showRunning(call, running);
  const dealt = await dealFromList(call.services, call.place.scope, id, options.count * (options.rounds ?? 1));
  if (!dealt) return LIST_GONE;
  const { name, language } = dealt.list;
  await openTable(call, options, { entries: dealt.hand, language: options.language ?? language, list: { id, name } });
  return ANSWERED;
}

export async function start(call: Call, options: StartOptions): Handled {
  if (options.custom) return askForSecrets(call, options);
  if (options.list) return startFromList(call, options, options.list);
  const languages = bundledLanguages();
  if (options.language && !languages.includes(options.language))
    return refuse('no-such-words', words.start.noWords, { languages: { languages } });
  await openTable(call, options);
  return ANSWERED;
}

export async function startAsTyped(call: SlashCall): Handled {
  const { options } = call;
  const [isCustom, name, theme] = [options.getBoolean('custom'), options.getString('list'), options.getString('theme')];
  if (name && (isCustom || theme)) return refuse('two-sources', words.start.twoSources);
  const rounds = options.getInteger('rounds') ?? 1;
  if (isCustom && rounds > 1) return refuse('custom-rounds', words.contest.notCustom);
  const language = askedLanguage(call, options);
  if (isRefusal(language)) return language;
  const list = name ? await listNamed(call, name) : undefined;
  if (isRefusal(list)) return list;
  const count = isCustom ? 'custom' : options.getInteger('words');
  const [players, style] = [options.getString('players'), options.getString('style')];
  const args = [count, options.getInteger('lives'), players, theme, style, language, list?.id, rounds];
  return start(call, parseStartOptions(args));
}

export async function suggestForStart(typing: Typing): Promise<Choice[]> {
  return typing.option === 'list' ? suggestLists(typing) : suggestLanguages(typing);
}
