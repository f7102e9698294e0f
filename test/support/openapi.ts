import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const CALLBACKS = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
  12: 'LaunchActivityInteractionCallbackRequest',
};
const REQUESTS = {
  edit: 'IncomingWebhookUpdateRequestPartial',
  followUp: 'IncomingWebhookRequestPartial',
  channelPost: 'MessageCreateRequest',
  openThread: 'CreateTextThreadWithoutMessageRequest',
  channelEdit: 'MessageEditRequestPartial',
};

/** Checks payloads against Discord's OpenAPI file. Each schema is compiled when it is first needed. */
export function openApiCheck(path: string) {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } });
  addFormats(ajv);
  ajv.addFormat('snowflake', /^(0|[1-9]\d*)$/).addFormat('nonce', true);
  const { schemas } = JSON.parse(readFileSync(path, 'utf8').replaceAll('#/components/schemas/', '')).components;

  // Adding only the schemas in use spares ajv a walk through the whole file.
  const added = new Set();
  function add(name) {
    if (added.has(name)) return;
    added.add(name);
    ajv.addSchema(schemas[name], name);
    for (const [, inner] of JSON.stringify(schemas[name]).matchAll(/"\$ref":"([^"]+)"/g)) add(inner);
  }

  function mismatch(name, body) {
    add(name);
    return ajv.validate(name, body) ? undefined : `${name}: ${ajv.errorsText(ajv.errors?.slice(0, 8))}`;
  }

  // The schema wants a number for these permissions, though the documentation and discord.js use a string.
  const commandMismatch = ({ default_member_permissions: bits, ...command }) =>
    mismatch('ApplicationCommandUpdateRequest', { ...command, default_member_permissions: bits && Number(bits) });

  const check = (kind, body) => {
    if (kind === 'register') return [body].flat().map(commandMismatch).find(Boolean);
    const name = kind === 'callback' ? CALLBACKS[body.type] : REQUESTS[kind];
    return name ? mismatch(name, body) : `no schema fits this ${kind}`;
  };
  return check;
}

// Compiling is slow, so the test files of one worker share the result.
if (process.env.DISCORD_OPENAPI) globalThis.openApiCheck ??= openApiCheck(process.env.DISCORD_OPENAPI);

/** The stand-in's `checkPayload`. It is off unless DISCORD_OPENAPI names the schema's file. */
export const checkPayload = globalThis.openApiCheck;
