import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { distanceSquared, type Point } from '../../sim/map/Area';
import { type Assignment, formation, lineUp, type MayOpen } from '../../sim/movement/formation';
import { breakStep } from '../../sim/movement/stride';
import { PLACE_FIELD, SPAN_FIELDS } from '../../sim/orders/Command';
import { type MenuEntry, orderKind } from '../../sim/orders/OrderKind';
import { QUEUE_FULL } from '../../sim/orders/Orders';
import { ORDER_DETAIL } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { salvageArea } from '../economy/salvageArea';
import { awaitBoarders } from './ferrying';
import { barrierTo } from './firingPlace';
import { extendPatrol } from './patrolRoute';

export const MOVE = 1;
export const HOLD = 3;
export const ATTACK_MOVE = 4;
export const PATROL = 5;

const CANNOT_MOVE = 'Nothing selected can move';
const CROSSINGS = ['board', 'jump', 'refit'];

const canMove = (design: Design) => design.can('move');
const isArmed = ({ design }: Unit) => design.can('attack');

/** An earlier order may take a unit across, by a transport or a jump, and an attack-move breaks through walls. */
const mayOpen =
  (game: Game, kind: number, queue = false): MayOpen =>
  (unit, goal) =>
    (queue && game.orders.of(unit).some(({ kind }) => CROSSINGS.includes(unit.design.tasks[kind].type))) ||
    (kind === ATTACK_MOVE && isArmed(unit) && barrierTo(game, unit, game.map.areaAt(goal)) !== undefined);

/** Each unit gets its own spot round the goal. The order's detail is the pace of the group. */
export const sendGroup = (game: Game, units: readonly Unit[], kind: number, goal: number, queue = false) =>
  send(game, formation(game, units, goal, mayOpen(game, kind, queue)), kind, queue);

function send(game: Game, spots: readonly Assignment[], kind: number, queue = false): string | undefined {
  if (queue) for (const { unit } of spots) awaitBoarders(game, unit);
  const given = spots.map(({ unit, place, pace }) =>
    game.orders.give(unit, { kind, target: place, detail: kind === PATROL ? 0 : pace }, queue),
  );
  if (!queue)
    breakStep(
      spots.map(({ unit }) => unit),
      game.ticks,
    );
  return given.includes(true) ? undefined : QUEUE_FULL;
}

/** What the orders to go somewhere share. */
const toPlace = (kind: number) => ({
  fields: { at: PLACE_FIELD },
  isFor: canMove,
  give(game: Game, units: Unit[], { at, queue }: { at: Point; queue?: boolean }) {
    const able = units.filter(({ design }) => canMove(design));
    return able.length === 0 ? CANNOT_MOVE : sendGroup(game, able, kind, game.map.place(...at), queue);
  },
});

const toLine = (kind: number) => ({
  fields: SPAN_FIELDS,
  queuesItself: true,
  isFor: canMove,
  give(game: Game, units: Unit[], { at, to, queue }: { at: Point; to: Point; queue?: boolean }) {
    const able = units.filter(({ design }) => canMove(design));
    return able.length === 0
      ? CANNOT_MOVE
      : send(game, lineUp(game, able, at, to, mayOpen(game, kind, queue)), kind, queue);
  },
});

export const nowOrQueued = (action: string, queued: string, rank: number, label: string | undefined): MenuEntry[] => [
  { action, rank, label },
  { action: queued, rank, fields: { queue: true } },
];

const attackMove = orderKind({
  type: 'attackMove',
  ...toPlace(ATTACK_MOVE),
  task: { code: ATTACK_MOVE, doing: 'attack-moving', isFight: true, places: ['target'] },
  keys: {
    attackMove: { keys: ['a'], does: 'attack-move' },
    queueAttackMove: { keys: ['A'], does: 'queue an attack-move' },
  },
  menu: (units) => nowOrQueued('attackMove', 'queueAttackMove', 20, units.some(isArmed) ? 'attack-move' : undefined),
  obvious: {
    rank: 60,
    label: 'attack here',
    among: (units, { place }, { sightings, map }) =>
      units.some(isArmed) && sightings.of(units[0].team).some((seen) => distanceSquared(seen, map.areaAt(place)) === 0)
        ? units
        : [],
  },
});

const move = orderKind({
  type: 'move',
  ...toPlace(MOVE),
  task: { code: MOVE, doing: 'moving', isDirect: true, places: ['target'] },
  keys: { move: { keys: ['m'], does: 'move' }, queueMove: { keys: ['M'], does: 'queue a move' } },
  menu: () => nowOrQueued('move', 'queueMove', 21, 'move'),
  obvious: { rank: 70, label: 'move', among: (units) => units },
});

/** Its detail is the other end, at first where the unit stands. */
const patrol = orderKind({
  type: 'patrol',
  ...toPlace(PATROL),
  task: {
    code: PATROL,
    doing: 'patrolling',
    isFight: true,
    isEndless: true,
    persists: true,
    places: ['target', 'detail'],
    begin: (unit) => unit.set(ORDER_DETAIL, unit.get(ORDER_DETAIL) || unit.place),
  },
  keys: { patrol: { keys: ['r'], does: 'patrol' } },
  menu: (units) => [{ action: 'patrol', rank: 22, label: units.some(isArmed) ? 'patrol' : undefined }],
});

const patrolVia = orderKind({
  type: 'patrolVia',
  fields: { at: PLACE_FIELD },
  queuesItself: true,
  isFor: canMove,
  give(game, units, { at }) {
    const able = units.filter(({ design }) => canMove(design));
    const given = formation(game, able, game.map.place(...at), mayOpen(game, PATROL, true)).map(({ unit, place }) =>
      extendPatrol(game, unit, place),
    );
    return able.length === 0 ? CANNOT_MOVE : given.includes(true) ? undefined : QUEUE_FULL;
  },
  keys: {
    queuePatrol: { keys: ['R'], does: 'queue a patrol, or add to it' },
    route: { keys: ['C'], does: 'patrol a route', givesWay: true },
  },
  menu: (units) => [
    { action: 'queuePatrol', rank: 22 },
    { action: 'route', rank: 63, label: units.some(isArmed) ? 'route' : undefined, asks: 'route' },
  ],
});

const moveLine = orderKind({
  type: 'moveLine',
  ...toLine(MOVE),
  keys: { line: { keys: ['V'], does: 'move to a line', givesWay: true } },
  menu: (units) => [{ action: 'line', rank: 41, label: units.length > 1 ? 'line' : undefined, asks: 'line' }],
});

const attackLine = orderKind({ type: 'attackLine', ...toLine(ATTACK_MOVE) });

const stop = orderKind({
  type: 'stop',
  fields: {},
  queuesItself: true,
  isFor: canMove,
  give(game, units, { queue }) {
    for (const unit of units) game.orders.stop(unit, queue);
    return undefined;
  },
  keys: { stop: { keys: ['s'], does: 'stop' }, queueStop: { keys: ['S'], does: 'stop after this order' } },
  menu: () => nowOrQueued('stop', 'queueStop', 23, 'stop'),
});

const hold = orderKind({
  type: 'hold',
  fields: {},
  isFor: canMove,
  give(game, units, { queue }) {
    const able = units.filter(({ design }) => canMove(design));
    return able.length === 0 ? CANNOT_MOVE : game.orders.giveAll(able, { kind: HOLD, target: 0, detail: 0 }, queue);
  },
  task: { code: HOLD, doing: 'holding', isDirect: true, isEndless: true, standsFirm: true },
  keys: { hold: { keys: ['h'], does: 'hold position' }, queueHold: { keys: ['H'], does: 'queue a hold' } },
  menu: () => nowOrQueued('hold', 'queueHold', 24, 'hold'),
});

export const MOVE_ORDERS = [attackMove, move, patrol, patrolVia, moveLine, attackLine, salvageArea, stop, hold];
