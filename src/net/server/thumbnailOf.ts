import { type MapDefinition, pointsIn } from '../../content/maps/MapDefinition';
import { SKIRMISH_TERRAIN } from '../../modes/skirmish/terrain';
import type { Point } from '../../sim/map/Area';
import { THUMBNAIL_SIDE, type Thumbnail } from '../protocol';

export function thumbnailOf({ rows, starts }: MapDefinition): Thumbnail {
  const scale = Math.max(1, Math.max(rows.length, rows[0].length) / THUMBNAIL_SIDE);
  const sampled = <Item>(items: ArrayLike<Item>) =>
    Array.from(
      { length: Math.max(1, Math.floor(items.length / scale)) },
      (_, index) => items[Math.floor(index * scale)],
    );
  const shrunk = ([x, y]: Point): Point => [Math.floor(x / scale), Math.floor(y / scale)];
  // Points are lettered by their order, so each must show once, whether or not its cell was sampled.
  const cells = sampled(rows).map((row) => sampled(row).map((symbol) => (symbol === '*' ? '.' : symbol)));
  for (const [x, y] of pointsIn(rows, SKIRMISH_TERRAIN).map(shrunk)) {
    const row = cells[Math.min(y, cells.length - 1)];
    row[Math.min(x, row.length - 1)] = '*';
  }
  return {
    rows: cells.map((row) => row.join('')),
    starts: starts.map(({ player, at }) => ({ player, at: shrunk(at) })),
  };
}
