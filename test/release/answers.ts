// Uses a recorded control or command, and reads the answer as a player would.
import { buttonsOf, CHANNELS, channel, menusOf, PLAYERS, textOf } from '../../src/playground/index.js';
import { poster } from '../e2e/cat/helpers.js';

const EPHEMERAL = 64;

const actorOf = ({ discord }, use) => discord.actor(PLAYERS[use.player], CHANNELS[use.channel] ?? channel(use.channel));

/** Only the ids of messages differ from run to run: those of players and stored tables are fixed. */
const withoutMessageIds = (line: string) => line.replace(/(\/channels\/[^/]+\/\d+\/)\d+/g, '$1…');

function linesOf(texts: (string | undefined)[]): string[] {
  const lines = texts.flatMap((text) => text?.split('\n') ?? []).map((line) => withoutMessageIds(line.trimEnd()));
  return [...new Set(lines.filter(Boolean))];
}

/** Its text, what its pictures and records say, and its [labels]. */
const readMessage = (message) => [
  textOf(message),
  ...message.attachments.map(({ name, alt, bytes }) => (name.endsWith('.jsonl') ? Buffer.from(bytes).toString() : alt)),
  ...buttonsOf(message).map(({ label, emoji, disabled }) => `[${label ?? emoji.name}]${disabled ? ' (disabled)' : ''}`),
  ...menusOf(message).flatMap(({ placeholder, options }) =>
    [placeholder, ...options.map(({ label }) => label)].map((label) => `[${label}]`),
  ),
];

const readForm = ({ title, components }) => [title, ...components.flatMap((it) => [it.label, it.description])];

/** The lines of an answer, by where they appear. A place where nothing appears is left out. */
function readOutcome({ discord }, { updated, posted, privateReplies, form }): Record<string, string[]> {
  const read = (messages) => linesOf(messages.flatMap((message) => readMessage(discord.latest(message) ?? message)));
  const places = {
    update: read(updated ? [updated] : []),
    post: read(posted),
    private: read(privateReplies),
    form: linesOf(form ? readForm(form) : []),
  };
  return Object.fromEntries(Object.entries(places).filter(([, lines]) => lines.length > 0));
}

/** Posted behind the bot's back, as an earlier release's message was. It holds nothing that an answer could keep. */
function oldMessage({ discord }, { player, channel }, isPrivate: boolean) {
  const components = [{ type: 1, components: [{ type: 2, style: 2, label: 'An old button', custom_id: 'old' }] }];
  const body = { content: 'An old message', components, flags: isPrivate ? EPHEMERAL : 0 };
  return discord.messages.post({ channel, player, command: undefined }, { body, uploads: [] });
}

function send(parlor, use) {
  const { command, options, id, value, fields, isPrivate } = use;
  const actor = actorOf(parlor, use);
  if (command) return actor.command(command, options);
  // A form that a command opened has no message.
  const message = isPrivate === undefined ? undefined : oldMessage(parlor, actor, isPrivate);
  if (fields) return actor.raw.submit(id, fields, message);
  return value ? actor.raw.select(message, id, [value]) : actor.raw.press(message, id);
}

/** `next` is a command that shows what the use has changed. */
export async function answerTo(parlor, use): Promise<Record<string, string[]>> {
  const outcome = await send(parlor, use);
  // For work that is due at once, such as the computer's turn.
  await parlor.idle();
  await parlor.clock.advance(0);
  await parlor.idle();
  const answer = readOutcome(parlor, outcome);
  if (use.next) answer.next = Object.values(await answerTo(parlor, { ...use, next: undefined, ...use.next })).flat();
  return answer;
}

export const figuresOf = async (actor) =>
  (await actor.command('stats', { style: 'text' })).text.match(/\d+/g).join(' ');

/** Speaks through a recorded live link, to wherever the page is served now. */
export async function posterFor({ admin }, link: string) {
  return poster(new URL(link, buttonsOf((await admin.command('cat live')).message)[0].url).href);
}
