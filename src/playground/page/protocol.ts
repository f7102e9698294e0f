// What the page and its server say to each other.
import { z } from 'zod';
import type { Choice } from '../discord/commands.js';
import type { FormBody } from '../discord/components.js';
import type { Message } from '../discord/messages.js';
import type { Channel, Player } from '../world.js';

export interface ShownFile {
  name: string;
  alt: string | undefined;
  size: number;
  url: string;
  isPicture: boolean;
}

export interface ShownMessage extends Omit<Message, 'attachments'> {
  files: ShownFile[];
}

export interface World {
  bot: Player;
  /** Each player with their channels, which differ only in the DM. */
  seats: { player: Player; channels: Channel[] }[];
  /** What a player's Discord can be set to. */
  languages: { locale: string; name: string }[];
}

export type PageEvent =
  | { type: 'hello'; world: World; messages: ShownMessage[]; breaches: string[] }
  | { type: 'message'; message: ShownMessage }
  | { type: 'deleted'; id: string }
  | { type: 'breach'; breach: string }
  | { type: 'registered' };

const user = z.object({ id: z.string() });
const file = z.object({ name: z.string(), base64: z.string() });
const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), user, file]));

const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), name: z.string(), values }),
  z.object({ kind: z.literal('autocomplete'), name: z.string(), values, focused: z.string() }),
  z.object({ kind: z.literal('press'), id: z.string(), customId: z.string() }),
  z.object({ kind: z.literal('select'), id: z.string(), customId: z.string(), choices: z.array(z.string()) }),
  z.object({
    kind: z.literal('submit'),
    id: z.string(),
    entries: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  }),
  z.object({ kind: z.literal('delete'), id: z.string() }),
  z.object({ kind: z.literal('launch') }),
  z.object({ kind: z.literal('leave') }),
  z.object({ kind: z.literal('authorize'), scopes: z.array(z.string()) }),
]);

export const requestSchema = z.object({
  player: z.string(),
  channel: z.string(),
  locale: z.string().optional(),
  action: actionSchema,
});

export type PageAction = z.output<typeof actionSchema>;
export type PageValues = z.output<typeof values>;
export type ShownForm = FormBody & { id: string };

export interface PageResult {
  form?: ShownForm;
  choices?: Choice[];
  /** The Activity's instance that the player is now in. */
  instance?: string;
  /** For the Activity to sign in with. */
  code?: string;
  /** The client would not send this. */
  refusal?: string;
  /** It was sent, and the bot did not answer. */
  failure?: string;
}
