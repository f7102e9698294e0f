import { compile, type ZodError, type ZodType } from 'zod';
import type { DocumentKind } from './documents.js';

// A document is stored as `{"version":1,"data":…}`. No message here may quote it: it can hold a secret word.

export type Unwrapped<Value> =
  | { readonly fault?: undefined; readonly value: Value }
  | { readonly fault: 'corrupt' | 'newer'; readonly reason: string; readonly cause?: unknown };

const compiled = new WeakMap<ZodType, ZodType>();

/** Each move checks its room twice, and a compiled schema does that several times as fast. */
function schemaOf<Value>({ schema }: DocumentKind<Value>): ZodType<Value> {
  if (!compiled.has(schema)) compiled.set(schema, compile(schema));
  return compiled.get(schema) as ZodType<Value>;
}

/** Throws on a value that could not be loaded again: that is a bug, and must not replace a good document. */
export function wrap<Value>(kind: DocumentKind<Value>, value: Value): string {
  const error = schemaOf(kind).validate(value) ? undefined : kind.schema.safeParse(value).error;
  if (error) throw new TypeError(`Refused to save a ${kind.name} document: ${describe(error)}`);
  return JSON.stringify({ version: kind.version, data: value });
}

export function unwrap<Value>(kind: DocumentKind<Value>, text: string): Unwrapped<Value> {
  const unfit = (reason: string, cause?: unknown): Unwrapped<Value> => ({
    fault: kind.isForeign ? 'newer' : 'corrupt',
    reason,
    cause,
  });
  const envelope = parseEnvelope(text);
  if (!envelope) return unfit('it is not JSON with a version');
  if (envelope.version > kind.version) {
    return { fault: 'newer', reason: `it has version ${envelope.version}, and this release reads ${kind.version}` };
  }
  try {
    const migrated = migrate(kind, envelope);
    const data = kind.upgrade ? kind.upgrade(migrated) : migrated;
    if (kind.upgrade && data === undefined) return { fault: 'newer', reason: 'a newer version of its game saved it' };
    const checked = schemaOf(kind).safeParse(data);
    return checked.success ? { value: checked.data } : unfit(describe(checked.error));
  } catch (cause) {
    return unfit(`it cannot be read as version ${envelope.version}`, cause);
  }
}

interface Envelope {
  readonly version: number;
  readonly data: unknown;
}

function parseEnvelope(text: string): Envelope | undefined {
  try {
    const envelope: Envelope = JSON.parse(text);
    return Number.isInteger(envelope.version) ? envelope : undefined;
  } catch {
    return undefined;
  }
}

function migrate(kind: DocumentKind<unknown>, { version, data }: Envelope): unknown {
  if (version === kind.version) return data;
  const migration = kind.migrations?.[version];
  if (!migration) throw new RangeError(`No migration from version ${version}`);
  return migrate(kind, { version: version + 1, data: migration(data) });
}

/** Zod's messages can quote values, and its paths hold the keys of records, so only its codes are safe. */
function describe(error: ZodError): string {
  const codes = new Set(error.issues.map((issue) => issue.code));
  return `it does not fit its schema (${[...codes].join(', ')})`;
}
