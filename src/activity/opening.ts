// What a player who has signed in is shown.

import type { Caller } from '../commands/call.js';
import { MOST_CHOICES } from '../commands/command.js';
import type { Page } from '../commands/page.js';
import { PLAY } from '../commands/pages/board-links.js';
import { type Candidate, candidatesFor } from '../commands/pages/choosing.js';
import { playersOf } from '../games/duel/table.js';
import { isRefusal, phraseOf } from '../games/refusal.js';
import { NOT_RUNNING } from '../games/table.js';
import type { Choice, Opening, Target } from './protocol.js';

type Pages = ReadonlyMap<string, Page>;

/** The player's own table before any other. Among equals, `shared`: the one that the others in the instance have open. */
export async function usualTarget(caller: Caller, shared: Target | undefined): Promise<Target | undefined> {
  const rank = ({ table }: Candidate): number =>
    2 * Number(playersOf(table).includes(caller.user.id)) + Number(table.id === shared?.id);
  const running = (await candidatesFor(caller)).filter(({ mode, table }) => !mode.isOver(table));
  const [best] = running.sort((a, b) => rank(b) - rank(a));
  return best && { page: PLAY, mode: best.mode.name, id: best.table.id };
}

async function choicesFor(caller: Caller, pages: Pages): Promise<Choice[]> {
  const byPage = [...pages].map(async ([page, served]) => {
    const choices = (await served.choices?.(caller)) ?? [];
    return choices.slice(0, MOST_CHOICES).map(({ label, mode, id }) => ({ label, target: { page, mode, id } }));
  });
  return (await Promise.all(byPage)).flat();
}

/** A private link to the target. With no target, or one that cannot be opened, what else there is. */
export async function openingOf(caller: Caller, pages: Pages, target: Target | undefined): Promise<Opening> {
  const grant = target && ((await pages.get(target.page)?.grant?.(caller, target)) ?? NOT_RUNNING);
  if (grant && !isRefusal(grant)) return { path: grant.path };
  return { choices: await choicesFor(caller, pages), notice: grant && phraseOf(grant) };
}
