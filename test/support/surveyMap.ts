import { SKIRMISH_TERRAIN } from '../../src/modes/skirmish/terrain';
import { grown } from '../../src/sim/map/Area';
import { GameMap } from '../../src/sim/map/GameMap';
import { NO_WAY, plainCost, WalkGrid } from '../../src/sim/paths/WalkGrid';
import { walkCosts } from './walkCosts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** What makes a map playable and fair. Distances are in cells of plain ground, by the way there. */
export function surveyMap(definition) {
  const map = GameMap.from(definition, SKIRMISH_TERRAIN);
  const all = map.placesIn({ x: 0, y: 0, width: map.width, height: map.height });
  const placesOf = (symbols) => all.filter((place) => symbols.includes(map.terrainAt(place).symbol));
  const starts = definition.starts.map(({ at }) => map.place(...at));
  const [small, large] = [1, 3].map((side) => new WalkGrid(map, { drive: 'ground', width: side, height: side }));
  const walks = starts.map((start) => walkCosts(small, start));
  const largeWalk = walkCosts(large, starts[0]);
  const isOpenToLarge = (place) => largeWalk[place - 1 - map.stride] < NO_WAY;
  const round = (place, cells) => map.placesIn(grown(map.areaAt(place), cells));
  const [ore, ramps] = [placesOf('$'), placesOf('=')];
  /** The most by which two seats differ in the mean way to their nearest `count` of some places. */
  const spread = (places, count) => {
    const means = walks.map((walk) =>
      mean(
        places
          .map((place) => walk[place] / plainCost(1, 0))
          .sort((a, b) => a - b)
          .slice(0, count),
      ),
    );
    return places.length === 0 ? 0 : Math.max(...means) / Math.min(...means) - 1;
  };
  const share = (places) => Math.ceil(places.length / starts.length);
  const pointsOf = (places) => places.map((place) => map.pointOf(place));
  return {
    points: map.points.length,
    highCells: all.filter((place) => map.isHigh(place)).length,
    oreEach: ore.length / starts.length,
    unfairness: Math.max(
      spread(ore, share(ore)),
      spread(ore, ore.length),
      spread(map.points, 2),
      spread(map.points, map.points.length),
      spread(ramps, share(ramps)),
      spread(starts, starts.length),
    ),
    unreachable: pointsOf(placesOf('$*+=').filter((place) => walks[0][place] === NO_WAY)),
    /** For a unit of 3 x 3 cells. */
    tooNarrow: pointsOf([
      ...[...starts, ...map.points].filter((place) => !isOpenToLarge(place)),
      ...ramps.filter(
        (place) => !round(place, 4).some((near) => map.terrainAt(near).symbol === '=' && isOpenToLarge(near)),
      ),
    ]),
    /** The fewest cells to build on within 8 of a start. */
    room: Math.min(...starts.map((start) => round(start, 8).filter((place) => map.terrainAt(place).buildable).length)),
  };
}
