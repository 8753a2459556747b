import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

// No test reads or writes the real player's files.
const scratch = mkdtempSync(join(tmpdir(), 'cogfront-test-'));
process.env.COGFRONT_TEST_SCRATCH = scratch;
process.env.COGFRONT_HOME = join(scratch, 'home');
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
