import {
  type AutocompleteInteraction,
  InteractionResponseType as Callback,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type User,
} from 'discord.js';
import type { ActionCall, Call, Caller, SlashCall, Typing } from '../commands/call.js';
import { ENGLISH } from '../games/words.js';
import type { Board } from '../render/message.js';
import { placeOf } from '../tables/place.js';
import type { Person } from '../tables/table.js';
import { UNKNOWN } from './apology.js';
import type { Boards, Outlet } from './boards.js';
import { type Deliver, deliverer } from './deliver.js';
import { hasCode } from './discord-errors.js';
import type { Easel } from './easel.js';
import type { Responder, Visibility } from './responder.js';

/** What answering one interaction takes. */
export interface Wiring {
  readonly responder: Responder;
  readonly boards: Boards;
  readonly easel: Easel;
}

type Member = { readonly nickname: string | null } | { readonly nick?: string | null } | null;

function personOf(user: User, member: Member): Person {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName };
}

function callerOf({ user, member, guildId, channelId }: Interaction): Caller {
  if (!channelId) throw new Error('The interaction names no channel');
  return { user: personOf(user, member), place: placeOf(guildId, channelId), t: ENGLISH };
}

function linkTo({ guildId, channelId }: Interaction, messageId: string): string {
  return `https://discord.com/channels/${guildId ?? '@me'}/${channelId}/${messageId}`;
}

const visibilityOf = (board: Board): Visibility => (board.private ? 'private' : 'public');

function baseCall(interaction: Interaction, { responder, boards, easel }: Wiring): Call & { deliver: Deliver } {
  const canAttach = interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  const deliver = deliverer(canAttach, easel);

  async function postBoard(board: Board): Promise<string> {
    const link = (messageId: string): string => linkTo(interaction, messageId);
    const outlet: Outlet = { deliver, send: (message) => responder.post(message, visibilityOf(board)) };
    return link(await boards.of(board).post(board, outlet, link));
  }

  return {
    ...callerOf(interaction),
    isModerator: interaction.memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
    isAdmin: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    botId: interaction.client.user.id,
    canAttach,
    deliver,
    async tell(sayable) {
      await deliver(sayable, (message) => responder.post(message, 'private'));
    },
    async post(sayable) {
      const sent = await deliver(sayable, (message) => responder.post(message, 'public'));
      return (next) => deliver(next, sent.edit);
    },
    postBoard,
    showBoard: postBoard,
    refreshBoard: (board) => boards.of(board).refresh(board),
    retireBoard: (tableId, line) => boards.retire(tableId, line),
    async openForm(form) {
      // Discord lets no form answer a form.
      if (interaction.isModalSubmit()) return UNKNOWN;
      const { custom_id, ...rest } = form.toJSON();
      // A phone shows what it remembers of a form with the same id, whatever text this one brings.
      await responder.acknowledge(Callback.Modal, { ...rest, custom_id: `${custom_id}:${interaction.id}` });
      return undefined;
    },
  };
}

export function slashCall(interaction: ChatInputCommandInteraction, wiring: Wiring): SlashCall {
  const { options } = interaction;
  return {
    ...baseCall(interaction, wiring),
    options,
    userOption(name) {
      const user = options.getUser(name);
      return user ? { ...personOf(user, options.getMember(name)), isBot: user.bot } : undefined;
    },
  };
}

export type ActionInteraction = Extract<Interaction, MessageComponentInteraction | ModalSubmitInteraction>;

function valuesOf(interaction: ActionInteraction): readonly string[] {
  if (interaction.isAnySelectMenu()) return interaction.values;
  if (!interaction.isModalSubmit()) return [];
  return interaction.fields.fields.map((field) => ('value' in field ? String(field.value) : ''));
}

/** A board can be deleted while a form of it is open. */
function unlessDeleted(error: unknown): undefined {
  if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return undefined;
  throw error;
}

export function actionCall(interaction: ActionInteraction, args: readonly string[], wiring: Wiring): ActionCall {
  const { responder, boards } = wiring;
  const call = { ...baseCall(interaction, wiring), args, values: valuesOf(interaction) };
  const { message } = interaction;
  // A form has no message behind it if a slash command opened it, and no board if that has shrunk since.
  if (!message || (interaction.isModalSubmit() && message.components.length === 0)) {
    return { ...call, catchUp: async () => {}, replace: call.tell };
  }

  const { id, flags } = message;
  const outlet: Outlet = {
    deliver: call.deliver,
    send: (next) => responder.update(next, { id, flags: flags.bitfield }),
  };
  const fits = (board: Board): boolean =>
    flags.has(MessageFlags.Ephemeral) === Boolean(board.private) || boards.of(board).has(id);
  return {
    ...call,
    async replace(sayable) {
      await outlet.deliver(sayable, outlet.send);
    },
    async showBoard(board) {
      const isSent = fits(board) ? await boards.of(board).update(id, board, outlet).catch(unlessDeleted) : undefined;
      if (isSent === undefined) return call.postBoard(board);
      if (!isSent) await responder.acknowledge(Callback.DeferredMessageUpdate);
      return linkTo(interaction, id);
    },
    async catchUp(board) {
      if (fits(board)) await boards.of(board).updateIfBehind(id, board, outlet).catch(unlessDeleted);
    },
  };
}

export function typingOf(interaction: AutocompleteInteraction): Typing {
  const { name, value } = interaction.options.getFocused(true);
  return { ...callerOf(interaction), option: name, text: String(value), options: interaction.options };
}
