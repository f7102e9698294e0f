// The page's connection to its table. It comes back by itself, and sends again what was not answered.
import type { FromPage, Rebuff, Reply, Request, Snapshot, ToPage } from '../../src/games/duel/protocol.js';

export interface Connected<State = unknown, Side extends string = string> {
  /** While it is `away`, requests wait. After `ended`, `why` says what to do. */
  readonly status: 'connecting' | 'open' | 'away' | 'ended';
  /** The latest, which stays while the connection is away. */
  readonly snapshot?: Snapshot<State, Side> | undefined;
  readonly language?: string | undefined;
  readonly why?: Rebuff | undefined;
}

interface Waiting {
  readonly message: Omit<FromPage & { kind: 'request' }, 'isRepeat'>;
  readonly resolve: (reply: Reply) => void;
  wasSent: boolean;
}

const RETRY_DELAYS_MS = [250, 500, 1000, 2000, 4000, 8000];
/** How long the server may be silent before it is asked for a sign of life, and then how long that may take. */
const QUIET_MS = { idle: 25_000, waiting: 3000, asked: 8000 };

export class Connection {
  #state: Connected = { status: 'connecting' };
  readonly #address: URL;
  readonly #onChange: (state: Connected) => void;
  readonly #waiting = new Map<number, Waiting>();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #requests = 0;
  #clockLead = 0;

  /** `address` is a page's, with its token as the fragment, however the visitor came by it. */
  constructor(address: string, onChange: (state: Connected) => void) {
    this.#address = new URL(address, location.href);
    this.#onChange = onChange;
    addEventListener('online', this.#wake);
    document.addEventListener('visibilitychange', this.#wake);
    this.#open();
  }

  /** The server's time, which deadlines are in. */
  now(): number {
    return Date.now() + this.#clockLead;
  }

  /** Resolves once the server has answered, however many connections that takes. It never rejects. */
  send<Answer = unknown>(request: Request, seen = this.#state.snapshot?.view): Promise<Reply<Answer>> {
    const { status, why } = this.#state;
    if (status === 'ended') return Promise.resolve({ refusal: why, notes: [] });
    const number = ++this.#requests;
    const message = { kind: 'request', number, table: seen?.id ?? '', seen: seen?.revision ?? 0, request } as const;
    return new Promise<Reply>((resolve) => {
      const waiting = { message, resolve, wasSent: false };
      this.#waiting.set(number, waiting);
      if (status !== 'open') return;
      this.#sendWaiting(waiting);
      this.#watchForSilence();
    }) as Promise<Reply<Answer>>;
  }

  close(): void {
    this.#hangUp();
    removeEventListener('online', this.#wake);
    document.removeEventListener('visibilitychange', this.#wake);
  }

  #open(): void {
    this.#hangUp();
    const url = new URL('socket', this.#address);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.onopen = () =>
      this.#write({ kind: 'hello', token: this.#address.hash.slice(1), locale: navigator.language });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reconnectLater();
    this.#after(QUIET_MS.asked, () => this.#reconnectLater());
  }

  #receive(message: ToPage): void {
    if (message.kind === 'end') {
      this.close();
      this.#update({ status: 'ended', why: message.why, language: message.language });
      for (const { resolve } of this.#waiting.values()) resolve({ refusal: message.why, notes: [] });
      return;
    }
    if (message.kind === 'reply') {
      this.#waiting.get(message.number)?.resolve(message.reply);
      this.#waiting.delete(message.number);
    } else {
      this.#clockLead = message.now - Date.now();
    }
    if (message.kind === 'snapshot') {
      if (this.#state.status !== 'open') for (const waiting of this.#waiting.values()) this.#sendWaiting(waiting);
      this.#failures = 0;
      this.#update({ status: 'open', snapshot: message.snapshot, language: message.snapshot.language });
    }
    this.#watchForSilence();
  }

  #sendWaiting(waiting: Waiting): void {
    this.#write({ ...waiting.message, isRepeat: waiting.wasSent });
    waiting.wasSent = true;
  }

  /** A phone that changes network closes nothing, so only silence tells of it. */
  #watchForSilence(): void {
    this.#after(this.#waiting.size > 0 ? QUIET_MS.waiting : QUIET_MS.idle, () => this.#askForBeat());
  }

  #askForBeat(): void {
    this.#write({ kind: 'beat' });
    this.#after(QUIET_MS.asked, () => this.#reconnectLater());
  }

  #reconnectLater(): void {
    this.#hangUp();
    const delay = RETRY_DELAYS_MS[Math.min(this.#failures++, RETRY_DELAYS_MS.length - 1)] ?? 0;
    // Spread out, or a restart would bring every page back in the same instant.
    this.#after(delay * (0.5 + Math.random()), () => this.#open());
    this.#update({ status: 'away' });
  }

  readonly #wake = (): void => {
    if (document.hidden) return;
    if (!this.#socket) this.#open();
    else if (this.#state.status === 'open') this.#askForBeat();
  };

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #write(message: FromPage): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #after(delay: number, task: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, delay);
  }

  #update(changes: Partial<Connected>): void {
    this.#state = { ...this.#state, ...changes };
    this.#onChange(this.#state);
  }
}
