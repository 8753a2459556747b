import { join } from 'node:path';
import { Random } from '../../src/sim/Random';
import { folderWith } from '../support/files';

export function thousandUnits() {
  const random = Random.seeded(1);
  const pick = (...items) => items[random.below(items.length)];
  const unit = (index) =>
    `name: Unit ${index}\nglyph: u\nhp: ${40 + (index % 200)}\nmodules:\n  - ${pick('legs', 'wheels', 'treads')}\n  - ${pick('cannon', 'machine-gun', 'rockets')}\n  - while distance(enemy) < ${pick(2, 3, 4)} copy away(enemy) -> goal`;
  return folderWith(
    Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`units/u${index}.yaml`, unit(index)])),
  );
}

/** Lakes, ridges and ore in waves, with eight starts round the edge. */
export function hugeMap() {
  const starts = [
    [100, 100],
    [512, 80],
    [920, 100],
    [940, 512],
    [920, 920],
    [512, 940],
    [100, 920],
    [80, 512],
  ];
  const cell = (x, y) => {
    const start = starts.findIndex(([left, top]) => Math.abs(x - left) < 15 && Math.abs(y - top) < 15);
    const [dx, dy] = start < 0 ? [] : [x - starts[start][0], y - starts[start][1]];
    if (start >= 0) return dx === 0 && dy === 0 ? start + 1 : dx > 4 && dx < 10 && Math.abs(dy) < 4 ? '$' : '.';
    const height = Math.sin(x / 17) * Math.cos(y / 23) + Math.sin((x + y) / 41);
    return x % 64 < 5 && y % 64 < 4 ? '$' : height > 1.45 ? '#' : height < -1.55 ? '~' : '.';
  };
  const rows = Array.from(
    { length: 1024 },
    (_, y) => `  ${Array.from({ length: 1024 }, (_, x) => cell(x, y)).join('')}\n`,
  );
  return join(folderWith({ 'huge.yaml': `terrain: |\n${rows.join('')}` }), 'huge.yaml');
}
