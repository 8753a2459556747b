import type { Design } from '../design/Design';
import type { ModuleKind } from '../design/Module';
import type { Game } from '../Game';
import type { Point } from '../map/Area';
import { boolean, listOf, type Schemas, type ValuesOf } from '../support/schema';
import { targetOf } from '../target';
import type { Unit } from '../unit/Unit';
import { type CommandKind, UNIT_FIELD } from './Command';
import { DeferredTask } from './DeferredTask';
import { IDLING, type Task, taskOf } from './Order';

const MAX_UNITS_IN_A_COMMAND = 250_000;

const UNITS = { units: listOf(UNIT_FIELD, MAX_UNITS_IN_A_COMMAND) };
const QUEUE = { queue: boolean };

export interface KeyDefault {
  readonly keys: readonly string[];
  readonly does: string;
  /** A player may bind its last key to something else, as settings from before it was added may have done. */
  readonly givesWay?: boolean;
}

export type KeyDefaults = Readonly<Record<string, KeyDefault>>;

/** A key that the selection offers. It gives the order at the cursor. */
export interface MenuEntry {
  /** One of its order's `keys`, or else `key` is the letter itself. */
  readonly action?: string;
  readonly key?: string;
  /** One without a label works, but is left to the help. */
  readonly label?: string;
  /** The lowest is shown first, and has the action if two want it. */
  readonly rank: number;
  readonly fields?: object;
  /** What the player chooses before the order is given. */
  readonly asks?: 'units' | 'buildings' | 'refits' | 'confirmation' | 'field' | 'line' | 'area' | 'route';
}

/** What the cursor is on. There is a `target` for an order that has one. */
export interface Aim {
  readonly place: number;
  readonly target?: Unit;
}

interface OrderSpec<Type extends string, Fields extends Schemas, Keys extends KeyDefaults> {
  readonly type: Type;
  /** Besides `units`. */
  readonly fields: Fields;
  /** It has no task of its own, yet `give` reads `queue` for itself. Any other such order waits as a DeferredTask. */
  readonly queuesItself?: boolean;
  /** A building that is not finished takes it too. */
  readonly reachesSites?: boolean;
  isFor(design: Design): boolean;
  /** `units` are all that were named, and there is at least one. Returns why not, if it is refused. */
  give(
    game: Game,
    units: Unit[],
    command: ValuesOf<Fields> & { readonly player: number; readonly queue?: boolean },
  ): string | undefined;
  /** For an order that takes time. */
  readonly task?: Pick<Task, 'code' | 'doing'> & Partial<Task>;
  readonly ticksToWait?: Task['ticksToWait'];
  readonly keys?: Keys;
  /** `units` are those of the selection that it is for, or else its `standIns`. */
  menu?(units: readonly Unit[], game: Game, selection: readonly Unit[]): MenuEntry[];
  standIns?(game: Game, player: number): readonly Unit[];
  /** When Enter means this order: of those that some unit could carry out, the lowest `rank` is given. */
  readonly obvious?: {
    readonly rank: number;
    readonly label: string;
    /** Its target may be beside the cursor. */
    readonly snaps?: boolean;
    among(units: readonly Unit[], aim: Aim, game: Game): readonly Unit[];
  };
}

/** A command to units. The keys, the menus, the bots' and the network's checks and the reference all come of these. */
export interface OrderKind<
  Type extends string = string,
  Fields extends Schemas = Schemas,
  Keys extends KeyDefaults = KeyDefaults,
> extends CommandKind<Type, Fields & typeof UNITS, typeof QUEUE>,
    Omit<OrderSpec<Type, Fields, Keys>, 'fields'> {
  readonly task?: Task;
  readonly deferred?: DeferredTask;
}

export function orderKind<
  const Type extends string,
  Fields extends Schemas,
  Keys extends KeyDefaults = Record<never, never>,
>(spec: OrderSpec<Type, Fields, Keys>): OrderKind<Type, Fields, Keys> {
  const { type, fields, reachesSites, task } = spec;
  const deferred =
    task || spec.queuesItself ? undefined : new DeferredTask(type, fields, spec.give as never, spec.ticksToWait);
  return {
    ...spec,
    fields: { ...UNITS, ...fields },
    optional: QUEUE,
    deferred,
    task: task && taskOf({ ...task, type }),
    run(game, command) {
      const {
        units: ids,
        at,
        to,
        player,
      } = command as { units: readonly number[]; at?: Point; to?: Point; player: number };
      // Units may die while a command is on its way, so those are passed over.
      const living = [...new Set(ids)].flatMap((id) => game.units.byId(id) ?? []);
      const named = living.filter((unit) => unit.isOnMap);
      if (named.some((unit) => unit.player !== player)) return 'Those are not your units';
      if (named.length === 0)
        return living[0]?.player === player ? `${living[0].design.name} must be set down first` : 'Nothing is selected';
      if ([at, to].some((point) => point && !game.map.hasPoint(point))) return 'That is off the map';
      for (const unit of named) unit.wake();
      const units = reachesSites ? named : named.filter((unit) => unit.isFinished);
      if (units.length === 0) return `${named[0].design.name} is not finished yet`;
      const order = command.queue && deferred?.orderOf(game, command);
      const mustWait = (unit: Unit) => spec.isFor(unit.design) && game.orders.isBusy(unit);
      if (!order || !units.some(mustWait)) return spec.give(game, units, command);
      const free = units.filter((unit) => !mustWait(unit));
      if (free.length > 0) spec.give(game, free, command);
      return game.orders.giveAll(units.filter(mustWait), order, true);
    },
  };
}

export const ordersOf = (kinds: readonly ModuleKind[]): OrderKind[] => kinds.flatMap(({ orders = [] }) => orders);

const tasksByKinds = new WeakMap<readonly ModuleKind[], Task[]>();

/** By code. */
export function tasksOf(kinds: readonly ModuleKind[]): Task[] {
  const known = tasksByKinds.get(kinds);
  if (known) return known;
  const tasks = [IDLING];
  tasksByKinds.set(kinds, tasks);
  const ordered = ordersOf(kinds).flatMap(({ task, deferred }) => task ?? deferred?.task ?? []);
  for (const task of [...ordered, ...kinds.flatMap((kind) => kind.reflexes ?? [])]) {
    if (tasks[task.code]) throw new Error(`${task.type} has the code of ${tasks[task.code].type}`);
    tasks[task.code] = task;
  }
  return tasks;
}

/** Gives an order about one seen unit to those that `among` picks, or says `otherwise` if it picks none. */
export function orderAtUnit(
  game: Game,
  units: readonly Unit[],
  { target: id, queue }: { target: number; queue?: boolean },
  { kind, isHostile = false, detail = 0 }: { kind: number; isHostile?: boolean; detail?: number },
  among: (units: readonly Unit[], target: Unit) => readonly Unit[],
  otherwise: (target: Unit) => string,
): string | undefined {
  const target = game.unitFor(units[0], targetOf({ id }));
  if (!target) return 'The target is out of sight';
  if ((target.team !== units[0].team) !== isHostile)
    return `${target.design.name} is ${isHostile ? 'on your side' : 'an enemy'}`;
  const able = among(units, target);
  return able.length === 0
    ? otherwise(target)
    : game.orders.giveAll(able, { kind, target: targetOf(target), detail }, queue);
}
