import type { Game } from './Game';
import { TICKS_PER_SECOND } from './measures';
import { targetOf } from './target';
import { NEXT_ALARM } from './unit/cells';
import type { Unit } from './unit/Unit';

/** More than any hit points and shields come to. */
const CERTAIN_DEATH = 1e9;

/** What a hit takes, after armour. */
export const harmTo = (unit: Unit, damage: number): number => Math.max(1, damage - unit.design.armor);

/** Gathers a tick's hits and repairs and lands them together, so that nobody shoots first. */
export class Damage {
  private touched: Unit[] = [];

  constructor(private readonly game: Game) {}

  /** `from` is the place that the harm came from. */
  hurt(unit: Unit, damage: number, attackerId: number, from = unit.place): void {
    this.touch(unit);
    unit.pendingDamage += harmTo(unit, damage);
    unit.pendingAttacker = attackerId;
    unit.pendingFrom = from;
  }

  heal(unit: Unit, hp: number): void {
    if (hp === 0) return;
    this.touch(unit);
    unit.pendingHealing += hp;
  }

  /** Kills at the end of the tick, through any armour or shield. */
  destroy(unit: Unit): void {
    this.touch(unit);
    unit.pendingDamage += CERTAIN_DEATH;
  }

  settle(): void {
    // A death can hurt others in turn.
    while (this.touched.length > 0) {
      const batch = this.touched;
      this.touched = [];
      const deaths: { unit: Unit; killer: Unit | undefined }[] = [];
      for (const unit of batch) {
        const killer = this.game.units.byId(unit.pendingAttacker);
        if (unit.alive && !this.survives(unit, killer)) deaths.push({ unit, killer });
      }
      for (const { unit, killer } of deaths) if (unit.alive) this.kill(unit, killer);
    }
  }

  private touch(unit: Unit): void {
    if (unit.pendingDamage === 0 && unit.pendingHealing === 0) this.touched.push(unit);
  }

  private survives(unit: Unit, attacker: Unit | undefined): boolean {
    const { events, ticks, mode } = this.game;
    let damage = unit.pendingDamage;
    for (const shield of unit.design.shields) damage = shield.absorb?.(unit, damage) ?? damage;
    unit.hp = Math.max(0, Math.min(unit.maxHp, unit.hp + unit.pendingHealing - damage));
    const { hurtCells } = unit.design;
    for (let i = 0; i < hurtCells.length && unit.pendingDamage > 0; i++)
      hurtCells[i].sense?.onHurt?.(unit, this.game, hurtCells[i], targetOf(attacker), unit.pendingFrom);
    unit.pendingDamage = unit.pendingHealing = unit.pendingAttacker = 0;
    if (damage > 0 && events.isHeard('hit')) events.emit('hit', { unit, damage });
    if (attacker && ticks >= unit.get(NEXT_ALARM)) {
      unit.set(NEXT_ALARM, ticks + TICKS_PER_SECOND);
      mode.onAlarm?.(this.game, unit, attacker);
      events.emit('alarm', { unit });
    }
    return unit.hp > 0;
  }

  private kill(unit: Unit, killer: Unit | undefined): void {
    const { game } = this;
    game.player(unit.player).tally.lost++;
    if (killer) game.player(killer.player).tally.destroyed++;
    game.actions.announce('died', { place: unit.place, unit });
    for (const module of unit.design.modules) module.die?.(unit, game);
    game.mode.onDeath(game, unit);
    game.remove(unit);
  }
}
