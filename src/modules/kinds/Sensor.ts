import type { FromSchema } from 'json-schema-to-ts';
import type { Body } from '../../sim/design/Body';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { ALL_LAYERS, GROUND, layerBit } from '../../sim/map/Layer';
import { enemyPlanes, type Filter, friendPlanes } from '../../sim/map/SpatialIndex';
import { clamp, TOUCHING, toReach } from '../../sim/measures';
import { NO_WAY } from '../../sim/paths/WalkGrid';
import { Ways } from '../../sim/paths/Ways';
import { lowest } from '../../sim/support/lowest';
import { targetOf } from '../../sim/target';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { KnownOre } from '../economy/KnownOre';
import { enemyWithin, SEEN_BY_TEAM } from '../parts/combat';
import { distance, MAX_DISTANCE } from '../parts/fields';

/** A count stops here, and a choice is made among this many. */
export const MOST_WEIGHED = 256;
/** A search that finds more than this waits a tick for each as many again, so that a crowd costs no more a tick. */
const WEIGHED_A_TICK = 8;

const ANOTHER: Filter = { accepts: (_game, seeker, found) => found !== seeker };
export const PATIENT: Filter = { accepts: (_game, seeker, found) => found !== seeker && found.isFinished };

interface Query {
  /** It looks only for enemies, so it can sleep while none is near. */
  readonly isHostile?: boolean;
  /** In ticks, for what takes long to find and is slow to change. */
  readonly period?: number;
  /** Those that it must weigh, if the nearest is not enough. */
  members?(unit: Unit, reach: number, game: Game): Unit[];
  find(unit: Unit, reach: number, game: Game, members: readonly Unit[]): number;
}

const enemies = (unit: Unit, reach: number, { spatialIndex }: Game) =>
  spatialIndex.within(unit, reach, enemyPlanes(unit.team, ALL_LAYERS), MOST_WEIGHED, SEEN_BY_TEAM);
const friends = (unit: Unit, reach: number, { spatialIndex }: Game) =>
  spatialIndex.within(unit, reach, friendPlanes(unit.team, ALL_LAYERS), MOST_WEIGHED, ANOTHER);
/** It works out the way to no more patients than this. */
const MOST_ROUTED = 8;
const count: Query['find'] = (_unit, _reach, _game, { length }) => length;

const nearestEnemyIn = (layers: number): Query => ({
  isHostile: true,
  find: (unit, reach, game) => targetOf(enemyWithin(unit, reach, game, layers)),
});

/** The nearest by the way there, which nearly always is the straight one. */
function nearestPatient(unit: Unit, reach: number, game: Game): Unit | undefined {
  const planes = friendPlanes(unit.team, ALL_LAYERS);
  const nearest = game.wounded.nearest(unit, reach, planes, PATIENT);
  if (!nearest || !unit.design.isMobile || unit.distanceTo(nearest) <= TOUCHING) return nearest;
  if (game.navigation.of(unit.design, unit.team).grid.legCost(unit.place, nearest.place) !== NO_WAY) return nearest;
  const patients: Unit[] = [];
  const found = game.wounded.nearestUnits(unit, reach, planes, MOST_ROUTED, PATIENT, patients);
  return game.cache(Ways).nearest(unit, patients.slice(0, found));
}

const QUERIES = {
  'nearest-enemy': nearestEnemyIn(ALL_LAYERS),
  'nearest-ground-enemy': nearestEnemyIn(layerBit(GROUND)),
  'weakest-enemy': {
    isHostile: true,
    members: enemies,
    find: (_unit, _reach, _game, found) => targetOf(lowest(found, ({ hp }) => hp)),
  },
  'nearest-friend': {
    find: (unit, reach, { spatialIndex }) =>
      targetOf(spatialIndex.nearest(unit, reach, friendPlanes(unit.team, ALL_LAYERS), ANOTHER)),
  },
  'hurt-friend': {
    period: 4,
    find: (unit, reach, game) => targetOf(nearestPatient(unit, reach, game)),
  },
  ore: {
    period: 4,
    find: (unit, reach, game) =>
      game.cache(KnownOre).nearest(unit, unit, unit.place, reach, (place) => game.vision.isVisible(unit.team, place)),
  },
  'enemy-count': { isHostile: true, members: enemies, find: count },
  'friend-count': { members: friends, find: count },
} satisfies Record<string, Query>;

const NOBODY: readonly Unit[] = [];

const schema = {
  type: 'object',
  properties: {
    sight: { ...distance("Added to the unit's sight"), default: 0 },
    range: distance("How far it searches, among what the team sees; by default the unit's sight"),
    find: { enum: Object.keys(QUERIES) as (keyof typeof QUERIES)[], description: 'What it writes to `out`' },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const sensor: ModuleKind<Figures> = {
  name: 'sensor',
  summary:
    'Extends sight, and with `find` writes what it finds to a cell on every tick, or for `hurt-friend` and `ore` every fourth. A count, or the weakest, is of at most 256 units, and is renewed once in as many ticks as it has eights of them.',
  schema,
  options: ['find'],
  ports: {
    out: { default: 'found', description: 'Written: the unit or place found, or the count' },
    within: { default: 0, description: 'Narrows the search to this many cells; 0 is its whole range' },
  },
  create: (figures, wiring) => new Sensor(figures, wiring),
};

class Sensor extends Module {
  override readonly phase;
  private readonly query: Query | undefined;
  private readonly out: Output;
  private readonly within: number;
  /** What it last found, which stands until the tick `looksAt`. */
  private readonly found: number;
  private readonly looksAt: number;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    const { find } = figures;
    this.query = find && QUERIES[find];
    this.phase = find && ('sense' as const);
    const type = find?.endsWith('-count') ? 'number' : 'target';
    this.out = find ? wiring.output('out', type) : wiring.outputTo(0);
    this.found = find ? wiring.state('found', type) : 0;
    this.looksAt = find ? wiring.state('looksAt') : 0;
    this.within = wiring.input('within', 'number');
  }

  override adjust(body: Body): void {
    body.sight = Math.min(MAX_DISTANCE, body.sight + this.figures.sight);
  }

  override tick(unit: Unit, game: Game): number {
    const { query } = this;
    const { range } = this.figures;
    if (!query) return NEVER;
    const whole = range === undefined ? unit.design.sightReach : toReach(range);
    const within = clamp(unit.get(this.within), 0, MAX_DISTANCE);
    const reach = within === 0 ? whole : Math.min(whole, within * within);
    const isCalm = query.isHostile === true && game.spatialIndex.isCalm(unit, reach);

    if (isCalm) unit.set(this.found, 0);
    else if (game.ticks >= unit.get(this.looksAt) || (unit.get(this.found) !== 0 && !game.isSet(unit, this.found))) {
      const members = query.members?.(unit, reach, game) ?? NOBODY;
      unit.set(this.found, query.find(unit, reach, game, members));
      const period = query.period ?? Math.max(1, Math.ceil(members.length / WEIGHED_A_TICK));
      unit.set(this.looksAt, nextTurn(game.ticks, unit.id, period));
    }
    this.out.write(unit, unit.get(this.found));
    return isCalm ? NEVER : unit.get(this.looksAt);
  }
}
