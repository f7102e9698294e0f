// TLS is set in the query of STORE_URL, in PostgreSQL's words for both servers.
import { readFileSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';

const UNTRUSTED = /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;
const NOT_CURRENT = /^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/;
/** As PostgreSQL, its poolers and its hosts word it. */
const DEMANDS_TLS = /no encryption|SSL off|(SSL|TLS).* required|connection is insecure/i;
/** All that a Redis with TLS does about a client without. */
const HANGS_UP = /ECONNRESET|Socket closed unexpectedly/;
/** A Redis without TLS waits for the rest of what it takes for a command, or hangs up. */
const NO_HANDSHAKE = /wrong version number|before secure TLS|Connection timeout|No answer/;

/** The last one counts, as in pg, so that advice can be followed by adding to the URL. */
function parameter(url: string, name: string): string | undefined {
  return new URLSearchParams(url.split('?').slice(1).join('?')).getAll(name).at(-1);
}

const addition = (url: string, query: string): string => `${url.includes('?') ? '&' : '?'}${query}`;
export const withQuery = (url: string, query: string): string => url + addition(url, query);

const skipsName = (url: string): boolean =>
  parameter(url, 'sslmode') === 'verify-ca' && parameter(url, 'sslrootcert') !== undefined;

export function redisTls(url: string): Pick<ConnectionOptions, 'ca' | 'rejectUnauthorized' | 'checkServerIdentity'> {
  if (!url.startsWith('rediss:')) return {};
  const file = parameter(url, 'sslrootcert');
  return {
    ...(file && { ca: readFileSync(file) }),
    ...(skipsName(url) && { checkServerIdentity: () => undefined }),
    ...(parameter(url, 'sslmode') === 'no-verify' && { rejectUnauthorized: false }),
  };
}

/** Spells the mode out for pg, which otherwise prints a long warning that its next version will verify less. */
export function postgresTls(url: string): string {
  const mode = parameter(url, 'sslmode') ?? '';
  if (mode === 'no-verify') return withQuery(url, 'uselibpqcompat=false');
  if (skipsName(url)) return withQuery(url, 'uselibpqcompat=true');
  const isVague = ['prefer', 'require', 'verify-ca'].includes(mode) && parameter(url, 'uselibpqcompat') !== 'true';
  return isVague ? withQuery(url, 'sslmode=verify-full') : url;
}

/** The way out, if TLS is or may be why a connection failed. */
export function tlsAdvice(url: string, { code = '', message, path }: NodeJS.ErrnoException): string | undefined {
  const add = (query: string): string => `add "${addition(url, query)}" to the end of STORE_URL`;
  const unverified = `Or ${add('sslmode=no-verify')}, which encrypts but does not check who answers.`;
  if (UNTRUSTED.test(code)) {
    const trust = add('sslmode=verify-full&sslrootcert=FILE');
    return `Save the server's certificate, or its authority's, as a file, and ${trust}. ${unverified}`;
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    const trust = add(`sslmode=verify-ca${parameter(url, 'sslrootcert') ? '' : '&sslrootcert=FILE'}`);
    return `Use the certificate's host name in STORE_URL, or ${trust}, which checks it against that file under any name.`;
  }
  if (NOT_CURRENT.test(code)) return `Renew the server's certificate, and check this machine's clock. ${unverified}`;
  if (path && path === parameter(url, 'sslrootcert')) return 'Set sslrootcert in STORE_URL to a readable file.';
  if (url.startsWith('postgres')) {
    if (DEMANDS_TLS.test(message)) return `If the server demands TLS, ${add('sslmode=verify-full')}.`;
    if (message.includes('does not support SSL')) return `Turn TLS on there, or ${add('sslmode=disable')}.`;
  }
  if (url.startsWith('redis:') && HANGS_UP.test(message)) {
    return 'If the server demands TLS, start STORE_URL with rediss://.';
  }
  if (url.startsWith('rediss:') && NO_HANDSHAKE.test(message)) {
    return 'Check STORE_URL, and start it with redis:// if the server has no TLS.';
  }
  return undefined;
}
