import { z } from 'zod';
import { allDifferent } from './errors.js';

/** Discord trims text before it asks whether there is any. */
export function text(max: number): z.ZodString {
  return z.string().max(max).regex(/\S/, 'must not be blank');
}

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no literal for the v flag
const EMOJI = new RegExp('^(\\p{RGI_Emoji}|\\p{Extended_Pictographic}\\uFE0F?)$', 'v');

const id = z.int().optional();
const customId = z.string().min(1).max(100);
const emoji = z
  .strictObject({ id: z.string().nullish(), name: z.string().optional(), animated: z.boolean().optional() })
  .refine((value) => value.id || EMOJI.test(value.name ?? ''), 'is not an emoji');

const LINK_STYLE = 5;
const button = z
  .strictObject({
    type: z.literal(2),
    id,
    style: z.int().min(1).max(LINK_STYLE),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine((value) => value.label || value.emoji, 'a button needs a label or an emoji')
  .refine(
    (value) => (value.style === LINK_STYLE ? value.url && !value.custom_id : value.custom_id && !value.url),
    'a link button has a url, any other a custom_id, and none has both',
  );

const menuOption = z.strictObject({
  label: text(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const menu = z
  .strictObject({
    type: z.literal(3),
    id,
    custom_id: customId,
    options: z.array(menuOption).min(1).max(25),
    placeholder: z.string().max(150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().optional(),
    required: z.boolean().optional(),
  })
  .refine((value) => allDifferent(value.options.map((option) => option.value)), 'option values must be unique')
  .refine(
    (value) => value.min_values <= value.max_values && value.max_values <= value.options.length,
    'min_values and max_values must fit the options',
  )
  .refine((value) => value.options.filter((option) => option.default).length <= value.max_values, 'too many defaults');

const row = z
  .strictObject({
    type: z.literal(1),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, menu]))
      .min(1)
      .max(5),
  })
  .refine(
    (value) => value.components.length === 1 || value.components.every((control) => control.type === 2),
    'a menu must be alone in its row',
  );

// The rest of a message's components are those of Components V2.
const media = z.strictObject({ url: z.string() });
const spoiler = z.boolean().optional();
const picture = { media, description: z.string().max(1024).nullish(), spoiler };
const textDisplay = z.strictObject({ type: z.literal(10), id, content: text(4000) });
const thumbnail = z.strictObject({ type: z.literal(11), id, ...picture });
const section = z.strictObject({
  type: z.literal(9),
  id,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, thumbnail]),
});
const gallery = z.strictObject({ type: z.literal(12), id, items: z.array(z.strictObject(picture)).min(1).max(10) });
const file = z.strictObject({ type: z.literal(13), id, file: media, spoiler });
const separator = z.strictObject({
  type: z.literal(14),
  id,
  divider: z.boolean().optional(),
  spacing: z.literal([1, 2]).optional(),
});
const blocks = [row, section, textDisplay, gallery, file, separator] as const;
const container = z.strictObject({
  type: z.literal(17),
  id,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler,
});

export const componentSchema = z.discriminatedUnion('type', [...blocks, container]);

const textInput = z
  .strictObject({
    type: z.literal(4),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().default(true),
    value: z.string().optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine((value) => Math.max(value.min_length, value.value?.length ?? 0) <= value.max_length, 'exceeds max_length');

const field = z.strictObject({
  type: z.literal(18, 'a field of a form goes in a Label (18); rows are deprecated there'),
  id,
  label: text(45),
  description: z.string().max(100).optional(),
  component: z.discriminatedUnion('type', [textInput, menu]),
});

export const formSchema = z
  .strictObject({
    custom_id: customId,
    title: text(45),
    components: z
      .array(z.discriminatedUnion('type', [field, textDisplay]))
      .min(1)
      .max(5),
  })
  .refine(
    (form) => allDifferent(form.components.flatMap((part) => (part.type === 18 ? part.component.custom_id : []))),
    'custom_id must be unique in a form',
  );

export type Button = z.output<typeof button>;
export type Menu = z.output<typeof menu>;
export type Field = z.output<typeof field>;
export type FormBody = z.output<typeof formSchema>;
export type Component = z.output<typeof componentSchema> | Button | Menu | z.output<typeof thumbnail>;

/** These components and all that they hold, in reading order. */
export function flatten(components: Component[]): Component[] {
  return components.flatMap((component) => [
    component,
    ...('components' in component ? flatten(component.components) : []),
    ...('accessory' in component ? [component.accessory] : []),
  ]);
}
