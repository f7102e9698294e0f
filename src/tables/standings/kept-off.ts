// The players whom an admin keeps off a scope's standings. No user id is stored, as it has to outlast their `/forget`.
import { createHmac } from 'node:crypto';
import type { TableContext } from '../context.js';
import { changeServerSettings, readServerSettings, type ServerSettings } from '../server-settings.js';

const hashOf = (scope: string, userId: string): string =>
  createHmac('sha256', scope).update(userId).digest('hex').slice(0, 24);

export function isKeptOff({ keptOff }: ServerSettings, scope: string, userId: string): boolean {
  return keptOff.length > 0 && keptOff.includes(hashOf(scope, userId));
}

export async function keepOff(context: TableContext, scope: string, userId: string): Promise<void> {
  await changeServerSettings(context, scope, ({ keptOff }) => ({
    keptOff: [...new Set([...keptOff, hashOf(scope, userId)])],
  }));
}

/** Resolves to whether they were kept off. */
export async function letBack(context: TableContext, scope: string, userId: string): Promise<boolean> {
  if (!isKeptOff(await readServerSettings(context, scope), scope, userId)) return false;
  await changeServerSettings(context, scope, ({ keptOff }) => ({
    keptOff: keptOff.filter((hash) => hash !== hashOf(scope, userId)),
  }));
  return true;
}
