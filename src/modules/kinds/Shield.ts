import type { FromSchema } from 'json-schema-to-ts';
import type { Body } from '../../sim/design/Body';
import { type Ability, Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { MAX_GUARD_RANGE } from '../../sim/guarded';
import type { Area } from '../../sim/map/Area';
import { toReach, toTicks } from '../../sim/measures';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { amount, distance, rate, seconds } from '../parts/fields';
import { Meter } from '../parts/Meter';

const schema = {
  type: 'object',
  required: ['capacity', 'recharge'],
  properties: {
    capacity: amount('Damage that it takes before the body does'),
    recharge: rate('Capacity regained'),
    delay: { ...seconds('How long after a hit it starts to recharge'), default: 3 },
    covers: { ...distance('It shields every friend this near, and not just its own unit'), maximum: MAX_GUARD_RANGE },
    brittle: {
      type: 'boolean',
      description:
        'Any hit, however small, spends it all. It takes none until it is full again, and later hits do not delay that',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const shield: ModuleKind<Figures> = {
  name: 'shield',
  summary: 'Takes damage, after armour, in place of the body, and recharges between fights.',
  schema,
  ports: { charge: { default: 0, isOffered: true, description: 'Written: the capacity left' } },
  create: (figures, wiring) => new Shield(figures, wiring),
};

export class Shield extends Module {
  override readonly phase = 'sense';
  override readonly abilities: readonly Ability[];
  override readonly auraReach: number;
  readonly capacity: number;
  private readonly isBrittle: boolean;
  private readonly delayTicks: number;
  private readonly meter: Meter;
  private readonly spent: number;
  private readonly ticksToRecharge: number;
  private readonly charge: Output;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.auraReach = toReach(figures.covers ?? 0);
    this.abilities = this.auraReach > 0 ? ['cover', 'support'] : [];
    this.isBrittle = figures.brittle ?? false;
    this.capacity = figures.capacity;
    this.delayTicks = toTicks(figures.delay);
    this.meter = new Meter(figures.recharge, wiring.state('remainder'));
    this.spent = wiring.state('spent');
    this.ticksToRecharge = wiring.state('delay');
    this.charge = wiring.output('charge', 'number');
  }

  override adjust(body: Body): void {
    body.shielding += this.capacity;
  }

  chargeOf(unit: Unit): number {
    const spent = unit.get(this.spent);
    return this.isBrittle && spent > 0 ? 0 : Math.max(0, this.capacity - spent);
  }

  override tick(unit: Unit, game: Game): number {
    const wait = unit.get(this.ticksToRecharge);
    if (wait > 0) unit.set(this.ticksToRecharge, wait - 1);
    else if (unit.get(this.spent) > 0) unit.set(this.spent, Math.max(0, unit.get(this.spent) - this.meter.run(unit)));
    this.charge.write(unit, this.chargeOf(unit));
    return wait > 0 || unit.get(this.spent) > 0 ? game.ticks + 1 : NEVER;
  }

  override absorb(unit: Unit, damage: number): number {
    return damage === 0 || this.auraReach > 0 ? damage : this.take(unit, damage);
  }

  override guard(unit: Unit, _game: Game, friend: Area, damage: number): number {
    return unit.distanceTo(friend) <= this.auraReach ? this.take(unit, damage) : damage;
  }

  private take(unit: Unit, damage: number): number {
    const taken = Math.min(damage, this.chargeOf(unit));
    if (this.isBrittle && taken === 0) return damage;
    unit.set(this.spent, this.isBrittle ? this.capacity : unit.get(this.spent) + taken);
    unit.set(this.ticksToRecharge, this.delayTicks);
    unit.wake();
    return damage - taken;
  }
}
