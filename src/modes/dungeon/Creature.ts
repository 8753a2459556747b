import type { FromSchema } from 'json-schema-to-ts';
import type { Body } from '../../sim/design/Body';
import type { ModuleKind } from '../../sim/design/Module';
import { clamp } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { integer } from '../heroes';
import { WiredModule } from '../WiredModule';
import { changesAt } from './abilityFields';
import { Effect } from './Effect';
import { Equipment, SLOTS } from './Equipment';
import { derived, mostHealth, mostMana, STEPS_A_TURN, strainDamage } from './formulas';
import type { Item } from './Item';
import { Special } from './Special';
import {
  ATTRIBUTES,
  entriesOf,
  LIMBS,
  packTraits,
  sumOf,
  TRAITS,
  type Trait,
  type Traits,
  traitsBy,
  unpackTraits,
} from './traits';
import type { DungeonGame } from './world';

const TURNS_OF_A_PAUSE = 8;

const schema = {
  type: 'object',
  properties: {
    attributes: integer('Each of the six, at level 1', 1, 1000, 5),
    talent: { enum: ATTRIBUTES, description: 'The attribute in which a monster starts 3 higher; by default any' },
    hands: integer('Each holds a weapon and wears something', 0, 1000, 0),
    legs: integer('Each wears something', 0, 1000, 2),
    heads: integer('Each wears something', 0, 1000, 1),
    slowness: integer('Steps between its turns, before agility', 1, 1000, 10),
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const creature: ModuleKind<Figures> = {
  name: 'creature',
  summary: 'Gives a unit attributes, limbs, health and mana.',
  schema,
  options: Object.keys(schema.properties),
  isSingle: true,
  create: (figures, wiring) => new Creature(figures, wiring),
};

export interface Worn {
  readonly module: Equipment;
  readonly item: Item;
  /** With no limb left for it, it does nothing but keep its own change to limbs. */
  readonly isInUse: boolean;
}

export class Creature extends WiredModule<Figures> {
  override readonly phase = 'sense';
  override readonly abilities = ['live'] as const;
  readonly level = this.wiring.state('level');
  readonly mana = this.wiring.state('mana');
  /** The step of its next turn. */
  readonly readyAt = this.wiring.state('readyAt');
  /** How often it has been attacked without a pause, and the step at which the pause is long enough. */
  private readonly strain = this.wiring.state('strain');
  private readonly restedAt = this.wiring.state('restedAt');
  private readonly healthTenths = this.wiring.state('healthTenths');
  private readonly manaTenths = this.wiring.state('manaTenths');
  /** How many modules it had when `current` was worked out. */
  private readonly counted = this.wiring.state('counted');
  private readonly current = traitsBy((trait) => this.wiring.state(trait));
  /** What levels have added to its figures. */
  private readonly growth = this.wiring.list('growth');

  override adjust(body: Body): void {
    body.isMobile = true;
  }

  override maxHp(unit: Unit): number {
    return mostHealth({ stamina: unit.get(this.current.stamina) });
  }

  /** The first stages of a step: it regenerates and burns, and then its figures are worked out again. */
  override tick(unit: Unit, game: DungeonGame): void {
    const { current } = this;
    if (unit.hp === 0) return;
    const health = this.accrue(unit, this.healthTenths, unit.get(current.healthRegen) - unit.get(current.burn));
    const mana = this.accrue(unit, this.manaTenths, unit.get(current.manaRegen) - unit.get(current.manaBurn));
    this.change(unit, health, mana);
    if (unit.get(this.counted) !== unit.design.modules.length) this.refresh(unit, game);
    if (unit.hp === 0) game.damage.destroy(unit);
  }

  get(unit: Unit, trait: Trait): number {
    return unit.get(this.current[trait]);
  }

  traitsOf(unit: Unit): Traits {
    return traitsBy((trait) => this.get(unit, trait));
  }

  /** Within 0 and the most that it can have. */
  change(unit: Unit, health: number, mana: number): void {
    unit.hp = clamp(unit.hp + health, 0, this.maxHp(unit));
    unit.set(this.mana, clamp(unit.get(this.mana) + mana, 0, mostMana({ wisdom: unit.get(this.current.wisdom) })));
  }

  /** What each hit on it does besides, once a fight has gone on for long. */
  strainOn(unit: Unit, { ticks }: DungeonGame): number {
    return ticks < unit.get(this.restedAt) ? strainDamage(unit.get(this.strain), this.maxHp(unit)) : 0;
  }

  noteAttack(unit: Unit, { ticks }: DungeonGame, attackerSlowness: number): void {
    unit.set(this.strain, ticks < unit.get(this.restedAt) ? unit.get(this.strain) + 1 : 1);
    unit.set(this.restedAt, ticks + TURNS_OF_A_PAUSE * Math.max(STEPS_A_TURN, attackerSlowness));
  }

  grow(unit: Unit, game: DungeonGame, levels: number, changes: Partial<Traits>): void {
    unit.set(this.level, unit.get(this.level) + levels);
    const before = unpackTraits([...game.lists.read(unit, this.growth)]);
    game.lists.write(unit, this.growth, packTraits(sumOf([before, changes])));
    this.refresh(unit, game);
  }

  /** Its figures with these items on, in this order, and which of them it has a limb for. */
  withItems(
    unit: Unit,
    game: DungeonGame,
    items: readonly { item: Item; slot: Equipment['slot'] }[],
    effects = unit.design.modulesOf(Effect),
  ): { traits: Traits; areInUse: boolean[] } {
    const { attributes, hands, legs, heads, slowness } = this.figures;
    const [strength, agility, stamina, intellect, wisdom, luck] = Array<number>(6).fill(attributes);
    const sum = sumOf([
      { strength, agility, stamina, intellect, wisdom, luck, hands, legs, heads, slowness },
      unpackTraits([...game.lists.read(unit, this.growth)]),
      ...unit.design.modulesOf(Special).map(({ figures }) => changesAt(figures.gives, unit.get(this.level))),
      ...effects.map((effect) => effect.changesTo(unit, game)),
      ...items.map(({ item }) => item.changes),
    ]);
    const filled = { weapon: 0, hand: 0, leg: 0, head: 0 };
    const areInUse = items.map(({ slot }) => filled[slot]++ < sum[SLOTS[slot]]);
    for (const { item } of items.filter((_, index) => !areInUse[index]))
      for (const [trait, points] of entriesOf(item.changes))
        if (!LIMBS.some((limb) => limb === trait)) sum[trait] -= points;
    return { traits: derived(sum), areInUse };
  }

  wornBy(unit: Unit, game: DungeonGame): Worn[] {
    const items = itemsOn(unit, game);
    const { areInUse } = this.withItems(unit, game, items);
    return items.map(({ module, item }, index) => ({ module, item, isInUse: areInUse[index] }));
  }

  refresh(unit: Unit, game: DungeonGame): void {
    const { traits } = this.withItems(unit, game, itemsOn(unit, game));
    for (const trait of TRAITS) unit.set(this.current[trait], traits[trait]);
    unit.set(this.counted, unit.design.modules.length);
    this.change(unit, 0, 0);
  }

  /** Adds tenths of a point, and returns the whole points that they come to. */
  private accrue(unit: Unit, cell: number, tenths: number): number {
    const sum = unit.get(cell) + tenths;
    const whole = (sum / STEPS_A_TURN) | 0;
    unit.set(cell, sum - whole * STEPS_A_TURN);
    return whole;
  }
}

const itemsOn = (unit: Unit, game: DungeonGame) =>
  unit.design.modulesOf(Equipment).flatMap((module) => {
    const item = module.itemOn(unit, game);
    return item ? { module, item, slot: module.slot } : [];
  });

/** Each design has its own, so it must be asked for again after anything is fitted. */
export const creatureOf = ({ design }: Unit): Creature =>
  design.modules.find((module) => module instanceof Creature) as Creature;

export const isCreature = ({ design }: Pick<Unit, 'design'>): boolean => design.can('live');

export const figuresNow = (unit: Unit): Traits => creatureOf(unit).traitsOf(unit);
export const levelOf = (unit: Unit): number => unit.get(creatureOf(unit).level);
export const manaOf = (unit: Unit): number => unit.get(creatureOf(unit).mana);
