import { type Button, flatten, type Menu } from './components.js';
import { type Contents, displayTexts, embedTexts } from './message-rules.js';

/** All the text of a message, as written, with its markdown. Labels and alt text are not part of it. */
export function textOf({ content, embeds, components }: Contents): string {
  return [content, ...embeds.flatMap(embedTexts), ...displayTexts(components)].filter(Boolean).join('\n');
}

export function buttonsOf({ components }: Contents): Button[] {
  return flatten(components).filter((component) => component.type === 2);
}

export function menusOf({ components }: Contents): Menu[] {
  return flatten(components).filter((component) => component.type === 3);
}

export function labelOf(button: Button): string {
  return button.label ?? button.emoji?.name ?? '';
}

/** The labels of the buttons that are not disabled. */
export function labelsOf(message: Contents): string[] {
  return buttonsOf(message).flatMap((button) => (button.disabled ? [] : labelOf(button)));
}
