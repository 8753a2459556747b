import type { Design } from '../design/Design';
import type { Module } from '../design/Module';
import type { Game } from '../Game';
import { FITTINGS } from './cells';
import { RecordList } from './RecordList';
import { redesign } from './redesign';
import type { Unit } from './Unit';

const FOR_GOOD = 0;

interface Fitted {
  module: number;
  /** Keeps the cells of two copies of one module apart. */
  slot: number;
  expiresAt: number;
}

const FITTED = new RecordList(FITTINGS, ['module', 'slot', 'expiresAt']);

/** Adds modules to living units and takes them away: a refit, a bonus, a worn item or an effect. */
export class Fittings {
  constructor(private readonly game: Game) {}

  /** Fits a module, for good or for some ticks. Returns false if the unit cannot work or stand with it. */
  add(unit: Unit, moduleId: string, ticks?: number): boolean {
    const fitted = this.of(unit);
    let slot = 1;
    while (fitted.some((other) => other.slot === slot)) slot++;
    const module = this.game.catalogue.moduleNumberOf(moduleId);
    const expiresAt = ticks === undefined ? FOR_GOOD : this.game.ticks + ticks;
    return module !== 0 && this.change(unit, [...fitted, { module, slot, expiresAt }]);
  }

  /** Takes off the oldest fitted copy of a module. */
  remove(unit: Unit, moduleId: string): boolean {
    const fitted = this.of(unit);
    const index = fitted.findIndex(({ module }) => module === this.game.catalogue.moduleNumberOf(moduleId));
    return index >= 0 && this.change(unit, fitted.toSpliced(index, 1));
  }

  /** Takes off one fitted module, of a kind of which there may be several. */
  detach(unit: Unit, module: Module): boolean {
    const { parts, base } = unit.design;
    const index = parts.findIndex((part) => part.module === module) - (base ?? unit.design).parts.length;
    return index >= 0 && this.change(unit, this.of(unit).toSpliced(index, 1));
  }

  /** One that cannot come off yet, such as wings over water, is tried again on the next tick. */
  expire(unit: Unit): void {
    const lasts = (expiresAt: number) => expiresAt === FOR_GOOD || expiresAt > this.game.ticks;
    if (FITTED.isTrueOfEvery(this.game.lists, unit, 'expiresAt', lasts)) return;
    this.change(
      unit,
      this.of(unit).filter(({ expiresAt }) => lasts(expiresAt)),
    );
  }

  /** The design of a unit being restored with these lists. */
  designWith(base: Design, lists: readonly number[][]): Design {
    return this.game.catalogue.derive(base, FITTED.unpack(lists[FITTINGS])) ?? base;
  }

  private of(unit: Unit): Fitted[] {
    return FITTED.read(this.game.lists, unit);
  }

  private change(unit: Unit, fitted: Fitted[]): boolean {
    const design = this.game.catalogue.derive(unit.design.base ?? unit.design, fitted);
    if (!design || !redesign(this.game, unit, design)) return false;
    FITTED.write(this.game.lists, unit, fitted);
    return true;
  }
}
