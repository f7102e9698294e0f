import { z } from 'zod';
import { DAY } from '../clock.js';
import type { DocumentKind } from '../store/documents.js';
import type { TableContext } from './context.js';
import { placeId, privatePlace } from './place.js';

/** There while a player wants no notices in a scope. It holds when it last kept one from them. */
export const REMINDERS_OFF: DocumentKind<number> = { name: 'reminders-off', version: 1, schema: z.number() };
/** The wish of a player who has had no turn to be reminded of for this long is erased. */
export const WISH_KEPT = 365 * DAY;
const RENEW_AFTER = 30 * DAY;

const idOf = (scope: string, userId: string): string => placeId(privatePlace(scope, userId));

export function setReminders(
  { documents, clock }: TableContext,
  scope: string,
  userId: string,
  isOn: boolean,
): Promise<void> {
  return documents.locked(REMINDERS_OFF, idOf(scope, userId), ({ save, remove }) =>
    isOn ? remove() : save(clock.now()),
  );
}

export function wantsReminders({ documents, clock }: TableContext, scope: string, userId: string): Promise<boolean> {
  return documents.locked(REMINDERS_OFF, idOf(scope, userId), async ({ value: usedAt, save }) => {
    if (usedAt !== undefined && clock.now() >= usedAt + RENEW_AFTER) await save(clock.now());
    return usedAt === undefined;
  });
}
