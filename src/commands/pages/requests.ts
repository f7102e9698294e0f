// What a page may ask for, and the handler that each request runs.

import { z } from 'zod';
import { words } from '../../games/common-words.js';
import type { Control, FromPage, Request } from '../../games/duel/protocol.js';
import type { AnyDuelTable } from '../../games/duel/table.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { OUTDATED } from '../../games/table.js';
import { parseControlId } from '../../render/controls.js';
import type { ActionCall, ANSWERED, Handled } from '../call.js';
import { MOST_CHOICES } from '../command.js';
import type { AnyDuelMode } from '../duel/game.js';
import { giveHint } from '../duel/hints.js';
import { acceptOffer, cancelOffer, offerRematch } from '../duel/starts.js';
import { privateScene } from '../duel/viewing.js';
import { playMove, whileWanted } from '../play-move.js';

/** Discord's limit, which handlers count on. */
const LONGEST_VALUE = 4000;

const NO_SUCH_MOVE = refuse('no-such-move', words.play.noSuchMove);
const OVERTAKEN = refuse('overtaken', words.play.overtaken);
const NOT_OVER = refuse('not-over', words.play.notOver);
/** How a move is refused if it has been played already. */
const MOVED_ON = [OUTDATED.refused, 'not-running'];

export const requestSchema: z.ZodType<Request> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('play'), play: z.union([z.string().max(LONGEST_VALUE), z.looseObject({})]) }),
  z.object({ kind: z.literal('resign'), as: z.string().optional() }),
  z.object({ kind: z.literal('answer'), agrees: z.boolean() }),
  z.object({ kind: z.enum(['propose', 'withdraw', 'claim']) }),
  z.object({ kind: z.enum(['rematch', 'accept', 'decline', 'hint']) }),
  z.object({
    kind: z.literal('press'),
    id: z.string(),
    values: z.array(z.string().max(LONGEST_VALUE)).max(MOST_CHOICES).optional(),
  }),
  z.object({ kind: z.literal('ask'), question: z.string() }),
]);

export type PageRequest = FromPage & { readonly kind: 'request' };
export type RequestResult = typeof ANSWERED | Refusal | { readonly answer: object };

/** What the page was showing when it made a request. */
export interface PageState {
  readonly mode: AnyDuelMode;
  readonly table: AnyDuelTable;
  readonly offer: AnyDuelTable | undefined;
  /** Those that the page has been sent. As in Discord, no other can be pressed. */
  readonly controls: readonly (Control & { readonly isForm?: boolean })[];
  /** Makes the call that a control with these arguments would make in Discord. */
  call(args: readonly string[], values?: readonly string[]): ActionCall;
}

async function press({ mode, controls, call }: PageState, id: string, values: readonly string[] = []): Handled {
  const control = controls.find((each) => each.id === id && !each.isDisabled);
  if (!control) return OUTDATED;
  const isOffered = (value: string): boolean => control.options?.some((each) => each.value === value) ?? false;
  const lacksChoice = control.options !== undefined && values.length === 0;
  if (!control.isForm && (lacksChoice || !values.every(isOffered))) return NO_SUCH_MOVE;
  const { action, args } = parseControlId(id);
  const pressed = call(args, values);
  const game = pressed.services.games.find(({ modes }) => modes.includes(mode));
  return game?.actions?.[action]?.(pressed) ?? NO_SUCH_MOVE;
}

/** Only about a finished game, since an answer may give the best moves away. */
async function ask({ mode, table, call }: PageState, question: string): Promise<RequestResult> {
  const [, answerOf] = Object.entries(mode.game.touch?.questions ?? {}).find(([name]) => name === question) ?? [];
  if (!answerOf) return NO_SUCH_MOVE;
  if (!mode.isOver(table)) return NOT_OVER;
  const caller = call([]);
  const answer = await whileWanted(caller, async (asker) => answerOf(privateScene(caller, mode, table), asker));
  return isRefusal(answer) ? answer : { answer };
}

function run(page: PageState, { request, seen }: PageRequest): Promise<RequestResult> | Refusal {
  const { mode, table, offer, call } = page;
  const aim = { id: table.id, seen };
  switch (request.kind) {
    case 'ask':
      return ask(page, request.question);
    case 'press':
      return press(page, request.id, request.values);
    case 'hint':
      return giveHint(call([]), mode, aim);
    case 'rematch':
      // A tournament's board has no such button.
      return table.event ? NO_SUCH_MOVE : offerRematch(call([table.id]), mode);
    case 'accept':
      return acceptOffer(call([(offer ?? table).id]), mode);
    case 'decline':
      return cancelOffer(call([(offer ?? table).id]), mode);
    case 'play':
      // A game's other plays may be meant for its computer alone, unless it was written for a page.
      return typeof request.play === 'string' || mode.game.touch
        ? playMove(call([]), mode, request, aim)
        : NO_SUCH_MOVE;
    default:
      return playMove(call([]), mode, { ...request, kind: request.kind } as Parameters<AnyDuelMode['act']>[1], aim);
  }
}

/** A repeat may have been carried out already. A play is then outdated, and anything else needs the table unchanged. */
export async function handleRequest(page: PageState, asked: PageRequest): Promise<RequestResult> {
  const { isRepeat, request, seen } = asked;
  const { id, revision } = page.table;
  if (asked.table !== id) return isRepeat ? OVERTAKEN : OUTDATED;
  if (isRepeat && request.kind !== 'play' && seen !== revision) return OVERTAKEN;
  const result = await run(page, asked);
  return isRepeat && isRefusal(result) && MOVED_ON.includes(result.refused) ? OVERTAKEN : result;
}
