// `/forget player:`, with which an admin takes someone off the standings.
import { words } from '../../games/day/words.js';
import { refuse } from '../../games/refusal.js';
import type { Language } from '../../games/words.js';
import { button, buttonRows, controlId } from '../../render/controls.js';
import { mention } from '../../render/text.js';
import { resetStandings } from '../../tables/erasure.js';
import { readServerSettings, type ServerSettings } from '../../tables/server-settings.js';
import { isKeptOff, keepOff, letBack } from '../../tables/standings/kept-off.js';
import { adminsOnly } from '../admins.js';
import type { ActionCall, Call, Handled } from '../call.js';
import type { Action } from '../command.js';

const { removal } = words;
const forAdmins = adminsOnly(removal.adminsOnly);
/** Half a message. */
const MOST_NAMED = 40;

/** Who is kept off, the latest first. */
export function keptOffLines({ keptOff, keptOffIds }: ServerSettings, t: Language): string[] {
  if (keptOff.length === 0) return [];
  const named = keptOffIds.slice(-MOST_NAMED).reverse().map(mention);
  const count = keptOff.length - named.length;
  const players = { and: count > 0 ? [...named, t(removal.unnamed, { count })] : named };
  return [t(removal.list, { players }), ...(keptOffIds.length < keptOff.length ? [t(removal.whyUnnamed)] : [])];
}

async function ask({ services, place, t, tell }: Call, userId: string): Handled {
  const [player, cancel] = [mention(userId), button(controlId('forget', 'leave-be'), t(removal.cancel))];
  if (isKeptOff(await readServerSettings(services, place.scope), place.scope, userId)) {
    const allow = button(controlId('forget', 'let-back', userId), t(removal.letBack), 'primary');
    return tell({ content: t(removal.isKeptOff, { player }), rows: buttonRows([allow, cancel]) });
  }
  const rows = buttonRows([
    button(controlId('forget', 'remove', userId), t(removal.remove), 'danger'),
    button(controlId('forget', 'keep-off', userId), t(removal.keepOff), 'danger'),
    cancel,
  ]);
  return tell({ content: t(removal.question, { player }), rows });
}

export function askToRemove(call: Call, { id, isBot }: { readonly id: string; readonly isBot: boolean }): Handled {
  return forAdmins(async () => (isBot ? refuse('bot', removal.bot) : ask(call, id)))(call);
}

/** `change` can be repeated, and resolves to what the admin is told. */
function confirmed(change: (call: ActionCall, userId: string) => Promise<string>): Action {
  return forAdmins(async (call) => {
    const done = await change(call, call.args[0]?.replace(/\D/g, '') ?? '').catch((err: unknown) =>
      call.services.log.error({ err }, 'A removal from the standings did not finish'),
    );
    // The usual apology would say that nothing was changed.
    return done ? call.replace(done) : call.tell(call.t(removal.failed));
  });
}

export const removalActions: Readonly<Record<string, Action>> = {
  remove: confirmed(async ({ services, place, t }, userId) => {
    await resetStandings(services.tables, place.scope, userId);
    const player = mention(userId);
    const staysOff = isKeptOff(await readServerSettings(services, place.scope), place.scope, userId);
    return staysOff ? t(removal.keptOff, { player }) : t(removal.removed, { player });
  }),
  'keep-off': confirmed(async ({ services, place, t }, userId) => {
    // First, or a game that ended in between would put them back.
    await keepOff(services, place.scope, userId);
    await resetStandings(services.tables, place.scope, userId);
    return t(removal.keptOff, { player: mention(userId) });
  }),
  'let-back': confirmed(async ({ services, place: { scope }, t }, userId) => {
    // A streak that they have built meanwhile does not come back with them.
    if (isKeptOff(await readServerSettings(services, scope), scope, userId))
      await resetStandings(services.tables, scope, userId);
    await letBack(services, scope, userId);
    return t(removal.isBack, { player: mention(userId) });
  }),
  'leave-be': (call) => call.replace(call.t(removal.unchanged)),
};
