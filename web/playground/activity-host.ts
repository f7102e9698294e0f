// Discord's side of the Embedded App SDK's messages.

const OPCODE = { handshake: 0, frame: 1, close: 2 } as const;
const ERROR = { invalidPayload: 4000, invalidCommand: 4002, invalidClientId: 4007, oauth: 5000 } as const;
const CLOSE_UNSUPPORTED = 1003;
const READY = { v: 1, config: { api_endpoint: '//discord.com/api', environment: 'production' } };

/** What the frame sends. It is the bot's page that is being tried, so nothing in it is taken for granted. */
interface Body {
  v?: unknown;
  encoding?: unknown;
  client_id?: unknown;
  frame_id?: unknown;
  cmd?: unknown;
  nonce?: unknown;
  args?: { client_id?: unknown; response_type?: unknown; scope?: unknown };
}

type Reply = { evt: null; data: object | null } | { evt: 'ERROR'; data: { code: number; message: string } };

export interface Host {
  readonly clientId: string;
  readonly frameId: string;
  /** Gives a code, or nothing if the player declines. */
  authorize(scopes: string[]): Promise<string | undefined>;
  close(): void;
}

const failure = (code: number, message: string): Reply => ({ evt: 'ERROR', data: { code, message } });

async function answer({ cmd, args = {} }: Body, host: Host): Promise<Reply> {
  if (cmd === 'CAPTURE_LOG') return { evt: null, data: null };
  if (cmd !== 'AUTHORIZE') return failure(ERROR.invalidCommand, `The playground does not serve ${cmd}`);
  const { client_id, response_type = 'code', scope } = args;
  if (client_id !== host.clientId) return failure(ERROR.invalidClientId, 'Invalid client id');
  if (response_type !== 'code' || !Array.isArray(scope)) return failure(ERROR.invalidPayload, 'Invalid payload');
  const code = await host.authorize(scope);
  return code ? { evt: null, data: { code } } : failure(ERROR.oauth, 'OAuth2 Error: access_denied');
}

/** Answers the SDK in a frame. Returns the function that stops. */
export function hostActivity(frame: HTMLIFrameElement, host: Host): () => void {
  let isReady = false;
  const post = (opcode: number, body: object): void => frame.contentWindow?.postMessage([opcode, body], origin);

  function shakeHands({ v, encoding, client_id, frame_id }: Body): void {
    isReady = v === 1 && encoding === 'json' && client_id === host.clientId && frame_id === host.frameId;
    if (isReady) post(OPCODE.frame, { cmd: 'DISPATCH', evt: 'READY', nonce: null, data: READY });
    else post(OPCODE.close, { code: CLOSE_UNSUPPORTED, message: 'Invalid handshake' });
  }

  async function hear({ source, origin: from, data }: MessageEvent): Promise<void> {
    if (source !== frame.contentWindow || from !== origin || !Array.isArray(data)) return;
    const [opcode, body = {}]: [number?, Body?] = [data[0], data[1]];
    if (opcode === OPCODE.handshake) shakeHands(body);
    else if (opcode === OPCODE.close) host.close();
    else if (opcode === OPCODE.frame && isReady)
      post(OPCODE.frame, { cmd: body.cmd, nonce: body.nonce, ...(await answer(body, host)) });
  }

  addEventListener('message', hear);
  return () => removeEventListener('message', hear);
}
