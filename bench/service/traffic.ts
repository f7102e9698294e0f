import { SECOND } from '../../src/clock.js';
import type { Call } from '../../src/playground/index.js';

const BY_BOT_TOKEN: readonly Call['kind'][] = ['channelPost', 'channelEdit', 'register', 'read'];

/** Records when the bot used its own token, and what it posted. */
export class Traffic {
  readonly requests: number[] = [];
  readonly posts: { readonly at: number; readonly text: string }[] = [];
  limited = 0;

  onCall = ({ kind, status, body }: Call): void => {
    const at = performance.now();
    if (BY_BOT_TOKEN.includes(kind)) this.requests.push(at);
    if (status === 429) this.limited++;
    if (kind === 'channelPost' && status === 200) this.posts.push({ at, text: (body as { content: string }).content });
  };

  get busiestSecond(): number {
    const { requests } = this;
    return Math.max(...requests.map((from) => requests.filter((at) => at >= from && at < from + SECOND).length));
  }
}

/** With no post for this long, no more are coming. */
export const QUIET = 5 * SECOND;
