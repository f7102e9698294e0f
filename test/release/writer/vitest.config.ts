import { defineConfig } from 'vitest/config';
import base from '../../../vitest.config.js';

export default defineConfig({
  test: { ...base.test, include: ['test/release/writer/write.ts'], testTimeout: 900_000 },
});
