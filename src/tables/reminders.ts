import { z } from 'zod';
import { DAY } from '../clock.js';
import type { DocumentKind } from '../store/documents.js';
import type { TableContext } from './context.js';
import { privateId } from './place.js';

/** Exists while a player has reminders off in a scope. Its value is when it last held one back. */
export const REMINDERS_OFF: DocumentKind<number> = { name: 'reminders-off', version: 1, schema: z.number() };
/** It is erased once it has held nothing back for this long. */
export const REMINDERS_OFF_KEPT = 365 * DAY;
const RENEW_AFTER = 30 * DAY;

export function setReminders(
  { documents, clock }: TableContext,
  scope: string,
  userId: string,
  isOn: boolean,
): Promise<void> {
  return documents.locked(REMINDERS_OFF, privateId(scope, userId), ({ save, remove }) =>
    isOn ? remove() : save(clock.now()),
  );
}

export function wantsReminders({ documents, clock }: TableContext, scope: string, userId: string): Promise<boolean> {
  return documents.locked(REMINDERS_OFF, privateId(scope, userId), async ({ value: usedAt, save }) => {
    if (usedAt !== undefined && clock.now() >= usedAt + RENEW_AFTER) await save(clock.now());
    return usedAt === undefined;
  });
}
