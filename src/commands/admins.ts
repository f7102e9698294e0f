import { refuse } from '../games/refusal.js';
import type { Phrase } from '../games/words.js';
import type { Call, Handled } from './call.js';

type Handler<Asked> = (call: Asked) => Handled;

/** Guards handlers. Discord may hide a command from others, but a server can override that, and a role can be taken away. */
export function adminsOnly(refusal: Phrase): <Asked extends Call>(handler: Handler<Asked>) => Handler<Asked> {
  return (handler) => async (call) => (call.isAdmin ? handler(call) : refuse('not-admin', refusal));
}
