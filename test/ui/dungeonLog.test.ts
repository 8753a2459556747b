import { expect, test } from 'vitest';
import { TEXT, WARNING } from '../../src/ui/drawing/theme';
import { Log } from '../../src/ui/dungeon/Log';

test('a refusal that is repeated is logged once, and blows that are repeated each time', () => {
  const log = new Log();
  for (const _ of [1, 2]) log.add('You miss.', TEXT);
  for (const _ of [1, 2, 3]) log.addOnce('No stairs.', WARNING);
  const rows = [];
  log.draw({ text: (_x, _y, row) => rows.push(row) }, { x: 0, y: 0, width: 40, height: 5 });
  expect(rows).toEqual(['You miss. You miss.', 'No stairs.']);
});
