import type { MapDefinition } from '../../content/maps/MapDefinition';
import type { Design } from '../../sim/design/Design';
import type { Point } from '../../sim/map/Area';
import { PLAIN, type Terrain } from '../../sim/map/Terrain';
import { Random } from '../../sim/Random';

const NO_MANS_LAND = 22;
const MARGIN = 8;
/** Rough ground has a patch in each square of this side, which leaves lanes three cells wide between them. */
const SQUARE = 7;
const LARGEST_PATCH = 4;

/** Two armies face each other, scattered by the seed and swapping ends with it. */
export function boutMap(
  terrain: readonly Terrain[],
  designs: readonly Design[],
  sizes: readonly number[],
  seed: number,
  isRough = false,
): MapDefinition {
  const pitch = Math.max(...designs.flatMap(({ width, height }) => [width, height]));
  const files = Math.ceil(Math.sqrt(4 * Math.max(...sizes)));
  const gap = designs.some(({ isMobile }) => isMobile) ? NO_MANS_LAND : 2;
  const [width, height] = [2 * MARGIN + gap + (files + 2) * pitch, 2 * MARGIN + files * pitch];

  const random = Random.seeded(seed);
  const units = designs.map(({ id }, side) => {
    const spots = Array.from({ length: files * Math.ceil(files / 2) }, (_, index): Point => {
      const x = MARGIN + Math.floor(index / files) * pitch;
      return [(side + seed) % 2 === 0 ? x : width - pitch - x, MARGIN + (index % files) * pitch];
    });
    return {
      unit: id,
      player: side + 1,
      at: Array.from({ length: sizes[side] }, () => spots.splice(random.below(spots.length), 1)[0]),
    };
  });

  const cells = Array.from({ length: height }, () => Array<string>(width).fill(terrain[0].symbol));
  const features = terrain.filter(({ going, isHigh }) => going.ground !== PLAIN || isHigh);
  const left = (width - gap + SQUARE - LARGEST_PATCH) >> 1;
  for (let x = left; isRough && x + LARGEST_PATCH <= (width + gap) / 2; x += SQUARE)
    for (let y = random.below(SQUARE); y < height; y += SQUARE) {
      const { symbol } = random.pick(features);
      const [across, down] = [random.between(2, LARGEST_PATCH), random.between(2, LARGEST_PATCH)];
      for (const row of cells.slice(y, y + down)) row.fill(symbol, x, x + across);
    }
  return { id: 'duel', name: 'Duel', description: '', rows: cells.map((row) => row.join('')), starts: [], units };
}
