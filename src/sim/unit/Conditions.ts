import type { Game } from '../Game';
import { TICKS_PER_SECOND } from '../measures';
import { CONDITION_BITS, CONDITION_ENDS } from './cells';
import { hasFiredLately } from './lately';
import { NEVER } from './Schedule';
import type { Unit } from './Unit';

/** What can befall a unit for a time. Saves hold their order, so a new one goes last. */
export const CONDITIONS = {
  stunned: 'all of its modules stop, shields and cloak too',
  steadied: 'it cannot be stunned, for as long as it just was',
  slowed: 'it moves at half speed',
  hasted: 'it moves twice as fast',
  corroded: 'its armor counts for nothing',
  frenzied: 'its guns reload twice as fast',
  phased: 'nothing harms it',
  veiled: 'it is seen only from within 4 cells, until it fires',
  exposed: 'no cloak, veil or forest hides it',
  anchored: 'it cannot move',
  entrenched: 'it takes two thirds of the damage',
  hacked: 'it changes sides once the hacking adds up to its hit points',
  tethered: 'it is a drone, which cannot be refitted, captured or salvaged',
  solid: 'it cannot be phased, for four times as long as it just was',
} as const;

export type Condition = keyof typeof CONDITIONS;

export const CONDITION_NAMES = Object.keys(CONDITIONS) as Condition[];

/** For `Unit.is`. */
export const IS = Object.fromEntries(CONDITION_NAMES.map((name, index) => [name, 1 << index])) as Readonly<
  Record<Condition, number>
>;

/** A unit's list has the tick on which each condition ends, and then how far it is hacked. */
const HACKING = CONDITION_NAMES.length;
const HACKING_LASTS = 3 * TICKS_PER_SECOND;

/** What keeps a unit from a condition that would be too strong if it never lapsed, and for how many times as long. */
const RESPITES = new Map([
  [IS.stunned, { bit: IS.steadied, times: 1 }],
  [IS.phased, { bit: IS.solid, times: 4 }],
]);

const indexOf = (bit: number) => 31 - Math.clz32(bit);

/** Starts and ends conditions. Those inflicted in a tick take hold together at its end, so that nobody stuns first. */
export class Conditions {
  private inflicted: { unit: Unit; bit: number; ticks: number }[] = [];
  private hacks: { unit: Unit; amount: number; by: Unit }[] = [];

  constructor(private readonly game: Game) {}

  inflict(unit: Unit, bit: number, ticks: number): void {
    this.inflicted.push({ unit, bit, ticks });
  }

  hack(unit: Unit, amount: number, by: Unit): void {
    this.inflict(unit, IS.hacked, HACKING_LASTS);
    this.hacks.push({ unit, amount, by });
  }

  /** At once, until the tick `end`. One that has come ends it. */
  set(unit: Unit, bit: number, end: number): void {
    const ends = this.endsOf(unit);
    ends[indexOf(bit)] = end;
    this.store(unit, ends);
  }

  /** Ends those that have run out, and returns the tick on which the next will. */
  expire(unit: Unit): number {
    const ends = this.game.lists.read(unit, CONDITION_ENDS);
    let next = NEVER;
    for (let index = 0; index < HACKING; index++) if (unit.is(1 << index)) next = Math.min(next, ends[index] ?? 0);
    if (next > this.game.ticks) return next;
    this.store(unit, this.endsOf(unit));
    return this.expire(unit);
  }

  commit(): void {
    if (this.inflicted.length === 0) return;
    const { inflicted, hacks, game } = this;
    [this.inflicted, this.hacks] = [[], []];
    for (const { unit, bit, ticks } of inflicted) {
      const respite = RESPITES.get(bit);
      if (!unit.isOnMap || (respite && unit.is(bit | respite.bit))) continue;
      if (bit === IS.veiled && hasFiredLately(unit, game)) continue;
      const end = game.ticks + 1 + ticks;
      if (end > this.endsOf(unit)[indexOf(bit)]) this.set(unit, bit, end);
      if (respite) this.set(unit, respite.bit, end + respite.times * ticks);
      if (bit === IS.stunned) game.pathFollower.halt(unit);
    }
    for (const { unit, amount, by } of hacks) {
      if (!unit.isOnMap || unit.is(IS.tethered | IS.phased)) continue;
      const ends = this.endsOf(unit);
      ends[HACKING] += amount;
      if (ends[HACKING] >= unit.hp && !game.player(by.player).out) capture(game, unit, by);
      else this.store(unit, ends);
    }
  }

  private endsOf(unit: Unit): number[] {
    const ends = this.game.lists.read(unit, CONDITION_ENDS);
    return ends.length > HACKING ? (ends as number[]) : Array(HACKING + 1).fill(0);
  }

  private store(unit: Unit, ends: number[]): void {
    let bits = 0;
    for (let index = 0; index < HACKING; index++) if (ends[index] > this.game.ticks) bits |= 1 << index;
    if (!(bits & IS.hacked)) ends[HACKING] = 0;
    if (bits !== unit.get(CONDITION_BITS)) unit.wake();
    unit.set(CONDITION_BITS, bits);
    this.game.lists.write(unit, CONDITION_ENDS, bits === 0 ? [] : ends);
  }
}

/** The captor gets a new unit in its place, as hurt as it was, which remembers nothing. */
function capture(game: Game, unit: Unit, captor: Unit): void {
  const { design, place, hp, workLeft } = unit;
  game.notify(unit, 'captured by the enemy');
  game.player(unit.player).tally.lost++;
  game.player(captor.player).tally.destroyed++;
  game.mode.onCapture?.(game, unit, captor);
  game.remove(unit);
  const taken = game.spawn(design, captor.player, place, workLeft);
  taken.hp = hp;
  game.notify(taken, 'captured, and now yours');
}
