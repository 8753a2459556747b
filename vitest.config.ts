import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/ownFolder.ts'],
    maxWorkers: '100%',
    // Only a guard against hangs: no test depends on how long it takes.
    testTimeout: 90_000,
  },
});
