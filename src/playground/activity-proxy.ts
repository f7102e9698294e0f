// Discord's proxy for an Activity, with the one mapping from `/` to the bot's PUBLIC_URL.
import { type ClientRequest, type IncomingMessage, type ServerResponse, request as send } from 'node:http';
import { type Duplex, pipeline } from 'node:stream';
import { PROXY_PATH } from './page/proxy-path.js';
import { BOT } from './world.js';

/** Discord gives an Activity an origin of its own. Here it is a folder, as the SDK hears no host on another origin. */
function policyFor(host: string | undefined): string {
  const own = `http://${host}${PROXY_PATH}`;
  return [
    `default-src ${own}`,
    `script-src ${own} 'unsafe-eval' blob:`,
    `style-src ${own} 'unsafe-inline' blob:`,
    `img-src ${own} blob: data:`,
    `font-src ${own} data:`,
    `connect-src ${own} ws://${host}${PROXY_PATH} blob: data:`,
  ].join('; ');
}

function forward(target: string, { method, url = '', headers }: IncomingMessage): ClientRequest {
  const { host, pathname } = new URL(`${target}/`);
  // The playground's own port refuses a foreign origin.
  const isOwnPort = host.split(':')[1] === headers.host?.split(':')[1];
  const origin = isOwnPort ? `http://${host}` : `https://${BOT.id}.discordsays.com`;
  const path = pathname + url.slice(PROXY_PATH.length);
  return send(target, { method, path, headers: { ...headers, host, origin } });
}

/** Discord's policy is added to the page's own, so that both must hold. */
export function proxyRequest(target: string, request: IncomingMessage, response: ServerResponse): void {
  const sent = forward(target, request);
  sent.on('response', (answer) => {
    const { 'content-security-policy': own = [], ...headers } = answer.headers;
    if (headers['content-type']?.startsWith('text/html')) delete headers['cache-control'];
    const policies = [own, policyFor(request.headers.host)].flat().join(', ');
    response.writeHead(answer.statusCode ?? 502, { ...headers, 'content-security-policy': policies });
    pipeline(answer, response, () => {});
  });
  sent.on('error', () => (response.headersSent ? response.destroy() : response.writeHead(502).end()));
  request.pipe(sent);
}

export function proxyUpgrade(target: string, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const sent = forward(target, request);
  socket.on('error', () => sent.destroy());
  sent.on('upgrade', ({ headers }, far, farHead) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
    socket.write(farHead);
    far.write(head);
    pipeline(socket, far, socket, () => far.destroy());
  });
  for (const refusal of ['response', 'error']) sent.on(refusal, () => socket.destroy());
  sent.end();
}
