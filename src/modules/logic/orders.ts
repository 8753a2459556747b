import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { type Area, nearestPlace } from '../../sim/map/Area';
import { pointAlong } from '../../sim/map/spans';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { GIVER, IDLE, type Order } from '../../sim/orders/Order';
import { type OrderKind, ordersOf } from '../../sim/orders/OrderKind';
import { isUnitTarget, unitIdOf } from '../../sim/target';
import { AIM, GOAL, ORDER, ORDER_DETAIL, ORDER_TARGET, ROUTE_END, STANCE } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { ATTACK_MOVE, MOVE, PATROL } from '../driving/moveOrders';
import { legsOf } from '../driving/patrolRoute';
import { RETURN } from '../driving/reflexes';
import { ASSIST, BUILD, isBuildingOrder, PLAN } from '../economy/buildOrders';
import { expansionWork } from '../economy/expansion';
import { MOST_IN_A_ROW } from '../economy/sites';
import { Factory } from '../kinds/Factory';
import { STANCES } from '../parts/attackOrders';
import { Census } from './knowledge/Census';
import { SearchBudget } from './knowledge/SearchBudget';
import { siteCheckWork } from './knowledge/site';
import type { Evaluate, Run } from './Run';
import type { Call, Expression, Name } from './syntax';

/** An argument of an order in logic, which stands for a field of the command that a player sends. */
export interface Parameter {
  readonly field: string;
  readonly takes: 'place' | 'unit' | 'design' | 'word';
  readonly words?: readonly string[];
}

/** Searches stop at an empty budget, and orders go on until this much more is spent, so that a site once found can be built on. */
const MOST_OVERDRAWN = 100_000;

const TAKES: Partial<Record<string, Parameter['takes']>> = {
  at: 'place',
  to: 'place',
  target: 'unit',
  design: 'design',
};

export const parametersOf = ({ fields }: OrderKind): Parameter[] =>
  Object.entries(fields)
    .filter(([field]) => field !== 'units')
    .map(([field, schema]) => ({ field, takes: TAKES[field] ?? 'word', words: schema.enum as string[] | undefined }));

export const usageOfOrder = (kind: OrderKind): string =>
  `${kind.type}(${parametersOf(kind)
    .map(({ field, takes }) => (takes === 'word' ? field.toUpperCase() : takes))
    .join(', ')})`;

/** What `doing` can ask about: the orders that take time. */
export const activitiesAmong = (kinds: readonly OrderKind[]): string[] => [
  'idle',
  ...kinds.filter(({ task, type }) => task || type === 'produce').map(({ type }) => type),
];

const factoryOf = ({ design }: Unit) => design.modulesOf(Factory)[0];
const isProducing = (unit: Unit) => unit.design.can('produce') && factoryOf(unit).isBusy(unit);
/** A builder that has broken ground assists its own site. */
const isRaising = (type: string, kind: number, detail: number) => type === 'build' && kind === ASSIST && detail !== 0;

export function compileDoing(target: Evaluate, type: string): Evaluate {
  const isDoing = (unit: Unit, game: Game) => {
    if (type === 'produce') return isProducing(unit);
    if (type === 'plan') return game.orders.of(unit).some(isBuildingOrder);
    if (type === 'idle') return unit.get(ORDER) === IDLE && !isProducing(unit);
    if (unit.task.type === type || isRaising(type, unit.get(ORDER), unit.get(ORDER_DETAIL))) return true;
    // Or else "while not doing(self, harvest) order ..." would send a unit that runs from fire back into it.
    const resumed = unit.task.isReflex && game.orders.of(unit)[1];
    return resumed && (unit.design.tasks[resumed.kind].type === type || isRaising(type, resumed.kind, resumed.detail));
  };
  return (run) => {
    const unit = run.unitOf(target(run));
    run.staysAwake ||= unit !== run.unit || unit.design.can('produce');
    return unit?.team === run.unit.team && isDoing(unit, run.game) ? 1 : 0;
  };
}

/** The cell holds twice the tick after the last refusal, plus 1 if there was also one on the tick before that. */
export const wasRefused = (stamp: number, ticks: number): number =>
  stamp >> 1 === ticks + 1 ? stamp & 1 : Number(stamp !== 0 && stamp >> 1 === ticks);

/** An order's arguments on this tick, each 0 if it has no such. */
interface Arguments {
  place: number;
  /** The other end of a line, or corner of an area. */
  to: number;
  unit: number;
  design: number;
  word: string;
}

type Has = (run: Run, args: Arguments) => boolean;

/** It has been as near as it can get. The way may open, so it tries again each second. */
function hasArrived(run: Run, place: number): boolean {
  const { unit, game } = run;
  if (unit.place === place) return true;
  run.staysAwake = true;
  return (
    unit.get(AIM) === place && unit.get(ROUTE_END) === unit.place && (game.ticks + unit.id) % TICKS_PER_SECOND !== 0
  );
}

const isHeadingFor =
  (kind: number): Has =>
  (run, { place }) =>
    run.unit.get(ORDER) === IDLE
      ? hasArrived(run, place)
      : run.unit.get(ORDER) === kind && run.unit.get(ORDER_TARGET) === place;

/** A unit by itself goes to the middle of a line. */
const isHeadingForLine =
  (kind: number): Has =>
  (run, args) => {
    const { map } = run.game;
    const place = map.place(...pointAlong(map.pointOf(args.place), map.pointOf(args.to), 0.5));
    return isHeadingFor(kind)(run, { ...args, place }) || (run.unit.task.isReflex && isInterrupted(run, kind, place));
  };

const isBuildingAt: Has = ({ unit, game }, { place, design }) => {
  const placeOf = ({ kind, target }: Order) =>
    kind === BUILD || kind === PLAN ? target : kind === ASSIST && game.unitFor(unit, target)?.place;
  return game.orders.of(unit).some((order) => order.detail === design && placeOf(order) === place);
};

const hasBuildingToDo: Has = ({ unit, game }) => game.orders.of(unit).some(isBuildingOrder);

/** Whether a unit already has an order, for those where the same task and target do not tell. */
const HAS: Partial<Record<string, Has>> = {
  move: isHeadingFor(MOVE),
  attackMove: isHeadingFor(ATTACK_MOVE),
  patrol: ({ unit }, { place }) =>
    unit.get(ORDER) === PATROL && (unit.get(ORDER_TARGET) === place || unit.get(ORDER_DETAIL) === place),
  stop: ({ unit }) => unit.get(ORDER) === IDLE && unit.get(GOAL) === 0,
  stance: ({ unit }, { word }) => STANCES[unit.get(STANCE)] === word,
  patrolVia: ({ unit, game }, { place }) =>
    legsOf(game, unit).some(({ target, detail }) => target === place || detail === place),
  moveLine: isHeadingForLine(MOVE),
  attackLine: isHeadingForLine(ATTACK_MOVE),
  build: isBuildingAt,
  plan: isBuildingAt,
  planLine: hasBuildingToDo,
  expand: hasBuildingToDo,
  refit: ({ unit, game }, { design }) =>
    (unit.task.type === 'refit' ? unit.get(ORDER_DETAIL) : game.catalogue.numberOf(unit.design)) === design,
  produce: ({ unit }) => isProducing(unit) || unit.get(factoryOf(unit).repeating) !== 0,
  repeat: ({ unit }, { design }) => unit.get(factoryOf(unit).repeating) === design,
  rally: ({ unit }, { place }) => unit.get(factoryOf(unit).rallyPoint) === place,
};

export function compileOrder(
  call: Call,
  wiring: Wiring,
  compile: (argument: Expression) => Evaluate,
): (run: Run) => void {
  const kind = ordersOf(wiring.rules.kinds).find(({ type }) => type === call.name) as OrderKind;
  const parameters = parametersOf(kind);
  const argumentFor = (what: Parameter['takes']): Expression | undefined =>
    call.args[parameters.findIndex(({ takes }) => takes === what)];
  const [place, target, design] = (['place', 'unit', 'design'] as const)
    .map(argumentFor)
    .map((argument) => argument && compile(argument));
  const to = 'to' in kind.fields && compile(call.args[parameters.findIndex(({ field }) => field === 'to')]);
  const args: Arguments = {
    place: 0,
    to: 0,
    unit: 0,
    design: 0,
    word: (argumentFor('word') as Name | undefined)?.name ?? '',
  };
  const code = kind.task?.code;
  const has: Has =
    HAS[kind.type] ?? (({ unit }) => unit.get(ORDER) === code && unit.get(ORDER_TARGET) === (args.place || args.unit));
  const refused = wiring.senseCell('refused')?.index;

  return (run) => {
    const { unit, game } = run;
    if (!unit.isOnMap || game.orders.isCommanded(unit)) return;
    if (design) args.design = design(run);
    if (target) args.unit = target(run);
    if (place) args.place = placeOf(run, place(run));
    if (to) args.to = placeOf(run, to(run));
    if (to && !args.to) return;
    if ((design && !args.design) || (target && !args.unit) || (place && !args.place) || has(run, args)) return;
    if (unit.task.isReflex && isInterrupted(run, code, args.place || args.unit)) return;

    run.staysAwake = true;
    const reason = give(game, unit, kind, parameters, args);
    if (reason === undefined) return;
    if (refused) unit.set(refused + 1, 2 * (game.ticks + 1) + wasRefused(unit.get(refused + 1), game.ticks));
    if (game.probe?.unit === unit) game.probe.refusal = { order: kind.type, reason, tick: game.ticks };
  };
}

/** Whether the unit will go back to this order when it is no longer under fire. */
function isInterrupted({ game, unit }: Run, code: number | undefined, target: number): boolean {
  const [, next] = game.orders.of(unit);
  const kind = next?.kind === RETURN ? ATTACK_MOVE : next?.kind;
  return kind === code && (next?.target === target || (code === PATROL && next.detail === target));
}

/** A unit stands for its nearest cell. */
const placeOf = (run: Run, target: number) =>
  isUnitTarget(target) ? nearestPlace(run.game.map, run.areaOf(target) ?? (run.unit as Area), run.unit) : target;

/** Returns why not, if it is refused. */
function give(
  game: Game,
  unit: Unit,
  kind: OrderKind,
  parameters: readonly Parameter[],
  args: Arguments,
): string | undefined {
  const { player } = unit;
  if (args.unit !== 0 && !isUnitTarget(args.unit)) return `${kind.type} needs a unit that is in sight, not a place`;
  const values = {
    place: game.map.pointOf(args.place),
    unit: unitIdOf(args.unit),
    design: args.design && game.catalogue.design(args.design).id,
    word: args.word,
  };
  const command: Record<string, unknown> & { player: number } = { player };
  for (const { field, takes } of parameters)
    command[field] = field === 'to' ? game.map.pointOf(args.to) : values[takes];
  if ((args.design !== 0 && !kind.deferred) || kind.type === 'expand') {
    // These go through the player's other builders or factories.
    const { left } = game.tickCache(SearchBudget);
    if (left[player] <= -MOST_OVERDRAWN) return 'Logic has given too many such orders in this tick';
    left[player] -=
      kind.type === 'expand' ? expansionWork(game) : siteCheckWork(game, unit) * (args.to ? MOST_IN_A_ROW : 1);
  }
  const census = game.tickCache(Census);
  census.countDesigns(unit, -1);
  game.orders.giver = GIVER.logic;
  const reason = kind.give(game, [unit], command as never);
  game.orders.giver = GIVER.player;
  census.countDesigns(unit, 1);
  return reason;
}
