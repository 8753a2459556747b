import type { MapDefinition } from '../../content/maps/MapDefinition';
import type { Point } from '../../sim/map/Area';
import { Random } from '../../sim/Random';
import { lengthOf, plus, TerrainGenerator, turned } from './TerrainGenerator';

export const RANDOM_MAP = 'random';

const BASE_RADIUS = 9;
const ORE_CELLS = { home: 30, near: 26, far: 20 };

/**
 * A map that is the same for every player, turned about its middle: exactly for two or four, and to the
 * nearest cell otherwise. Roads wide enough for any shipped unit join every start and every field.
 */
export function randomMap(seed: number, players: number): MapDefinition {
  const land = new TerrainGenerator(Random.seeded(seed, players), players);
  const { between, width, height } = land;
  land.raise();

  // All is planned for the first player, from the middle of the map, and repeated for the rest.
  const radius = (players === 2 ? width : Math.min(width, height)) / 2 - 12;
  const outward = turned([-1, 0], players === 2 ? [0.93, between(-0.35, 0.35)] : players === 4 ? [0.84, 0.84] : [0, 1]);
  const start: Point = [Math.floor(outward[0] * radius) + 0.5, Math.floor(outward[1] * radius) + 0.5];
  const out = plus([0, 0], start, 1 / lengthOf(start));
  const along: Point = [-out[1], out[0]];
  const [, neighbour] = land.copiesOf(start);
  const halfway = plus(start, neighbour, between(0.8, 1));
  const side = players === 2 && Math.abs(plus(start, along, 17)[1]) > height / 2 - 7 ? -1 : 1;

  const home = plus(plus(start, out, 7.3), along, between(-1.5, 1.5));
  const near =
    players === 2
      ? plus(plus(start, along, 17 * side), out, -between(2, 6))
      : plus([0, 0], halfway, (between(0.78, 0.88) * radius) / lengthOf(halfway));
  const far =
    players === 2
      ? plus(plus([0, 0], out, between(8, 13)), along, -side * between(14, 17))
      : plus([0, 0], turned(start, [0.4, between(-0.1, 0.1)]));

  land.clear(start, BASE_RADIUS);
  for (const field of [near, far]) land.clear(field, 6);
  const detour = players === 2 ? land.copiesOf(far)[1] : neighbour;
  for (const [from, to] of [
    [start, [0, 0]],
    [start, near],
    [near, detour],
    [start, far],
  ] as const)
    land.road(from, to);
  land.smooth();
  land.ore(home, ORE_CELLS.home);
  land.ore(near, ORE_CELLS.near);
  land.ore(far, ORE_CELLS.far);

  const starts = land.copiesOf(start).map((spot, index) => ({ player: index + 1, at: land.cellOf(spot) }));
  land.overgrowAllBut(starts[0].at);
  const description = `Made from the seed ${seed}, and the same from every start.`;
  return { id: RANDOM_MAP, name: `Random ${seed}`, description, rows: land.rows(), starts, units: [] };
}
