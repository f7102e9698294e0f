import type { Button, Field, FormBody, Menu } from '../discord/components.js';
import type { Message } from '../discord/messages.js';
import { buttonsOf, labelOf } from '../discord/reading.js';
import { allow } from './input-error.js';

/** A form's entries by each field's label or custom id. A lone text goes into the first field. */
export type Entries = string | Record<string, string | string[]>;

export function findButton(message: Message, name: string | RegExp): Button | undefined {
  const matches = buttonsOf(message).filter((button) =>
    typeof name === 'string' ? button.custom_id === name || labelOf(button) === name : name.test(labelOf(button)),
  );
  return matches.find((button) => !button.disabled) ?? matches[0];
}

export function hasOption(menu: Menu, choice: string): boolean {
  return menu.options.some(({ value, label }) => value === choice || label === choice);
}

/** The values of the options that were chosen, by value or by label. */
export function chosenValues(menu: Menu, choices: string[]): string[] {
  const { options, min_values, max_values } = menu;
  allow(!menu.disabled, 'That menu is disabled.');
  allow(choices.length >= min_values && choices.length <= max_values, `Choose from ${min_values} to ${max_values}.`);
  return choices.map((choice) => {
    const option = options.find(({ value }) => value === choice) ?? options.find(({ label }) => label === choice);
    allow(option, `The menu has no "${choice}". It has: ${options.map(({ label }) => label).join(', ')}.`);
    return option.value;
  });
}

function fieldData({ label, component }: Field, entry: string | string[] | undefined): object {
  const { type, custom_id } = component;
  if (component.type === 3) {
    const choices = [entry ?? component.options.filter((it) => it.default).map((it) => it.value)].flat();
    const isSkipped = component.required === false && choices.length === 0;
    return { type, custom_id, values: isSkipped ? [] : chosenValues(component, choices) };
  }
  const value = String(entry ?? component.value ?? '');
  allow(value || !component.required, `"${label}" is required.`);
  allow(
    !value || value.length >= component.min_length,
    `"${label}" takes at least ${component.min_length} characters.`,
  );
  allow(value.length <= component.max_length, `"${label}" takes at most ${component.max_length} characters.`);
  allow(component.style === 2 || !value.includes('\n'), `"${label}" takes one line.`);
  return { type, custom_id, value };
}

export function formData(form: FormBody, entries: Entries): object {
  const fields = form.components.filter((part) => part.type === 18);
  const byName = typeof entries === 'string' ? { [fields[0]?.label ?? '']: entries } : entries;
  for (const name of Object.keys(byName)) {
    const exists = fields.some(({ label, component }) => name === label || name === component.custom_id);
    allow(exists, `The form has no field "${name}".`);
  }
  const components = fields.map((field) => ({
    type: 18,
    component: fieldData(field, byName[field.component.custom_id] ?? byName[field.label]),
  }));
  return { custom_id: form.custom_id, components };
}
