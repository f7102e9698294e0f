import { expect, test, vi } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { checkStore } from '../../src/store/check.js';
import { scratchFolder } from '../support/scratch.js';
import { STORE_PASSWORD, useServers } from '../support/servers.js';
import { quietly } from './commands.js';
import { openNotes } from './notes.js';

const servers = useServers({ tls: true });

async function refusalOf(url: string): Promise<string> {
  const error = await openNotes(url).catch((error) => error);
  expect(error).toMatchObject({ name: 'OperatorError', message: expect.not.stringMatching(`\n|${STORE_PASSWORD}`) });
  return error.message;
}

/** The URLs that result from doing what a message says. */
const advised = (url: string, message: string, certificate = '') =>
  [...message.matchAll(/add "(.*?)" to the end/g)].map(([, more]) => url + more.replace('FILE', certificate));

async function expectToWork(url: string) {
  const { store, write } = await openNotes(url);
  await write('a', 'x');
  expect(await backUp({ ...quietly, url, file: `${scratchFolder()}/backup` })).toMatchObject({ count: 1 });
  await store.close();
}

test.for(['redis', 'postgres'])('each way out that is named for %s with TLS works', async (backend, context) => {
  const server = await servers[backend](context);
  const plain = (await server.newUrl()).replace('127.0.0.1', 'localhost');
  const demand = await refusalOf(plain);
  expect(demand).toMatch(backend === 'redis' ? /demands TLS, start STORE_URL with rediss:/ : /demands TLS, add/);
  const [secure = plain.replace('redis:', 'rediss:')] = advised(plain, demand);

  const [trusting, unverified] = advised(secure, await refusalOf(secure), server.certificate);
  await expectToWork(trusting);
  await expectToWork(unverified);

  const misnamed = trusting.replace('localhost', '127.0.0.1');
  const [anyName] = advised(misnamed, await refusalOf(misnamed));
  await expectToWork(anyName);

  // Under any name, it must still be that certificate.
  const other = server.makeCertificate('other');
  expect(await refusalOf(anyName.replace(server.certificate, other))).toMatch(/self.signed/);
  expect(await refusalOf(trusting.replace(server.certificate, '/no/such'))).toContain('sslrootcert in STORE_URL');
});

test.for(['prefer', 'require', 'verify-ca'])('sslmode=%s verifies, and prints no warning', async (mode, context) => {
  const warn = vi.spyOn(process, 'emitWarning');
  const url = `${await servers.newUrl('postgres', context)}?sslmode=${mode}`;
  expect((await checkStore({ url })).problems).toEqual([expect.stringMatching(/self.signed.*&sslmode=no-verify/)]);
  expect(warn).not.toHaveBeenCalled();
});
