import { z } from 'zod';
import { type Component, componentSchema, flatten, text } from './components.js';
import { allDifferent, demand } from './errors.js';

export const FLAGS = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096, componentsV2: 32768 } as const;
const SETTABLE_FLAGS = FLAGS.suppressEmbeds | FLAGS.ephemeral | FLAGS.silent | FLAGS.componentsV2;
export const FILE_SIZE_LIMIT = 10 * 1024 * 1024;
const ATTACHMENT_SCHEME = 'attachment://';

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z
  .string()
  .regex(/^(https?:\/\/.+|attachment:\/\/[\w.-]+\.(png|jpe?g|webp|gif))$/, 'must be a link or an attached picture');
const picture = z.strictObject({ url: pictureUrl });

const embedSchema = z.strictObject({
  type: z.literal('rich').optional(),
  title: z.string().max(256).optional(),
  description: text(4096).optional(),
  url: link.optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  author: z.strictObject({ name: text(256), url: link.optional(), icon_url: pictureUrl.optional() }).optional(),
  footer: z.strictObject({ text: text(2048), icon_url: pictureUrl.optional() }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(z.strictObject({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(z.string().regex(/^\d+$/)).max(100).optional(),
    roles: z.array(z.string().regex(/^\d+$/)).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (value) => !value.parse?.some((kind) => kind !== 'everyone' && value[kind]?.length),
    'a kind of mention is either parsed or listed, not both',
  );

const attachment = z.object({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: z.string().optional(),
  description: z.string().max(1024).nullish(),
});

export const messageSchema = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embedSchema).max(10).nullish(),
  components: z.array(componentSchema).nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'holds a flag that a bot cannot set')
    .nullish(),
  // discord.js sends these two with every message.
  tts: z.boolean().optional(),
  enforce_nonce: z.boolean().optional(),
});

export type Embed = z.output<typeof embedSchema>;
export type MessageBody = z.output<typeof messageSchema>;

export interface Attachment {
  id: string;
  name: string;
  alt: string | undefined;
  bytes: Uint8Array;
}

export interface Contents {
  content: string;
  embeds: Embed[];
  components: Component[];
  attachments: Attachment[];
  flags: number;
}

export function embedTexts(embed: Embed): string[] {
  const fields = embed.fields?.flatMap((field) => [field.name, field.value]) ?? [];
  return [embed.author?.name, embed.title, embed.description, ...fields, embed.footer?.text].flatMap((it) => it || []);
}

export function displayTexts(components: Component[]): string[] {
  return flatten(components).flatMap((component) => (component.type === 10 ? component.content : []));
}

/** The rules that hold for a message as a whole, once a post or an edit has been applied. */
export function checkContents(message: Contents): void {
  const { content, embeds, components, attachments } = message;
  const parts = flatten(components);
  demand(content.trim() || embeds.length || parts.length || attachments.length, 'the message is empty', 50006);
  demand(attachments.length <= 10, 'a message holds at most 10 files');
  demand(embeds.flatMap(embedTexts).join('').length <= 6000, 'embeds hold at most 6000 characters in all');
  demand(
    embeds.every((embed) => embedTexts(embed).length || embed.image || embed.thumbnail),
    'an embed is empty',
  );
  const ids = parts.flatMap((part) => ('custom_id' in part && part.custom_id) || []);
  demand(allDifferent(ids), `custom_id must be unique in a message: ${ids.find((id, at) => ids.indexOf(id) < at)}`);
  checkLayout(message, parts);
  for (const url of mediaUrls(embeds, parts)) {
    const found = attachments.some((file) => url === ATTACHMENT_SCHEME + file.name);
    demand(found || !url.startsWith(ATTACHMENT_SCHEME), `${url} is not attached`);
  }
}

function checkLayout({ content, embeds, components, flags }: Contents, parts: Component[]): void {
  if (flags & FLAGS.componentsV2) {
    demand(!content && !embeds.length, 'a Components V2 message has no content or embeds');
    demand(parts.length <= 40, 'a Components V2 message holds at most 40 components');
    demand(displayTexts(components).join('').length <= 4000, 'a Components V2 message holds at most 4000 characters');
  } else {
    demand(components.length <= 5, 'a message holds at most 5 rows');
    demand(
      components.every((component) => component.type === 1),
      'components other than rows need the Components V2 flag',
    );
  }
}

function mediaUrls(embeds: Embed[], parts: Component[]): string[] {
  const inEmbeds = embeds.flatMap((it) => [it.image?.url, it.thumbnail?.url, it.author?.icon_url, it.footer?.icon_url]);
  const inParts = parts.flatMap((part) => {
    if (part.type === 11) return part.media.url;
    if (part.type === 12) return part.items.map((item) => item.media.url);
    return part.type === 13 ? part.file.url : [];
  });
  return [...inEmbeds.flatMap((url) => url ?? []), ...inParts];
}

/**
 * Whom a new message notifies: a user's id, `&` and a role's id, `@everyone` or `@here`.
 * A mention counts even inside code or after a backslash, since Discord promises nothing there.
 */
export function pingsOf(message: Contents, allowed: MessageBody['allowed_mentions'], mayPingAll: boolean): string[] {
  if (message.flags & FLAGS.silent) return [];
  const { parse = [], users = [], roles = [] } = allowed ?? { parse: ['users'] };
  const said = [message.content, ...displayTexts(message.components)].join('\n');
  const pings = [...said.matchAll(/<@([!&]?)(\d+)>|@everyone|@here/g)].flatMap(([mention, sign, id]) => {
    if (!id) return mayPingAll && parse.includes('everyone') ? mention : [];
    if (sign === '&') return parse.includes('roles') || roles.includes(id) ? `&${id}` : [];
    return parse.includes('users') || users.includes(id) ? id : [];
  });
  return [...new Set(pings)];
}
