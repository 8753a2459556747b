import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files';
import { SCENARIOS, traceOf } from './scenarios';

test.each(Object.keys(SCENARIOS))('%s goes as it was recorded, tick by tick', (name) => {
  const path = join(ROOT, 'test/golden', `${name}.trace`);
  const trace = traceOf(SCENARIOS[name]);
  if (import.meta.env.MODE === 'record')
    writeFileSync(path, `${trace.toString('base64').replace(/.{120}/g, '$&\n')}\n`);
  const recorded = Buffer.from(readFileSync(path, 'utf8'), 'base64');
  const firstDifference = trace.findIndex((sum, tick) => sum !== recorded[tick]);
  expect(
    { firstDifference, ticks: trace.length },
    'The rules have changed. If that is meant, run `npm run golden`',
  ).toEqual({ firstDifference: -1, ticks: recorded.length });
});
