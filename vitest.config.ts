import { defineConfig } from 'vitest/config';
import { rulesHash } from './scripts/rulesHash.mjs';

/** These wait on real clocks, or try many matches or inputs, so `npm test` leaves them to `npm run test:long`. */
const LONG = [
  'test/{docs,imports}.test.ts',
  'test/e2e/{bomber,docs,dungeon,match,network}.test.ts',
  'test/cli/{arena,saves}.test.ts',
  'test/fuzz/{files,innerScreens,messages,screens}.test.ts',
  'test/{ai/strategy,content/personal,packs/hill}.test.ts',
];
/** By mode. The package's checks install it, which needs the registry. */
const FILES: Record<string, string[]> = {
  quick: ['test/**/*.test.ts', ...LONG.map((files) => `!${files}`)],
  long: LONG,
  package: ['test/package/*.check.ts'],
};

export default defineConfig(({ mode }) => ({
  define: { RULES_HASH: JSON.stringify(rulesHash('.')) },
  test: {
    include: FILES[mode] ?? ['test/**/*.test.ts'],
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
    hookTimeout: 90_000,
  },
}));
