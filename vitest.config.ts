import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Many tests wait for a process or a browser, so even two cores are worth two workers.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    globalSetup: ['test/support/build.ts'],
    // Packages load once for each worker. Parlor's own modules are fresh for each file: see `fresh-modules.ts`.
    isolate: false,
    restoreMocks: true,
    setupFiles: ['test/support/seed.ts', 'test/support/fresh-modules.ts'],
    // Generous, because no test measures speed: these only end a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
  },
});
