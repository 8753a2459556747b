import type { Design } from '../../../sim/design/Design';
import type { Game } from '../../../sim/Game';
import { TARGET } from '../../../sim/unit/cells';
import type { Unit } from '../../../sim/unit/Unit';
import { BUILD, PLAN } from '../../economy/buildOrders';
import { Factory } from '../../kinds/Factory';

class Tally extends Map<number, number> {
  of(key: number): number {
    return this.get(key) ?? 0;
  }

  /** Returns what it was before. */
  add(key: number, change = 1): number {
    const before = this.of(key);
    this.set(key, before + change);
    return before;
  }
}

/** Counts of a player's units on this tick. They follow what logic does within it, so that two units do not both fill one gap. */
export class Census {
  private readonly units: Unit[][] = [];
  private readonly ranks: Map<Unit, number>[] = [];
  private readonly designs: Tally[] = [];
  private readonly targets: { tally: Tally; byUnit: Map<Unit, number> }[] = [];
  private readonly widths: number[] = [];

  constructor(private readonly game: Game) {}

  rankOf(unit: Unit): number {
    const { player } = unit;
    if (!this.ranks[player]) {
      const tally = new Tally();
      this.ranks[player] = new Map(this.unitsOf(player).map((each) => [each, tally.add(this.numberOf(each.design))]));
    }
    return this.ranks[player].get(unit) ?? 0;
  }

  owned(player: number, design: number): number {
    if (!this.designs[player]) {
      this.designs[player] = new Tally();
      for (const unit of this.game.units.ownedBy(player)) this.countDesigns(unit, 1);
    }
    return this.designs[player].of(design);
  }

  /** Adds or takes off a unit's own design, and those that it has been told to make. */
  countDesigns(unit: Unit, change: number): void {
    const { design, player, alive } = unit;
    const tally = this.designs[player];
    if (!tally || !alive) return;
    tally.add(this.numberOf(design), change);
    if (design.can('build'))
      for (const { kind, detail } of this.game.orders.of(unit))
        if (kind === BUILD || kind === PLAN) tally.add(detail, change);
    if (design.can('produce'))
      for (const made of design.modulesOf(Factory)[0].queueOf(unit, this.game)) tally.add(this.numberOf(made), change);
  }

  othersTargeting(unit: Unit, target: number): number {
    const { player } = unit;
    if (!this.targets[player]) {
      this.targets[player] = { tally: new Tally(), byUnit: new Map() };
      for (const each of this.unitsOf(player)) if (each.isOnMap && each.get(TARGET) !== 0) this.noteTarget(each);
    }
    const { tally, byUnit } = this.targets[player];
    return tally.of(target) - Number(byUnit.get(unit) === target);
  }

  noteTarget(unit: Unit): void {
    const targets = this.targets[unit.player];
    if (!targets) return;
    targets.tally.add(targets.byUnit.get(unit) ?? 0, -1);
    targets.tally.add(unit.get(TARGET));
    targets.byUnit.set(unit, unit.get(TARGET));
  }

  /** The longest side of a player's units that move on the ground. */
  widestOf(player: number): number {
    this.widths[player] ??= this.unitsOf(player).reduce(
      (widest, { design, width, height }) =>
        design.isMobile && design.drive !== 'air' ? Math.max(widest, width, height) : widest,
      1,
    );
    return this.widths[player];
  }

  private unitsOf(player: number): Unit[] {
    this.units[player] ??= this.game.units.ownedBy(player);
    return this.units[player];
  }

  private numberOf(design: Design): number {
    return this.game.catalogue.numberOf(design);
  }
}
