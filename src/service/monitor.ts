import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AggregatorRegistry, Registry } from 'prom-client';
import { OperatorError } from '../operator-error.js';
import type { Settings } from '../settings.js';
import type { LifeCycle } from './life-cycle.js';
import type { Samples } from './metrics.js';

/** How one process is. */
export interface Checkup {
  /** None while it can serve players. */
  readonly problems: readonly string[];
  readonly samples: Samples;
}

/** How each of this host's processes is. */
export type CheckAll = () => Promise<readonly Checkup[]>;

interface Page {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

const json = (status: number, value: object): Page => ({
  status,
  type: 'application/json',
  body: `${JSON.stringify(value)}\n`,
});

function healthPage(checkups: readonly Checkup[]): Page {
  const problems = checkups.flatMap((checkup) => checkup.problems);
  return problems.length === 0 ? json(200, { status: 'ok', problems }) : json(503, { status: 'down', problems });
}

async function metricsPage(checkups: readonly Checkup[]): Promise<Page> {
  const merged = AggregatorRegistry.aggregate(checkups.map(({ samples }) => samples));
  return { status: 200, type: Registry.PROMETHEUS_CONTENT_TYPE, body: await merged.metrics() };
}

/** Serves `/health` and `/metrics` for all of this host's processes, if METRICS_PORT is set. */
export async function startMonitor(
  { metricsPort, metricsHost }: Settings,
  life: LifeCycle,
  checkAll: CheckAll,
): Promise<void> {
  if (metricsPort === undefined) return;
  /** Requests that overlap share one check, so they cannot pile up work. */
  let checking: Promise<readonly Checkup[]> | undefined;

  async function pageAt(path: string | undefined): Promise<Page> {
    if (path !== '/health' && path !== '/metrics') return json(404, { paths: ['/health', '/metrics'] });
    checking ??= checkAll().finally(() => {
      checking = undefined;
    });
    return path === '/health' ? healthPage(await checking) : metricsPage(await checking);
  }

  const server = createServer(async (request, response) => {
    const { status, type, body } = await pageAt(request.url?.split('?')[0]).catch((err: unknown) => {
      life.log.error({ err }, 'The health check failed');
      return json(500, { status: 'down', problems: ['the check failed'] });
    });
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  });
  server.maxConnections = 100;
  await once(server.listen(metricsPort, metricsHost), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(
      `The health check cannot listen on port ${metricsPort} (${code}). Check METRICS_PORT and METRICS_HOST.`,
    );
  });
  life.onStop(() => server.close());
  const { port } = server.address() as AddressInfo;
  life.log.info({ host: metricsHost, port }, 'Serving /health and /metrics');
}
