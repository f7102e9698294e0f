import { createServer, type ServerResponse } from 'node:http';
import { AggregatorRegistry, Registry } from 'prom-client';
import { listen, sendJson } from '../http.js';
import { OperatorError } from '../operator-error.js';
import type { Settings } from '../settings.js';
import type { LifeCycle } from './life-cycle.js';
import type { Samples } from './metrics.js';

/** How one process is. */
export interface HealthReport {
  /** None while it can serve players. */
  readonly problems: readonly string[];
  readonly samples: Samples;
}

/** How each of this host's processes is. */
export type CheckAll = () => Promise<readonly HealthReport[]>;

function sendHealth(response: ServerResponse, reports: readonly HealthReport[]): void {
  const problems = reports.flatMap((report) => report.problems);
  const isHealthy = problems.length === 0;
  sendJson(response, isHealthy ? 200 : 503, { status: isHealthy ? 'ok' : 'down', problems });
}

async function sendMetrics(response: ServerResponse, reports: readonly HealthReport[]): Promise<void> {
  const text = await AggregatorRegistry.aggregate(reports.map(({ samples }) => samples)).metrics();
  response.writeHead(200, { 'content-type': Registry.PROMETHEUS_CONTENT_TYPE, 'cache-control': 'no-store' }).end(text);
}

/** Serves `/health` and `/metrics` for all of this host's processes, if METRICS_PORT is set. */
export async function startMonitor(
  { metricsPort, metricsHost }: Settings,
  life: LifeCycle,
  checkAll: CheckAll,
): Promise<void> {
  if (metricsPort === undefined) return;
  /** Requests that overlap share one check, so they cannot pile up work. */
  let checking: Promise<readonly HealthReport[]> | undefined;

  async function answer(path: string | undefined, response: ServerResponse): Promise<void> {
    if (path !== '/health' && path !== '/metrics') return sendJson(response, 404, { paths: ['/health', '/metrics'] });
    checking ??= checkAll().finally(() => {
      checking = undefined;
    });
    const reports = await checking;
    return path === '/health' ? sendHealth(response, reports) : sendMetrics(response, reports);
  }

  const server = createServer((request, response) =>
    answer(request.url?.split('?')[0], response).catch((err: unknown) => {
      life.log.error({ err }, 'The health check failed');
      sendJson(response, 500, { status: 'down', problems: ['the check failed'] });
    }),
  );
  server.maxConnections = 100;
  const port = await listen(server, metricsPort, metricsHost).catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(
      `The health check cannot listen on port ${metricsPort} (${code}). Check METRICS_PORT and METRICS_HOST.`,
    );
  });
  life.onStop(() => server.close());
  life.log.info({ host: metricsHost, port }, 'Serving /health and /metrics');
}
