import type { FromSchema } from 'json-schema-to-ts';
import type { Design } from '../../sim/design/Design';
import type { ModuleKind } from '../../sim/design/Module';
import type { Unit } from '../../sim/unit/Unit';
import { integer } from '../heroes';
import { WiredModule } from '../WiredModule';
import { checkFloors, floorsField, optionalInteger } from './abilityFields';
import type { DungeonGame } from './world';

/** For this many turns after it has lost sight of a hero, it acts as if it had not. */
const TURNS_REMEMBERED = 6;

/** In moves. */
const LONGEST_FLIGHT = 20;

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
    escort: {
      type: 'array',
      maxItems: 8,
      items: { type: 'string', maxLength: 255 },
      description: 'The ids of monsters that come with it',
    },
    floors: floorsField,
    respawns: { type: 'boolean', description: 'With false, none come to a floor after the heroes' },
    guards: optionalInteger('It is found only on this floor, whose stairs are shut until it dies', 1, 1000),
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const behaviour: ModuleKind<Figures> = {
  name: 'behaviour',
  summary: 'Makes a creature a monster, and says what it does with its turns.',
  schema,
  options: ['notices', 'from', 'pack', 'escort', 'floors', 'respawns', 'guards'],
  isSingle: true,
  create(figures, wiring) {
    checkFloors(figures.floors, wiring);
    for (const id of figures.escort ?? []) wiring.checkDesign(id, {});
    return new Behaviour(figures, wiring);
  },
};

export class Behaviour extends WiredModule<Figures> {
  override readonly abilities = ['roam'] as const;
  /** The special that it has given warning of, counted from 1, and where it will land. */
  readonly windingUp = this.wiring.state('windingUp');
  readonly aim = this.wiring.state('aim');
  readonly wakesAt = this.wiring.state('wakesAt');
  /** The module of the supply that it has taken. */
  readonly stolen = this.wiring.state('stolen');
  readonly movesFled = this.wiring.state('movesFled');
  private readonly alert = this.wiring.state('alert');

  override link(design: Design): void {
    if (!design.can('live')) this.wiring.reportInUnit('a behaviour does nothing without a creature', {}, true);
  }

  /** It has seen a hero, or been attacked by one. */
  rouse(unit: Unit): void {
    unit.set(this.alert, TURNS_REMEMBERED);
    unit.set(this.wakesAt, 0);
  }

  calm(unit: Unit): void {
    unit.set(this.alert, Math.max(0, unit.get(this.alert) - 1));
  }

  /** No chase lasts for ever. */
  isWinded(unit: Unit): boolean {
    return unit.get(this.movesFled) >= LONGEST_FLIGHT;
  }

  isRoused(unit: Unit): boolean {
    return unit.get(this.alert) > 0;
  }

  isAsleep(unit: Unit, { ticks }: DungeonGame): boolean {
    return ticks < unit.get(this.wakesAt);
  }

  isStill(unit: Unit, game: DungeonGame): boolean {
    const { temper, guards } = this.figures;
    return temper === 'passive' || this.isAsleep(unit, game) || (guards !== undefined && !this.isRoused(unit));
  }

  /** A thief runs with what it has taken. */
  temperOf(unit: Unit): Figures['temper'] {
    return unit.get(this.stolen) === 0 ? this.figures.temper : 'cowardly';
  }

  override describe(unit: Unit, game: DungeonGame): string {
    const temper = this.temperOf(unit);
    if (this.isAsleep(unit, game)) return 'asleep';
    if (unit.get(this.windingUp) !== 0) return 'winding up';
    if (this.isWinded(unit) && this.isRoused(unit)) return 'out of breath';
    if (this.isRoused(unit)) return temper === 'cowardly' ? 'fleeing' : 'attacking';
    return this.figures.guards ? 'on guard' : temper === 'passive' ? 'standing' : 'wandering';
  }
}

export const behaviourOf = ({ design }: Pick<Unit, 'design'>): Behaviour | undefined => design.modulesOf(Behaviour)[0];
