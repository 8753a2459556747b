import type { FromSchema } from 'json-schema-to-ts';
import type { ModuleKind } from '../../sim/design/Module';
import { distanceSquared } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { beside, integer, WAYS } from '../heroes';
import { WiredModule } from '../WiredModule';
import { DistanceField } from './DistanceField';
import { strike } from './fight';
import { type DungeonGame, isWalkable } from './world';

/** For this many turns after it has lost sight of a hero, it acts as if it had not. */
const TURNS_REMEMBERED = 6;

const schema = {
  type: 'object',
  required: ['temper'],
  properties: {
    temper: {
      enum: ['aggressive', 'passive', 'cowardly'],
      description:
        'It goes for a hero who comes near; stands still, and only hits back; or runs, and fights when cornered',
    },
    notices: integer('How near a hero must come, in cells', 1, 20, 6),
    from: integer('The world level at which it first appears', 1, 1000, 1),
    pack: integer('At most this many come together', 1, 20, 1),
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const behaviour: ModuleKind<Figures> = {
  name: 'behaviour',
  summary: 'Makes a creature a monster, and says what it does with its turns.',
  schema,
  options: ['notices', 'from', 'pack'],
  isSingle: true,
  create: (figures, wiring) => new Behaviour(figures, wiring),
};

export class Behaviour extends WiredModule<Figures> {
  override readonly abilities = ['roam'] as const;
  private readonly alert = this.wiring.state('alert');

  /** It has seen a hero, or been attacked by one. */
  rouse(unit: Unit): void {
    unit.set(this.alert, TURNS_REMEMBERED);
  }

  isRoused(unit: Unit): boolean {
    return unit.get(this.alert) > 0;
  }

  takeTurn(unit: Unit, game: DungeonGame, heroes: readonly Unit[]): void {
    const { temper, notices } = this.figures;
    const isNoticed = (hero: Unit) =>
      distanceSquared(unit, hero) <= notices * notices && game.vision.lineOfSight.isClear(unit, hero);
    if (temper !== 'passive' && heroes.some(isNoticed)) this.rouse(unit);
    else unit.set(this.alert, Math.max(0, unit.get(this.alert) - 1));
    const foe = heroes.find((hero) => hero.hp > 0 && distanceSquared(unit, hero) === 1);
    if (temper === 'passive') {
      if (foe && this.isRoused(unit)) strike(game, unit, foe);
    } else if (!this.isRoused(unit)) wander(unit, game);
    else if (temper === 'aggressive' && foe) strike(game, unit, foe);
    else if (!follow(unit, game, temper === 'aggressive' ? 1 : -1) && foe) strike(game, unit, foe);
  }

  override describe(unit: Unit): string {
    const { temper } = this.figures;
    if (!this.isRoused(unit)) return temper === 'passive' ? 'standing' : 'wandering';
    return temper === 'cowardly' ? 'fleeing' : 'attacking';
  }
}

const isFree = (game: DungeonGame, place: number) => isWalkable(game, place) && game.map.occupants[GROUND][place] === 0;

function wander(unit: Unit, game: DungeonGame): void {
  const next = beside(game.map, unit.place, WAYS[game.random.below(WAYS.length)]);
  if (isFree(game, next)) game.move(unit, next);
}

/** One move towards the heroes, or with -1, away. Returns false if there is none. */
function follow(unit: Unit, game: DungeonGame, sign: number): boolean {
  const distances = game.cache(DistanceField).stepsByPlace;
  const score = (place: number) => sign * (distances.get(place) ?? 1e6);
  const places = WAYS.map((way) => beside(game.map, unit.place, way));
  const next = lowest(places, (place) =>
    isFree(game, place) && score(place) < score(unit.place) ? score(place) : Infinity,
  );
  if (next !== undefined) game.move(unit, next);
  return next !== undefined;
}
