import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';

export interface TextForm {
  /** The `controlId` of the action that receives it. */
  readonly id: string;
  readonly title: string;
  readonly label: string;
  readonly description: string;
  readonly maxLength: number;
  readonly multiline?: boolean;
  readonly value?: string | undefined;
}

/** A form with one text field. */
export function textForm({ id, title, label, description, maxLength, multiline, value }: TextForm): ModalBuilder {
  const input = new TextInputBuilder()
    .setCustomId('text')
    .setStyle(multiline ? TextInputStyle.Paragraph : TextInputStyle.Short)
    .setRequired(true)
    .setMaxLength(maxLength);
  if (value) input.setValue(value.slice(0, maxLength));
  const field = new LabelBuilder().setLabel(label).setDescription(description).setTextInputComponent(input);
  return new ModalBuilder().setCustomId(id).setTitle(title).addLabelComponents(field);
}
