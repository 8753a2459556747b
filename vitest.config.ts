import { defineConfig } from 'vitest/config';
import { rulesHash } from './scripts/rulesHash.mjs';

// The package's checks install it, which needs the registry, so `npm test` leaves them out.
export default defineConfig(({ mode }) => ({
  define: { RULES_HASH: JSON.stringify(rulesHash('.')) },
  test: {
    include: [mode === 'package' ? 'test/package/*.check.ts' : 'test/**/*.test.ts'],
    setupFiles: ['test/support/ownFolder.ts', 'test/support/sameTerminal.ts'],
    // Loading extra certificates slows every start of the game, and only the registry needs them.
    env: mode === 'package' ? {} : { NODE_EXTRA_CA_CERTS: '' },
    maxWorkers: '100%',
    // Files share a worker's modules, and so its warmed-up code.
    isolate: false,
    // Less compiling, as `tuneCompiler` arranges for the game, and fewer collections.
    execArgv: ['--max-inlined-bytecode-size-cumulative=0', '--min-semi-space-size=32', '--max-semi-space-size=64'],
    // Only a guard against hangs: no test depends on how long it takes.
    testTimeout: mode === 'package' ? 400_000 : 90_000,
  },
}));
