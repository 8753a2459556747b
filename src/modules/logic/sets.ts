import type { Game } from '../../sim/Game';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { enemyPlanes, type Filter, friendPlanes } from '../../sim/map/SpatialIndex';
import { targetOf } from '../../sim/target';
import type { Unit } from '../../sim/unit/Unit';
import { IN_OWN_SIGHT } from '../../sim/vision/Vision';
import { Landmarks } from './knowledge/Landmarks';
import { type Landmark, landmark, NearestIndex } from './knowledge/NearestIndex';
import { Shots } from './knowledge/Shots';
import { MAX_MEMBERS, Members, type Run } from './Run';

export interface MemberSet {
  readonly holds: string;
  /** What `find` last filled in. */
  readonly members: Members;
  find(run: Run, members: Members, most: number): void;
}

const OTHERS_IN_SIGHT: Filter = {
  accepts: ({ vision }, seeker, found) => found !== seeker && vision.lineOfSight.isClear(seeker, found),
};

function findUnits({ unit, game }: Run, members: Members, most: number, planes: number, filter: Filter): void {
  members.count = game.spatialIndex.nearestUnits(
    unit,
    unit.design.sightReach,
    planes,
    most,
    filter,
    members.units as Unit[],
  );
  for (let i = 0; i < members.count; i++) {
    members.targets[i] = targetOf(members.units[i]);
    members.ranks[i] = game.spatialIndex.rankAt(i);
  }
}

/** They rank by `distanceOf`, and then as `nearest` lists them. */
const ofLandmarks = (
  holds: string,
  nearest: (run: Run) => readonly Landmark[],
  distanceOf?: (run: Run, member: Landmark) => number,
): MemberSet => ({
  holds,
  members: new Members(),
  find(run, members) {
    const found = nearest(run);
    run.staysAwake = true;
    members.count = found.length;
    for (let i = 0; i < found.length; i++) {
      members.targets[i] = found[i].target;
      members.ranks[i] = distanceOf ? distanceOf(run, found[i]) * MAX_MEMBERS + i : i;
      members.units[i] = run.unitOf(found[i].target);
    }
  },
});

class Points extends NearestIndex {
  constructor({ map }: Game) {
    super(map.points.map((place) => landmark(map.areaAt(place), place)));
  }
}

export const SETS: ReadonlyMap<string, MemberSet> = new Map(
  Object.entries<MemberSet>({
    enemies: {
      holds: 'The enemies in its own sight',
      members: new Members(),
      find(run, members, most) {
        members.count = 0;
        if (run.game.spatialIndex.isCalm(run.unit, run.unit.design.sightReach)) return;
        findUnits(run, members, most, enemyPlanes(run.unit.team, ALL_LAYERS), IN_OWN_SIGHT);
        if (members.count > 0 || !run.game.lookouts.watch(run.unit)) run.staysAwake = true;
      },
    },
    friends: {
      holds: "The team's other units in its own sight",
      members: new Members(),
      find(run, members, most) {
        run.staysAwake = true;
        findUnits(run, members, most, friendPlanes(run.unit.team, ALL_LAYERS), OTHERS_IN_SIGHT);
      },
    },
    shots: ofLandmarks(
      'The places where the enemy shots in its sight will land',
      ({ unit, game }) => game.tickCache(Shots).seenBy(unit, MAX_MEMBERS),
      ({ unit, game }, { target }) => unit.distanceTo(game.map.areaAt(target)),
    ),
    fields: ofLandmarks('A place in each ore field that the team knows to have ore', ({ unit, game }) =>
      game.tickCache(Landmarks).fieldsOf(unit.team).nearest(unit, MAX_MEMBERS),
    ),
    points: ofLandmarks('The places of the points to hold', ({ unit, game }) =>
      game.cache(Points).nearest(unit, MAX_MEMBERS),
    ),
    buildings: ofLandmarks("Its player's buildings, finished or not, but no mines", ({ unit, game }) =>
      game.tickCache(Landmarks).buildingsOf(unit.player).nearest(unit, MAX_MEMBERS),
    ),
    enemyBuildings: ofLandmarks(
      'Those that the team remembers: a unit while it is seen, or else a place',
      ({ unit, game }) => game.tickCache(Landmarks).enemyBuildingsOf(unit.team).nearest(unit, MAX_MEMBERS),
    ),
  }),
);
