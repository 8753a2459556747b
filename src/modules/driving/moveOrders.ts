import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { distanceSquared, type Point } from '../../sim/map/Area';
import { formation } from '../../sim/movement/formation';
import { breakStep } from '../../sim/movement/stride';
import { PLACE_FIELD } from '../../sim/orders/Command';
import { type MenuEntry, orderKind } from '../../sim/orders/OrderKind';
import { QUEUE_FULL } from '../../sim/orders/Orders';
import { ORDER_DETAIL } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';

export const MOVE = 1;
export const HOLD = 3;
export const ATTACK_MOVE = 4;
export const PATROL = 5;

const CANNOT_MOVE = 'Nothing selected can move';
const canMove = (design: Design) => design.can('move');
const isArmed = ({ design }: Unit) => design.can('attack');

/** Each unit gets its own spot round the goal. The order's detail is the pace of the group. */
export function sendGroup(
  game: Game,
  units: readonly Unit[],
  kind: number,
  goal: number,
  queue = false,
): string | undefined {
  const given = formation(game, units, goal).map(({ unit, place, pace }) =>
    game.orders.give(unit, { kind, target: place, detail: kind === PATROL ? 0 : pace }, queue),
  );
  if (!queue) breakStep(units, game.ticks);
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
  keys: { patrol: { keys: ['r'], does: 'patrol' }, queuePatrol: { keys: ['R'], does: 'queue a patrol' } },
  menu: (units) => nowOrQueued('patrol', 'queuePatrol', 22, units.some(isArmed) ? 'patrol' : undefined),
});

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

export const MOVE_ORDERS = [attackMove, move, patrol, stop, hold];
