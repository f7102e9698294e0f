import { vi } from 'vitest';

// No cache or counter of a module reaches the next test file. A `vi.mock` would, so tests use `vi.spyOn`.
vi.resetModules();
