// Reads what is typed in the message box, such as `/hangman guess letter:e word:2`, and suggests how it goes on.
import type { Choice, Option } from '../../src/playground/discord/commands.js';
import { OPTION } from '../../src/playground/discord/option-types.js';
import type { Usage } from '../../src/playground/driver/command-input.js';
import type { PageValues } from '../../src/playground/page/protocol.js';
import type { Player } from '../../src/playground/world.js';

interface Entry {
  option: Option;
  /** As typed, with any space after it. */
  text: string;
}

export interface Line {
  text: string;
  usage: Usage | undefined;
  entries: Entry[];
  /** Text after the command's name that belongs to no option. */
  stray: string;
}

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line, once this is accepted. */
  line: string;
}

export function readLine(text: string, usages: Usage[]): Line {
  const usage = usages.find(({ name }) => `${text.toLowerCase()} `.startsWith(`/${name} `));
  if (!usage) return { text, usage, entries: [], stray: '' };
  const names = usage.options.map(({ name }) => name).join('|');
  const rest = text.slice(usage.name.length + 1);
  const [bare = '', ...pairs] = names ? rest.split(new RegExp(` (${names}):`, 'i')) : [rest];
  const entries = pairs.flatMap((name, at) => {
    const option = at % 2 === 0 && usage.options.find((candidate) => candidate.name === name.toLowerCase());
    return option ? { option, text: pairs[at + 1] ?? '' } : [];
  });
  // As in Discord, text straight after the name goes to the first required option.
  const first = usage.options.find((option) => option.required && !entries.some((entry) => entry.option === option));
  if (first && bare.trim())
    return { text, usage, entries: [{ option: first, text: bare.slice(1) }, ...entries], stray: '' };
  return { text, usage, entries, stray: bare.trim() };
}

function fixedChoices({ type, choices = [] }: Option, users: Player[]): Choice[] {
  if (type === OPTION.boolean) return ['True', 'False'].map((name) => ({ name, value: name }));
  return type === OPTION.user ? users.map(({ name }) => ({ name: `@${name}`, value: `@${name}` })) : choices;
}

/** The choices that begin with this text, or only the one that it names in full. */
function matching(choices: Choice[], text: string): Choice[] {
  const plain = (name: string | number): string => String(name).toLowerCase().replace(/^@/, '');
  const typed = plain(text.trim());
  const exact = choices.find(({ name, value }) => plain(value) === typed || plain(name) === typed);
  return exact ? [exact] : choices.filter(({ name, value }) => [name, value].some((it) => plain(it).startsWith(typed)));
}

/** A text that does not fit the option stays text, for the server to refuse with its reason. */
function readValue({ option, text }: Entry, users: Player[]): PageValues[string] {
  const [choice, ...others] = matching(fixedChoices(option, users), text);
  const value = choice && others.length === 0 ? choice.value : text.trim();
  if (option.type === OPTION.user) return users.find(({ name }) => `@${name}` === value) ?? value;
  if (option.type === OPTION.boolean) return value === 'True' || (value === 'False' ? false : value);
  return option.type === OPTION.string || !Number.isFinite(Number(value)) ? value : Number(value);
}

export function valuesOf(entries: Entry[], users: Player[]): PageValues {
  const filled = entries.filter(({ text }) => text.trim());
  return Object.fromEntries(filled.map((entry) => [entry.option.name, readValue(entry, users)]));
}

function unusedOptions({ usage, entries }: Line): Option[] {
  return usage?.options.filter((option) => !entries.some((entry) => entry.option === option)) ?? [];
}

/** The line, moved on to the next required option if one is left. */
function advanced(text: string, unused: Option[]): string {
  const next = unused.find((option) => option.required);
  return next ? `${text} ${next.name}:` : `${text} `;
}

function commandSuggestions(text: string, usages: Usage[]): Suggestion[] {
  const words = text.slice(1).toLowerCase().split(' ');
  const leads = ({ name }: Usage): number => Number(`/${name}`.startsWith(text.toLowerCase()));
  return usages
    .filter(({ name }) => words.every((word) => name.split(' ').some((part) => part.startsWith(word))))
    .sort((a, b) => leads(b) - leads(a))
    .map(({ name, description, options }) => ({
      label: `/${name}`,
      detail: description,
      line: advanced(`/${name}`, options),
    }));
}

function optionSuggestions(line: Line): Suggestion[] {
  const last = line.entries.at(-1);
  if (last && !/\S /.test(last.text) && line.text.endsWith(`:${last.text}`)) return [];
  const word = line.text.slice(line.text.lastIndexOf(' ') + 1);
  const before = line.text.slice(0, line.text.length - word.length);
  return unusedOptions(line)
    .concat(last && !line.text.includes(':') && last.text === word ? last.option : [])
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .map(({ name, description }) => ({ label: `${name}:`, detail: description, line: `${before}${name}:` }));
}

/** `live` is what the bot's autocomplete offered for the last entry. */
export function suggest(line: Line, usages: Usage[], users: Player[], live: Choice[]): Suggestion[] {
  const { text, usage, entries } = line;
  if (!text.startsWith('/')) return [];
  if (!usage || text.length === usage.name.length + 1) return commandSuggestions(text, usages);
  const last = entries.at(-1);
  const options = optionSuggestions(line);
  if (!last) return options;
  const choices = last.option.autocomplete ? live : matching(fixedChoices(last.option, users), last.text);
  const before = text.slice(0, text.length - last.text.length);
  const isSettled = choices.some(({ value }) => `${value} ` === last.text);
  const values = choices.map(({ name, value }) => ({
    label: name,
    line: advanced(before + value, unusedOptions(line)),
  }));
  if (isSettled) return options;
  return /\S /.test(last.text) ? [...options, ...values] : [...values, ...options];
}

/** Whether Enter should take the first suggestion, because there is nothing to send yet. */
export function isUnfinished(line: Line): boolean {
  const lacksRequired = unusedOptions(line).some((option) => option.required);
  return !line.usage || lacksRequired || line.entries.at(-1)?.text.trim() === '' || line.stray !== '';
}
