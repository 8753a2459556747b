import type { MapDefinition } from '../../content/maps/MapDefinition';
import type { Point } from '../../sim/map/Area';
import { Random } from '../../sim/Random';
import { lengthOf, plus, TerrainGenerator, turned } from './TerrainGenerator';

export const RANDOM_MAP = 'random';

const BASE_RADIUS = 9;
const ORE_CELLS = { home: 34, near: 52, far: 44 };
const PLATEAU_RADIUS = 5.8;
/** Open ground round a plateau, so that it shuts no road. */
const MARGIN = 4.6;

const MIDDLE: Point = [0, 0];

const onCell = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];

/**
 * A map that is the same for every player, turned about its middle: exactly for two or four, and to the
 * nearest cell otherwise. Roads wide enough for any shipped unit join every start, field and point.
 * One point is in the middle, on high ground or not, and one is on a plateau between each two neighbours.
 */
export function randomMap(seed: number, players: number): MapDefinition {
  const land = new TerrainGenerator(Random.seeded(seed, players), players);
  const { between, width, height } = land;
  land.raise();

  // All is planned for the first player, from the middle of the map, and repeated for the rest.
  const radius = (players === 2 ? width : Math.min(width, height)) / 2 - 12;
  const outward = turned([-1, 0], players === 2 ? [0.93, between(-0.35, 0.35)] : players === 4 ? [0.84, 0.84] : [0, 1]);
  const start: Point = onCell(plus([0, 0], outward, radius));
  const out = plus([0, 0], start, 1 / lengthOf(start));
  const along: Point = [-out[1], out[0]];
  const [, neighbour] = land.copiesOf(start);
  const halfway = plus(start, neighbour, between(0.8, 1));
  const side = players === 2 && Math.abs(plus(start, along, 17)[1]) > height / 2 - 7 ? -1 : 1;

  const home = plus(plus(start, out, 7.3), along, between(-1.5, 1.5));
  const near =
    players === 2
      ? plus(plus(start, along, 17 * side), out, -between(2, 6))
      : plus([0, 0], halfway, (between(0.84, 0.92) * radius) / lengthOf(halfway));
  const far =
    players === 2
      ? plus(plus([0, 0], out, between(13, 16)), along, -side * between(14, 17))
      : plus([0, 0], turned(start, [0.46, between(-0.03, 0.03)]));

  const midway = plus(start, neighbour);
  const flank = onCell(
    players === 2 ? plus([0, 0], along, between(18, 21)) : plus([0, 0], midway, (0.48 * radius) / lengthOf(midway)),
  );

  land.disc(start, BASE_RADIUS, '.');
  for (const point of [MIDDLE, flank]) land.disc(point, PLATEAU_RADIUS + MARGIN, '.');
  for (const field of [near, far]) land.disc(field, 7, '.');
  const detour = players === 2 ? land.copiesOf(far)[1] : neighbour;
  for (const [from, to] of [
    [start, MIDDLE],
    [start, flank],
    [neighbour, flank],
    [start, near],
    [near, detour],
    [start, far],
  ] as const)
    land.road(from, to);
  land.smooth();
  land.plateau(flank, PLATEAU_RADIUS, [start, neighbour]);
  // With more players its ramps would leave no cliff, so it is an open hill.
  if (players > 4) land.disc(MIDDLE, PLATEAU_RADIUS, '+');
  else if (between(0, 1) < 0.6) land.plateau(MIDDLE, PLATEAU_RADIUS + 1, [between(0, 1) < 0.5 ? start : flank]);
  for (const point of [MIDDLE, flank]) land.patch(point, 1, '*');
  land.patch(home, ORE_CELLS.home, '$');
  land.patch(near, ORE_CELLS.near, '$');
  land.patch(far, ORE_CELLS.far, '$');

  const starts = land.copiesOf(start).map((spot, index) => ({ player: index + 1, at: land.cellOf(spot) }));
  land.overgrowAllBut(starts[0].at);
  const description = `Made from the seed ${seed}, and the same from every start.`;
  return { id: RANDOM_MAP, name: `Random ${seed}`, description, rows: land.rows(), starts, units: [] };
}
