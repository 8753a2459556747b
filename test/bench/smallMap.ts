import { Random } from '../../src/sim/Random';

/** A map for two of 22 to 32 cells a side, the same from both starts, with ore at home and in the other corners. */
export function smallMap(seed) {
  const random = Random.seeded(seed, 99);
  const [width, height] = [random.between(22, 32), random.between(22, 32)];
  const cells = Array.from({ length: height }, () => Array(width).fill('.'));
  const fill = (symbol, left, top, across, down) => {
    for (let y = Math.max(0, top); y < Math.min(height, top + down); y++)
      for (let x = Math.max(0, left); x < Math.min(width, left + across); x++)
        cells[y][x] = cells[height - 1 - y][width - 1 - x] = symbol;
  };
  for (let count = random.below(5); count > 0; count--)
    fill(
      random.pick(['#', '#', '^']),
      random.below(width),
      random.below(height),
      random.between(1, 6),
      random.between(1, 6),
    );
  const [x, y] = [random.between(4, 6), random.between(5, 7)];
  fill('.', 0, 0, x + 6, y + 5);
  for (let step = 0; step <= 20; step++)
    fill(
      '.',
      Math.round(x + (step * (width / 2 - x)) / 20) - 1,
      Math.round(y + (step * (height / 2 - y)) / 20) - 1,
      3,
      3,
    );
  fill('$', 0, 0, random.between(6, 10), 2);
  fill('$', width - 4, 0, 4, random.between(3, 5));
  const starts = [
    { player: 1, at: [x, y] },
    { player: 2, at: [width - 1 - x, height - 1 - y] },
  ];
  return {
    id: 'small',
    name: `Small ${seed}`,
    description: '',
    rows: cells.map((row) => row.join('')),
    starts,
    units: [],
  };
}
