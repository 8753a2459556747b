import type { FromSchema } from 'json-schema-to-ts';
import type { Body } from '../../sim/design/Body';
import type { ModuleKind } from '../../sim/design/Module';
import { clamp } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { integer } from '../heroes';
import { WiredModule } from '../WiredModule';
import { Effect } from './Effect';
import { Equipment, SLOTS } from './Equipment';
import { derived, mostHealth, mostMana, STEPS_A_TURN } from './formulas';
import type { Item } from './Item';
import { ATTRIBUTES, packTraits, sumOf, TRAITS, type Trait, type Traits, traitsBy, unpackTraits } from './traits';
import type { DungeonGame } from './world';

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
  ): { traits: Traits; areInUse: boolean[] } {
    const { attributes, hands, legs, heads, slowness } = this.figures;
    const own = [
      { ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, attributes])), hands, legs, heads, slowness },
      unpackTraits([...game.lists.read(unit, this.growth)]),
      ...unit.design.modulesOf(Effect).map((effect) => effect.changesTo(unit, game)),
    ];
    const all = sumOf([...own, ...items.map(({ item }) => item.changes)]);
    const areInUse = items.map(
      ({ slot }, index) => items.slice(0, index).filter((other) => other.slot === slot).length < all[SLOTS[slot]],
    );
    const sum = sumOf([...own, ...items.filter((_, index) => areInUse[index]).map(({ item }) => item.changes)]);
    return { traits: derived({ ...sum, hands: all.hands, legs: all.legs, heads: all.heads }), areInUse };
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
