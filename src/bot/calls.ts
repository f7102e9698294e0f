import {
  type AutocompleteInteraction,
  InteractionResponseType as Callback,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionContextType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type User,
} from 'discord.js';
import {
  type ActionCall,
  ANSWERED,
  type Call,
  type Caller,
  type Handled,
  type SlashCall,
  type TableBoard,
  type Typing,
} from '../commands/call.js';
import type { Services } from '../commands/services.js';
import type { Person } from '../games/table.js';
import { placeOf } from '../tables/place.js';
import { FORM_TOO_LATE, UNKNOWN } from './apology.js';
import type { BoardMessages } from './board-messages.js';
import { hasCode, isRefused } from './discord-errors.js';
import { lackedPermissions } from './permissions.js';
import type { Responder } from './responder.js';
import type { BoardSender } from './table-messages.js';
import { uploadOf } from './uploads.js';

/** What answering one interaction takes. */
export interface CallParts {
  readonly services: Services;
  readonly responder: Responder;
  readonly boards: BoardMessages;
}

type Member = { readonly nickname: string | null } | { readonly nick?: string | null } | null;

function personOf(user: User, member: Member): Person {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName };
}

function callerOf(
  { user, member, memberPermissions, guildId, channelId, locale }: Interaction,
  services: Services,
): Caller {
  if (!channelId) throw new Error('The interaction names no channel');
  const isModerator = memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false;
  return {
    services,
    user: Object.assign(personOf(user, member), { isModerator }),
    place: placeOf(guildId, channelId),
    t: services.language(locale),
    locale,
  };
}

const answered = (sending: Promise<unknown>): Handled => sending.then(() => ANSWERED);

function senderOf({ responder, boards }: CallParts, board: TableBoard, send: BoardSender['send']): BoardSender {
  const { access, token } = responder;
  return { access, note: boards.noting(board, access).note, deliver: boards.deliverer(access), token, send };
}

export function baseCall(interaction: Interaction, parts: CallParts): Call {
  const { services, responder, boards } = parts;
  const { access } = responder;
  const deliver = boards.deliverer(access);
  const posting = (board: TableBoard): BoardSender =>
    senderOf(parts, board, (message) => responder.post(message, board.mode.private ? 'private' : 'public'));
  const postBoard = (board: TableBoard): Handled => answered(boards.of(board.id).post(board, posting(board)));
  // Not a spread with fields after it, which on Node 20 costs a move several per cent.
  return Object.assign(callerOf(interaction, services), {
    isAdmin: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    isAlone: interaction.context === InteractionContextType.BotDM,
    botId: interaction.client.user.id,
    canAttach: access.canAttach,
    lackedPermissions: () => lackedPermissions(interaction, boards.channels),
    tell: (sayable) => answered(deliver(sayable, (message) => responder.post(message, 'private'))),
    post: (sayable) => answered(deliver(sayable, (message) => responder.post(message, 'public'))),
    postBoard,
    showBoard: postBoard,
    async refreshBoard(board) {
      const sender = posting(board);
      return answered(
        boards
          .of(board.id)
          .recall(await sender.note(undefined))
          .announce(board, sender),
      );
    },
    speakFor(board) {
      boards.of(board.id).token = responder.token;
      return answered(posting(board).note(undefined));
    },
    launch: () =>
      responder.launch().catch((err: unknown) => {
        if (!isRefused(err) || hasCode(err, RESTJSONErrorCodes.UnknownInteraction)) throw err;
        services.log.warn({ err }, 'Discord did not launch the Activity. Are Activities on in the developer portal?');
        return undefined;
      }),
    async openForm(form) {
      // Discord lets no form answer a form.
      if (interaction.isModalSubmit()) return UNKNOWN;
      const { custom_id, ...rest } = form.toJSON();
      // A phone shows what it remembers of a form with the same id, whatever text this one brings.
      const data = { ...rest, custom_id: `${custom_id}:${interaction.id}` };
      return (await responder.acknowledge(Callback.Modal, data)) ? ANSWERED : FORM_TOO_LATE;
    },
  } satisfies Omit<Call, keyof Caller>);
}

export function slashCall(interaction: ChatInputCommandInteraction, parts: CallParts): SlashCall {
  const { options } = interaction;
  return {
    ...baseCall(interaction, parts),
    options,
    userOption(name) {
      const user = options.getUser(name);
      return user ? { ...personOf(user, options.getMember(name)), isBot: user.bot } : undefined;
    },
    hasOption: (name) => options.get(name) !== null,
    fileOption(name) {
      const file = options.getAttachment(name);
      return file ? uploadOf(file, interaction.client.rest.options.api, parts.services) : undefined;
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

export function actionCall(interaction: ActionInteraction, args: readonly string[], parts: CallParts): ActionCall {
  const { responder, boards } = parts;
  const call = Object.assign(baseCall(interaction, parts), { args, values: valuesOf(interaction) });
  const { message } = interaction;
  // A form has no message behind it if a slash command opened it, and no board if that has shrunk since.
  if (!message || (interaction.isModalSubmit() && message.components.length === 0)) {
    return { ...call, isPrivate: true, catchUp: async () => {}, replace: call.tell };
  }

  const { id, flags } = message;
  const update: BoardSender['send'] = (next) => responder.update(next, { id, flags: flags.bitfield });
  const isPrivate = flags.has(MessageFlags.Ephemeral);
  const fits = (board: TableBoard): boolean => isPrivate === Boolean(board.mode.private) || boards.of(board.id).has(id);
  return Object.assign(call, {
    isPrivate,
    replace: (sayable) => answered(boards.deliverer(responder.access)(sayable, update)),
    async showBoard(board) {
      const updating = fits(board) ? boards.of(board.id).update(id, board, senderOf(parts, board, update)) : undefined;
      const isSent = await updating?.catch(unlessDeleted);
      if (isSent === undefined) return call.postBoard(board);
      return isSent ? ANSWERED : answered(responder.acknowledge(Callback.DeferredMessageUpdate));
    },
    async catchUp(board) {
      if (fits(board))
        await boards
          .of(board.id)
          .updateIfBehind(id, board, senderOf(parts, board, update))
          .catch(unlessDeleted);
    },
  } satisfies Partial<ActionCall>);
}

export function typingOf(interaction: AutocompleteInteraction, services: Services): Typing {
  const { name, value } = interaction.options.getFocused(true);
  return { ...callerOf(interaction, services), option: name, text: String(value), options: interaction.options };
}
