import type { FromSchema } from 'json-schema-to-ts';
import type { Body } from '../../sim/design/Body';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { nearestTo } from '../../sim/map/Area';
import { ALL_LAYERS, GROUND, layerBit } from '../../sim/map/Layer';
import type { Filter } from '../../sim/map/SpatialIndex';
import { clamp, toReach } from '../../sim/measures';
import { lowest } from '../../sim/support/lowest';
import { targetOf } from '../../sim/target';
import type { Unit } from '../../sim/unit/Unit';
import { distance, MAX_DISTANCE } from '../parts/fields';

type Query = (unit: Unit, reach: number, game: Game) => number;

const SEEN_BY_TEAM: Filter = { accepts: ({ vision }, seeker, found) => vision.sees(seeker.team, found) };

const enemies = (unit: Unit, reach: number, { spatialIndex, vision }: Game) =>
  spatialIndex.enemiesWithin(unit, reach, unit.team, ALL_LAYERS).filter((enemy) => vision.sees(unit.team, enemy));

const friends = (unit: Unit, reach: number, { spatialIndex }: Game) =>
  spatialIndex.friendsWithin(unit, reach, unit.team, ALL_LAYERS).filter((friend) => friend !== unit);

export const hurtFriends = (unit: Unit, reach: number, game: Game): Unit[] =>
  friends(unit, reach, game).filter((friend) => friend.hp < friend.design.hp && friend.isFinished);

const QUERIES = {
  'nearest-enemy': (unit, reach, game) =>
    targetOf(game.spatialIndex.nearestEnemy(unit, reach, ALL_LAYERS, SEEN_BY_TEAM)),
  'nearest-ground-enemy': (unit, reach, game) =>
    targetOf(game.spatialIndex.nearestEnemy(unit, reach, layerBit(GROUND), SEEN_BY_TEAM)),
  'weakest-enemy': (unit, reach, game) => targetOf(lowest(enemies(unit, reach, game), (enemy) => enemy.hp)),
  'nearest-friend': (unit, reach, game) => targetOf(nearestTo(unit, friends(unit, reach, game))),
  'hurt-friend': (unit, reach, game) => targetOf(nearestTo(unit, hurtFriends(unit, reach, game))),
  ore: (unit, reach, { map, vision }) =>
    map.deposits.nearest(unit, reach, (place) => vision.isVisible(unit.team, place)),
  'enemy-count': (unit, reach, game) => enemies(unit, reach, game).length,
  'friend-count': (unit, reach, game) => friends(unit, reach, game).length,
} satisfies Record<string, Query>;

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
  summary: 'Extends sight, and with `find` writes what it finds to a cell on every tick.',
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
  private readonly out: Output;
  private readonly within: number;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    const { find } = figures;
    this.phase = find && ('sense' as const);
    this.out = find ? wiring.output('out', find.endsWith('-count') ? 'number' : 'target') : wiring.outputTo(0);
    this.within = wiring.input('within', 'number');
  }

  override adjust(body: Body): void {
    body.sight = Math.min(MAX_DISTANCE, body.sight + this.figures.sight);
  }

  override tick(unit: Unit, game: Game): void {
    const { find, range } = this.figures;
    if (!find) return;
    const whole = range === undefined ? unit.design.sightReach : toReach(range);
    const within = clamp(unit.get(this.within), 0, MAX_DISTANCE);
    this.out.write(unit, QUERIES[find](unit, within === 0 ? whole : Math.min(whole, within * within), game));
  }
}
