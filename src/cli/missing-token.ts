import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { readText } from '../env-file.js';
import { BOT_TOKEN_SHAPE } from '../log.js';
import type { Environment } from '../settings.js';

/** The names that other bots use. */
const TOKEN_NAME = /^(DISCORD_?)?(BOT_?|CLIENT_?)?TOKEN$/i;
/** `.env`, and what it becomes in Notepad, in a file manager that hides dot files, or when the example is edited. */
const ENV_FILE = /^\.?env(\..+)?$|^.+\.env$/i;

const hasValue = (value = ''): boolean => /[^\s'"]/.test(value);

/** Where a token seems to have been put instead of DISCORD_TOKEN, a line for each place. No line shows a value. */
export function missingTokenHints(environment: Environment = process.env, folder = '.'): string[] {
  const inEnvironment = tokenNamesIn(environment).map(
    (name) =>
      `The environment has ${name}, which Parlor does not read. If that is the bot's token, name it DISCORD_TOKEN.`,
  );
  const files = orElse(() => readdirSync(folder), []).filter((name) => ENV_FILE.test(name));
  const textOf = (file: string): string => orElse(() => readText(join(folder, file)), '');
  return [...inEnvironment, ...files.flatMap((file) => hintsAbout(file, textOf(file)))];
}

function tokenNamesIn(variables: Environment): string[] {
  return Object.entries(variables).flatMap(([name, value = '']) =>
    hasValue(value) && (TOKEN_NAME.test(name) || value.search(BOT_TOKEN_SHAPE) === 0) ? name : [],
  );
}

function hintsAbout(file: string, text: string): string[] {
  // A token that was pasted before the = is a name too.
  const [name] = tokenNamesIn(parse(text)).filter((each) => !BOT_TOKEN_SHAPE.test(each));
  if (!name && !BOT_TOKEN_SHAPE.test(text)) return [];
  if (file !== '.env')
    return [
      `${file} has ${name ?? 'a token'}, but Parlor reads only .env. Put DISCORD_TOKEN=… in a file of that name.`,
    ];
  if (name === 'DISCORD_TOKEN')
    return ['.env has DISCORD_TOKEN, but the environment sets it blank, and wins. Fill that in or remove it.'];
  if (name) return [`.env has ${name}, which Parlor does not read. If that is the bot's token, name it DISCORD_TOKEN.`];
  return ['.env has a token in a comment, or on a line that sets nothing. Write it as DISCORD_TOKEN=….'];
}

/** What cannot be read gives no hint. */
function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}
