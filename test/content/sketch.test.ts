import { expect, test } from 'vitest';
import { Sketch } from '../../src/content/Sketch';

const sketchOf = (drawn, mirror, starts = []) =>
  Object.assign(new Sketch({ name: '', rows: drawn.split(' '), starts }, ''), { mirror });

test.each([
  ['off', '.#.. .... .... ....'],
  ['half turn', '.#.. .... .... ..#.'],
  ['left-right', '.##. .... .... ....'],
  ['top-bottom', '.#.. .... .... .#..'],
  ['four corners', '.##. .... .... .##.'],
  ['quarter turn', '.#.. ...# #... ..#.'],
])('a stroke with the mirror at %s', (mirror, expected) => {
  const sketch = sketchOf('.... .... .... ....', mirror);
  sketch.paint([1, 0], 0, '#');
  expect(sketch.rows.join(' ')).toBe(expected);
});

test('a fill passes no corner and no edge, is mirrored, spares starts, and can be undone', () => {
  const sketch = sketchOf('..#... .#.... #.....', 'left-right', [{ player: 1, at: [5, 0] }]);
  sketch.remember();
  sketch.fill([0, 0], '~');
  expect(sketch.rows.join(' ')).toBe('~~#.~1 ~#...~ #.....');
  sketch.undo();
  expect(sketch.rows.join(' ')).toBe('..#..1 .#.... #.....');
});
