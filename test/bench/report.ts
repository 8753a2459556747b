import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../support/files';

export const DATA = resolve(process.env.COGFRONT_BENCH_DATA ?? join(ROOT, '../shared'));

/** Says so, and returns false, if the reference data is not there. */
export function hasData(path) {
  if (!existsSync(join(DATA, path))) console.log(`  skipped: no ${path} in ${DATA}; set COGFRONT_BENCH_DATA`);
  return existsSync(join(DATA, path));
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => percentile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const figure = (value) => String(Number(value.toPrecision(3)));

export function report(work, result, target = '', isMet = undefined) {
  const verdict = isMet === undefined ? '' : `  [${target}: ${isMet ? 'met' : 'MISSED'}]`;
  console.log(`  ${work.padEnd(33)} ${result}${verdict}`);
}

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** By the build in a folder. */
export const simOf = (root, ...args) =>
  JSON.parse(
    execFileSync(process.execPath, [join(root, 'dist/cogfront.js'), 'sim', ...args.map(String), '--json']).toString(),
  );

export const sim = (...args) => simOf(ROOT, ...args);
