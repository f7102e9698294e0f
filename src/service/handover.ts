// A platform's deploy starts the new instance first, and stops the old one only when the new one is healthy.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Credentials, fetchGatewayInfo, waitForDiscord } from '../bot/gateway.js';
import type { Shards } from '../bot/shards.js';
import { MINUTE, SECOND } from '../clock.js';
import { OperatorError } from '../operator-error.js';
import type { Settings } from '../settings.js';
import { checkStore, isClaimed } from '../store/check.js';
import type { PublicPort } from './http-servers.js';
import type { LifeCycle } from './life-cycle.js';

/** An instance that stays longer is not being replaced. */
const LONGEST_WAIT = 10 * MINUTE;

/** Resolves once no other instance has these shards of the store, or it has stayed too long. `/health` says ok meanwhile. */
export async function waitForHandover(
  settings: Settings & Credentials,
  shards: Shards,
  { log }: LifeCycle,
  served: PublicPort,
): Promise<void> {
  const { storeUrl: url, storeKey: key } = settings;
  if (!(await isClaimed(url, shards))) return;
  // An instance that could not take over must fail its deploy while the old one still runs.
  const [problem] = (await checkStore({ url, key })).problems;
  if (problem) throw new OperatorError(problem);
  await waitForDiscord(log, () => fetchGatewayInfo(settings));

  log.info(
    `Another instance has the store, as in a deploy. Waiting up to ${LONGEST_WAIT / MINUTE} minutes for it to stop`,
  );
  const { checkAll } = served;
  served.checkAll = async () => [];
  const deadline = performance.now() + LONGEST_WAIT;
  do await sleep(SECOND);
  while (performance.now() < deadline && (await isClaimed(url, shards)));
  served.checkAll = checkAll;
}
