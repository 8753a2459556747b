import { programOf } from '../modules/kinds/Circuit';
import { Factory } from '../modules/kinds/Factory';
import { Harvester } from '../modules/kinds/Harvester';
import { Transport } from '../modules/kinds/Transport';
import type { CellType } from '../sim/design/CellType';
import type { Design } from '../sim/design/Design';
import type { Module } from '../sim/design/Module';
import { readCell } from '../sim/design/Senses';
import type { Game } from '../sim/Game';
import type { LogicTrace, QueryResult, Refusal, StateChange } from '../sim/LogicTrace';
import { type Area, grown } from '../sim/map/Area';
import { TICKS_PER_SECOND } from '../sim/measures';
import { IDLING, type Task } from '../sim/orders/Order';
import { isUnitTarget } from '../sim/target';
import { IS } from '../sim/unit/Conditions';
import { ORDER_TARGET } from '../sim/unit/cells';
import type { Unit } from '../sim/unit/Unit';
import type { SeenUnit } from './SeenUnit';

const REFUSAL_TICKS = 5 * TICKS_PER_SECOND;

export interface Production {
  /** What it is making, then what waits. */
  readonly queue: readonly Design[];
  /** From 0 to 1. */
  readonly progress: number;
  readonly isRepeating: boolean;
  /** What it makes whenever its queue is empty. */
  readonly repeats: Design | undefined;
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

  get cargo(): { ore: number; passengers: SeenUnit[] } {
    const { unit, game } = this;
    return {
      ore: unit.design.modulesOf(Harvester).reduce((sum, own) => sum + own.cargoOf(unit), 0),
      passengers: unit.design.modulesOf(Transport).flatMap((own) => own.passengersOf(unit, game)),
    };
  }

  /** The unit or place that a target stands for, as far as its side knows; by default that of its order. */
  resolve(target = this.unit.get(ORDER_TARGET)): SeenUnit | Area | undefined {
    return this.game.areaFor(this.unit, target);
  }

  get production(): Production | undefined {
    const { unit, game } = this;
    const [factory] = unit.design.can('produce') ? unit.design.modulesOf(Factory) : [];
    return (
      factory && {
        queue: factory.queueOf(unit, game),
        progress: factory.progressOf(unit, game),
        isRepeating: unit.get(factory.repeating) !== 0,
        repeats: unit.get(factory.repeating) === 0 ? undefined : game.catalogue.design(unit.get(factory.repeating)),
        rallyPoint: game.areaFor(unit, unit.get(factory.rallyPoint)),
      }
    );
  }

  /** It belongs to the unit that launched it. */
  get isDrone(): boolean {
    return this.unit.is(IS.tethered);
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
    const reports: string[] = unit.design.modules.flatMap((module) => module.describe?.(unit, game) ?? []);
    const { refusal } = this;
    if (refusal && game.ticks - refusal.tick <= REFUSAL_TICKS)
      reports.push(`${refusal.order} refused: ${refusal.reason}`);
    if (reports.length > 0) return reports.join(', ');
    if (unit.task !== IDLING) return unit.task.doing;
    return `idle: ${game.orders.failureOf(unit) ?? (unit.design.can('produce') ? 'nothing is queued' : 'no orders')}`;
  }

  /** A cell as the unit's logic would read it now. */
  read(cell: number): number {
    return readCell(this.unit, this.game, cell);
  }

  /** A cell's value in a player's words. */
  textOf(cell: number): string {
    return this.wordsFor(this.unit.design.typeOf(cell), this.read(cell));
  }

  /** The state that it is in: its own first, where `circuit` is empty, and then each circuit's. */
  get states(): { circuit: string; state: string }[] {
    return programOf(this.unit.design)?.statesOf(this.unit) ?? [];
  }

  /** Its last changes of state since it was probed, the newest last. */
  get stateChanges(): readonly StateChange[] {
    return this.trace?.changes ?? [];
  }

  /** The last result of each query that has run since it was probed, and where that is on the map. */
  get queries(): (QueryResult & { result: string; area: Area | undefined })[] {
    return [...(this.trace?.queries.values() ?? [])].map((query) => ({
      ...query,
      result: this.wordsFor(query.type, query.value),
      area: query.type === 'target' ? this.areaOf(query.value) : undefined,
    }));
  }

  /** The last order of its logic that was refused since it was probed. */
  get refusal(): Refusal | undefined {
    return this.trace?.refusal;
  }

  /** The last tick on which a line fired, since the unit was probed. */
  lastFired(module: Module, line: number): number | undefined {
    return this.trace?.lastFired(module, line);
  }

  private get trace(): LogicTrace | undefined {
    const { probe } = this.game;
    return probe?.unit === this.unit ? probe : undefined;
  }

  private areaOf(target: number): Area | undefined {
    const area = this.game.areaFor(this.unit, target);
    return area && grown(area, 0);
  }

  private wordsFor(type: CellType, value: number): string {
    const { unit, game } = this;
    if (type === 'number') return String(value);
    if (value === 0) return '-';
    if (type === 'design') return game.catalogue.design(value).name;
    if (!isUnitTarget(value)) return game.map.pointOf(value).join(',');
    const other = game.unitFor(unit, value);
    return other ? `${other.design.name} ${other.x},${other.y}` : '-';
  }
}
