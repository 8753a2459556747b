import { expect, test } from 'vitest';
import { MapDocument } from '../../src/content/maps/MapDocument';
import { SKIRMISH_TERRAIN } from '../../src/modes/skirmish/terrain';

const mapDocumentOf = (drawn, mirror, starts = []) =>
  Object.assign(new MapDocument({ name: '', rows: drawn.split(' '), starts }, ''), { mirror });

test.each([
  ['off', '.#.. .... .... ....'],
  ['half turn', '.#.. .... .... ..#.'],
  ['left-right', '.##. .... .... ....'],
  ['top-bottom', '.#.. .... .... .#..'],
  ['four corners', '.##. .... .... .##.'],
  ['quarter turn', '.#.. ...# #... ..#.'],
])('a stroke with the mirror at %s', (mirror, expected) => {
  const mapDocument = mapDocumentOf('.... .... .... ....', mirror);
  mapDocument.paint([1, 0], 0, '#');
  expect(mapDocument.rows.join(' ')).toBe(expected);
});

test('a fill passes no corner and no edge, is mirrored, spares starts, and can be undone', () => {
  const mapDocument = mapDocumentOf('..#... .#.... #.....', 'left-right', [{ player: 1, at: [5, 0] }]);
  mapDocument.remember();
  mapDocument.fill([0, 0], '~');
  expect(mapDocument.rows.join(' ')).toBe('~~#.~1 ~#...~ #.....');
  mapDocument.undo();
  expect(mapDocument.rows.join(' ')).toBe('..#..1 .#.... #.....');
});

test('a resize may not cut off a point', () => {
  const mapDocument = new MapDocument({ name: '', rows: ['*...', '....'], starts: [] }, '', SKIRMISH_TERRAIN);
  expect(mapDocument.cutOffBy(2, 2, () => undefined)).toBe('the point at [0, 0]');
});
