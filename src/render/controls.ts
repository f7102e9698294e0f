// Controls are plain objects: a board has 25 of them on every move, and builders would validate each.
import { type APIButtonComponent, type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import type { Row } from './message.js';

const BUTTONS_IN_A_ROW = 5;
const SEPARATOR = ':';

const LOOKS = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Look = keyof typeof LOOKS;
export type Button = APIButtonComponent;

/** Names a command's action, with its arguments. Posted ids must work for ever: only ever add arguments at the end. */
export function controlId(command: string, action: string, ...args: readonly (string | number)[]): string {
  let id = command + SEPARATOR + action;
  for (const arg of args) id += SEPARATOR + arg;
  return id;
}

export function parseControlId(id: string): { command: string; action: string; args: string[] } {
  const [command = '', action = '', ...args] = id.split(SEPARATOR);
  return { command, action, args };
}

export function button(id: string, label: string, look: Look = 'plain', disabled = false): Button {
  return { type: ComponentType.Button, custom_id: id, label, style: LOOKS[look], disabled };
}

export function linkButton(url: string, label: string): Button {
  return { type: ComponentType.Button, url, label, style: ButtonStyle.Link };
}

/** As many rows as the buttons need. A message holds five. */
export function buttonRows(buttons: readonly Button[], perRow: number = BUTTONS_IN_A_ROW): Row[] {
  const rows: Row[] = [];
  for (let first = 0; first < buttons.length; first += perRow) {
    rows.push({ type: ComponentType.ActionRow, components: buttons.slice(first, first + perRow) });
  }
  return rows;
}

/** A menu of 1 to 25 options, which fills a row. */
export function menuRow(id: string, placeholder: string, options: readonly APISelectMenuOption[]): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options: [...options] }],
  };
}
