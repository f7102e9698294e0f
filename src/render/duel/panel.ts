// Discord's messages, controls and forms, as a page shows them.
import { type APIModalInteractionResponseCallbackData, ButtonStyle, ComponentType } from 'discord.js';
import { words } from '../../games/common-words.js';
import type { Control, Panel } from '../../games/duel/protocol.js';
import type { Picture } from '../canvas.js';
import type { Message, Row } from '../message.js';
import { type Reader, unmarked } from '../unmarked.js';

const LOOKS: Partial<Record<ButtonStyle, Control['look']>> = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Success]: 'good',
  [ButtonStyle.Danger]: 'danger',
};

/** Links, and menus of Discord's own users or channels, have no place on a page. */
function controlOf(part: Row['components'][number]): Control | undefined {
  if (!('custom_id' in part)) return undefined;
  const common = { id: part.custom_id, isDisabled: part.disabled ?? false };
  if (part.type === ComponentType.Button) {
    const label = [part.emoji?.name, part.label].filter(Boolean).join(' ');
    return { ...common, label, look: LOOKS[part.style] ?? 'plain' };
  }
  if (part.type !== ComponentType.StringSelect) return undefined;
  const options = part.options.map(({ label, value }) => ({ label, value }));
  return { ...common, label: part.placeholder ?? '', look: 'plain', options };
}

export function controlsOf(rows: readonly Row[]): Control[][] {
  const controls = rows.map(({ components }) => components.flatMap((part) => controlOf(part) ?? []));
  return controls.filter((row) => row.length > 0);
}

export function pictureOf(picture: Picture | undefined): Panel['picture'] {
  const type = picture?.name.split('.').at(-1)?.replace('jpg', 'jpeg');
  return picture && { url: `data:image/${type};base64,${picture.data.toString('base64')}`, alt: picture.alt };
}

export function messagePanel(
  { content, embeds = [], rows = [] }: Message,
  picture: Picture | undefined,
  reader: Reader,
): Panel {
  const ofEmbeds = embeds.flatMap(({ title, description, fields = [], footer }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  const text = unmarked([content, ...ofEmbeds].filter(Boolean).join('\n'), reader);
  return { text, picture: pictureOf(picture), rows: controlsOf(rows) };
}

export function formPanel(
  { custom_id, title, components }: APIModalInteractionResponseCallbackData,
  { t }: Reader,
): Panel {
  const fields = components.flatMap((part) => {
    if (part.type === ComponentType.ActionRow) {
      return part.components.map(({ label = '', value = '' }) => ({ label, value }));
    }
    if (part.type !== ComponentType.Label || part.component.type !== ComponentType.TextInput) return [];
    return [{ label: part.label, value: part.component.value ?? '' }];
  });
  return {
    text: title,
    fields,
    rows: [[{ id: custom_id, label: t(words.play.send), look: 'primary', isDisabled: false }]],
  };
}
