import type { Game } from './Game';
import { guarded, hasGuards } from './guarded';
import { ALL_LAYERS } from './map/Layer';
import { friendPlanes } from './map/SpatialIndex';
import { TICKS_PER_SECOND } from './measures';
import { targetOf } from './target';
import { IS } from './unit/Conditions';
import { HIT_AT, NEXT_ALARM } from './unit/cells';
import type { Unit } from './unit/Unit';

/** More than any hit points and shields come to. */
const CERTAIN_DEATH = 1e9;

/** Who struck a last blow. It may be dead itself. */
export type Killer = Pick<Unit, 'player' | 'design'>;

const PLAYER_BITS = 4;

/** A unit's player and design in one number, for a shot or a fire that may outlive it. */
export const creditFor = ({ catalogue }: Game, { design, player }: Unit): number =>
  (catalogue.numberOf(design) << PLAYER_BITS) | player;

function credited(game: Game, credit: number): Killer | undefined {
  const [number, player] = [credit >> PLAYER_BITS, credit % (1 << PLAYER_BITS)];
  return game.catalogue.has(number) && game.player(player)
    ? { player, design: game.catalogue.design(number) }
    : undefined;
}

export const armorOf = (unit: Unit): number => (unit.is(IS.corroded) ? 0 : unit.design.armor);

/** What a hit takes. Armour stops no more than three quarters of it, or enough of it would stop every gun. */
export function harmTo(unit: Unit, damage: number): number {
  const harm = Math.max(1, damage >> 2, damage - armorOf(unit));
  return unit.is(IS.entrenched) ? Math.ceil((2 * harm) / 3) : harm;
}

/** Gathers a tick's hits and repairs and lands them together, so that nobody shoots first. */
export class Damage {
  private touched: Unit[] = [];

  constructor(private readonly game: Game) {}

  /** `from` is the place that the harm came from. */
  hurt(unit: Unit, damage: number, attackerId: number, from = unit.place, credit = 0): void {
    if (unit.is(IS.phased)) return;
    this.touch(unit);
    unit.pendingDamage += harmTo(unit, damage);
    unit.pendingBeforeArmor += damage;
    unit.pendingAttacker = attackerId;
    unit.pendingFrom = from;
    unit.pendingCredit = credit;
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
      const hasCover = hasGuards(this.game, 'cover');
      const deaths: { unit: Unit; killer: Killer | undefined }[] = [];
      for (const unit of batch) {
        const { pendingAttacker, pendingCredit } = unit;
        const attacker = this.game.units.byId(pendingAttacker);
        if (unit.alive && !this.survives(unit, attacker, hasCover))
          deaths.push({ unit, killer: attacker ?? credited(this.game, pendingCredit) });
      }
      for (const { unit, killer } of deaths) if (unit.alive) this.kill(unit, killer);
    }
  }

  private touch(unit: Unit): void {
    if (unit.pendingDamage === 0 && unit.pendingHealing === 0) this.touched.push(unit);
  }

  private survives(unit: Unit, attacker: Unit | undefined, hasCover: boolean): boolean {
    const { events, ticks, mode } = this.game;
    let damage = unit.pendingDamage;
    if (damage > 0) unit.set(HIT_AT, ticks + 1);
    if (hasCover && damage > 0 && damage < CERTAIN_DEATH) damage = this.leftByDomes(unit);
    for (const shield of unit.design.shields)
      if (!unit.is(IS.stunned)) damage = shield.absorb?.(unit, damage) ?? damage;
    unit.hp = Math.max(0, Math.min(unit.maxHp, unit.hp + unit.pendingHealing - damage));
    const { hurtCells } = unit.design;
    for (let i = 0; i < hurtCells.length && unit.pendingDamage > 0; i++)
      hurtCells[i].sense?.onHurt?.(unit, this.game, hurtCells[i], targetOf(attacker), unit.pendingFrom);
    unit.pendingDamage = unit.pendingBeforeArmor = unit.pendingHealing = unit.pendingAttacker = unit.pendingCredit = 0;
    if (damage > 0 && events.isHeard('hit')) events.emit('hit', { unit, damage });
    if (attacker && ticks >= unit.get(NEXT_ALARM)) {
      unit.set(NEXT_ALARM, ticks + TICKS_PER_SECOND);
      mode.onAlarm?.(this.game, unit, attacker);
      events.emit('alarm', { unit });
    }
    return unit.hp > 0;
  }

  /** Armour is priced by what its wearer has to lose, so it spares domes only for a unit that carries one. */
  private leftByDomes(unit: Unit): number {
    const { pendingDamage, pendingBeforeArmor, design, team } = unit;
    const arriving = design.can('cover') ? pendingDamage : Math.max(pendingDamage, pendingBeforeArmor);
    const left = guarded(this.game, 'cover', unit, friendPlanes(team, ALL_LAYERS), arriving);
    return Math.ceil((pendingDamage * left) / arriving);
  }

  private kill(unit: Unit, killer: Killer | undefined): void {
    const { game } = this;
    game.player(unit.player).tally.lost++;
    if (killer) game.player(killer.player).tally.destroyed++;
    game.actions.announce('died', { place: unit.place, unit, killer });
    for (const module of unit.design.modules) module.die?.(unit, game);
    game.mode.onDeath(game, unit, killer);
    game.remove(unit);
  }
}
