import { MAX_POINTS, POINT_RADIUS, pointName } from '../../modules/economy/ControlPoints';
import { cellArea, isWithin, type Point } from '../../sim/map/Area';
import { GameMap } from '../../sim/map/GameMap';
import type { Terrain } from '../../sim/map/Terrain';
import { ON_FOOT } from '../../sim/paths/Navigation';
import { Sectors } from '../../sim/paths/Sectors';
import { WalkGrid } from '../../sim/paths/WalkGrid';
import { type MapDefinition, pointsIn } from './MapDefinition';

/** Too many points is an error. One that is likely a slip, such as one that nobody can walk to, gets a warning. */
export function checkPoints(
  land: Pick<MapDefinition, 'rows' | 'starts'>,
  table: readonly Terrain[],
  report: (at: Point, message: string, isWarning?: boolean) => void,
): void {
  const points = pointsIn(land.rows, table);
  if (points.length > MAX_POINTS)
    return void report(points[MAX_POINTS], `a map has at most ${MAX_POINTS} points, and this is one more`);
  if (points.length === 0) return;
  const map = GameMap.from(land, table);
  const sectors = new Sectors(new WalkGrid(map, ON_FOOT));
  const islandAt = (at: Point) => sectors.islandAt(map.place(...at));
  points.forEach((at, index) => {
    const warn = (fault: string) => report(at, `point ${pointName(index)} at [${at.join(', ')}] ${fault}`, true);
    const twin = points.findIndex((other) => isWithin(POINT_RADIUS, cellArea(...other), cellArea(...at)));
    const cutOff = land.starts.find((start) => islandAt(start.at) !== islandAt(at));
    if (twin < index) warn(`is within ${POINT_RADIUS} cells of point ${pointName(twin)}; each * is a point of its own`);
    else if (cutOff) warn(`cannot be walked to from start position ${cutOff.player}; is a ramp or a ford missing?`);
  });
}
