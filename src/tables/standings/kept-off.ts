// The players whom an admin keeps off a scope's standings. They are known by a hash, which outlasts their `/forget`.
import { createHmac } from 'node:crypto';
import type { TableContext } from '../context.js';
import { changeServerSettings, readServerSettings, type ServerSettings } from '../server-settings.js';

const hashOf = (scope: string, userId: string): string =>
  createHmac('sha256', scope).update(userId).digest('hex').slice(0, 24);

export function isKeptOff({ keptOff }: ServerSettings, scope: string, userId: string): boolean {
  return keptOff.length > 0 && keptOff.includes(hashOf(scope, userId));
}

export async function keepOff(context: TableContext, scope: string, userId: string): Promise<void> {
  await changeServerSettings(context, scope, ({ keptOff, keptOffIds }) => ({
    keptOff: [...new Set([...keptOff, hashOf(scope, userId)])],
    keptOffIds: [...new Set([...keptOffIds, userId])],
  }));
}

/** Resolves to whether they were kept off. */
export async function letBack(context: TableContext, scope: string, userId: string): Promise<boolean> {
  if (!isKeptOff(await readServerSettings(context, scope), scope, userId)) return false;
  await changeServerSettings(context, scope, ({ keptOff, keptOffIds }) => ({
    keptOff: keptOff.filter((hash) => hash !== hashOf(scope, userId)),
    keptOffIds: keptOffIds.filter((id) => id !== userId),
  }));
  return true;
}

/** Erases their id, and keeps them off all the same. Resolves to whether it was there. */
export async function forgetKeptOffId(context: TableContext, scope: string, userId: string): Promise<boolean> {
  if (!(await readServerSettings(context, scope)).keptOffIds.includes(userId)) return false;
  await changeServerSettings(context, scope, ({ keptOffIds }) => ({
    keptOffIds: keptOffIds.filter((id) => id !== userId),
  }));
  return true;
}
