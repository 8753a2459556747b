import type { MapDefinition } from '../../content/maps/MapDefinition';
import { THUMBNAIL_SIDE, type Thumbnail } from '../protocol';

export function thumbnailOf({ rows, starts }: MapDefinition): Thumbnail {
  const scale = Math.max(1, Math.max(rows.length, rows[0].length) / THUMBNAIL_SIDE);
  const sampled = <Item>(items: ArrayLike<Item>) =>
    Array.from(
      { length: Math.max(1, Math.floor(items.length / scale)) },
      (_, index) => items[Math.floor(index * scale)],
    );
  return {
    rows: sampled(rows).map((row) => sampled(row).join('')),
    starts: starts.map(({ player, at: [x, y] }) => ({ player, at: [Math.floor(x / scale), Math.floor(y / scale)] })),
  };
}
