import { Factory } from '../modules/kinds/Factory';
import { Harvester } from '../modules/kinds/Harvester';
import type { Design } from '../sim/design/Design';
import type { Module } from '../sim/design/Module';
import type { Game } from '../sim/Game';
import type { Area } from '../sim/map/Area';
import { IDLING, type Task } from '../sim/orders/Order';
import { isUnitTarget } from '../sim/target';
import { ORDER_TARGET } from '../sim/unit/cells';
import type { Unit } from '../sim/unit/Unit';

export interface Production {
  /** What it is making, then what waits. */
  readonly queue: readonly Design[];
  /** From 0 to 1. */
  readonly progress: number;
  readonly isRepeating: boolean;
  readonly rallyPoint: Area | undefined;
}

/** What only a unit's own side knows of it. */
export class UnitDetails {
  constructor(
    private readonly unit: Unit,
    private readonly game: Game,
  ) {}

  get task(): Task {
    return this.unit.task;
  }

  /** The place of its order, if it has one. */
  get destination(): Area | undefined {
    const target = this.unit.get(ORDER_TARGET);
    return target === 0 || isUnitTarget(target) ? undefined : this.game.map.areaAt(target);
  }

  /** The current one first, each with where it leads if that is known. */
  get orders(): { task: Task; area: Area | undefined }[] {
    const { unit, game } = this;
    return game.orders
      .of(unit)
      .map(({ kind, target }) => ({ task: unit.design.tasks[kind], area: game.areaFor(unit, target) }));
  }

  get production(): Production | undefined {
    const { unit, game } = this;
    const [factory] = unit.design.can('produce') ? unit.design.modulesOf(Factory) : [];
    return (
      factory && {
        queue: factory.queueOf(unit, game),
        progress: factory.progressOf(unit, game),
        isRepeating: unit.get(factory.repeating) !== 0,
        rallyPoint: game.areaFor(unit, unit.get(factory.rallyPoint)),
      }
    );
  }

  get isLaden(): boolean {
    const { unit } = this;
    return (
      unit.design.can('harvest') && unit.design.modulesOf(Harvester).some((own) => 2 * own.cargoOf(unit) > own.capacity)
    );
  }

  /** What it is doing, or why it is doing nothing. */
  get status(): string {
    const { unit, game } = this;
    if (!unit.isFinished) return `being built, ${unit.workLeft} work left`;
    const reports = unit.design.modules.flatMap((module) => module.describe?.(unit, game) ?? []);
    if (reports.length > 0) return reports.join(', ');
    if (unit.task !== IDLING) return unit.task.doing;
    return `idle: ${game.orders.failureOf(unit) ?? (unit.design.can('produce') ? 'nothing is queued' : 'no orders')}`;
  }

  /** A cell as the unit's modules read it. */
  read(cell: number): number {
    const { unit, game } = this;
    return unit.design.typeOf(cell) === 'target' ? game.readTarget(unit, cell) : unit.get(cell);
  }

  /** A cell's value in a player's words. */
  textOf(cell: number): string {
    const { unit, game } = this;
    const type = unit.design.typeOf(cell);
    const value = this.read(cell);
    if (type === 'number') return String(value);
    if (value === 0) return '-';
    if (type === 'design') return game.catalogue.design(value).name;
    const other = game.unitFor(unit, value);
    return other ? `${other.design.name} ${other.x},${other.y}` : game.map.pointOf(value).join(',');
  }

  /** The last tick on which a line fired, since the unit was probed. */
  lastFired(module: Module, line: number): number | undefined {
    const { probe } = this.game;
    return probe?.unit === this.unit ? probe.lastFired(module, line) : undefined;
  }
}
