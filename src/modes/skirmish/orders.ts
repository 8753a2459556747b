import { Button } from '../../modules/Button';
import { Gun } from '../../modules/Gun';
import { Transport } from '../../modules/Transport';
import type { Command, PlaceOrder, UnitOrder } from '../../sim/Command';
import type { Game } from '../../sim/Game';
import type { Point } from '../../sim/map/Area';
import { cellArea } from '../../sim/map/Area';
import { layerBit } from '../../sim/map/Layer';
import { formation } from '../../sim/movement/formation';
import { breakStep } from '../../sim/movement/stride';
import { targetOf } from '../../sim/target';
import { HOLD, type Order, orderKind, PATROL } from '../../sim/unit/Order';
import type { Unit } from '../../sim/unit/Unit';

const QUEUE_FULL = 'No more orders can be queued';

export const isOnMap = ({ map }: Game, [x, y]: Point): boolean =>
  Number.isInteger(x) && Number.isInteger(y) && map.contains(cellArea(x, y));

export function sendGroup(
  game: Game,
  units: readonly Unit[],
  kind: number,
  goal: number,
  queue: boolean,
): string | undefined {
  const given = formation(game, units, goal).map(({ unit, place, pace }) =>
    game.orders.give(unit, { kind, target: place, detail: kind === PATROL ? 0 : pace }, queue),
  );
  if (!queue) breakStep(units);
  return given.includes(true) ? undefined : QUEUE_FULL;
}

function giveAll(game: Game, units: readonly Unit[], order: Order, queue = false): string | undefined {
  return units.map((unit) => game.orders.give(unit, order, queue)).includes(true) ? undefined : QUEUE_FULL;
}

export function orderToPlace(
  game: Game,
  units: Unit[],
  command: Extract<Command, { type: PlaceOrder }>,
): string | undefined {
  const { type, queue = false } = command;
  const place = game.map.place(...command.at);
  const able = units.filter(({ design }) => design.can(type === 'harvest' ? 'harvest' : 'move'));
  if (able.length === 0) return type === 'harvest' ? 'Nothing selected can harvest' : 'Nothing selected can move';
  if (type !== 'harvest') return sendGroup(game, able, orderKind(type), place, queue);
  if (!game.vision.knownTerrain(able[0].team, place)?.ore) return 'There is no ore there';
  return giveAll(game, able, { kind: orderKind(type), target: place, detail: 0 }, queue);
}

export function orderAtUnit(
  game: Game,
  units: Unit[],
  command: Extract<Command, { type: UnitOrder }>,
): string | undefined {
  const target = game.unitFor(units[0], targetOf({ id: command.target }));
  if (!target) return 'The target is out of sight';
  const { name } = target.design;
  const isEnemy = target.team !== units[0].team;
  if (isEnemy !== (command.type === 'attack')) return isEnemy ? `${name} is an enemy` : `${name} is on your side`;

  let able: Unit[];
  if (command.type === 'attack') {
    able = units.filter(({ design }) => design.modulesOf(Gun).some((gun) => gun.layers & layerBit(target.layer)));
    if (able.length === 0) return `Nothing selected can hit ${name}`;
  } else if (command.type === 'board') {
    const [transport] = target.design.modulesOf(Transport);
    able = units.filter((unit) => transport?.canTake(target, unit));
    if (able.length === 0) return `${name} cannot carry that`;
  } else {
    const isAssist = command.type === 'assist';
    if (isAssist === target.isFinished) return `${name} is ${isAssist ? 'already' : 'not yet'} finished`;
    able = units.filter((unit) => unit !== target && unit.design.can(isAssist ? 'build' : 'repair'));
    if (able.length === 0) return `Nothing selected can ${isAssist ? 'build' : 'repair'} ${name}`;
  }
  return giveAll(game, able, { kind: orderKind(command.type), target: targetOf(target), detail: 0 }, command.queue);
}

export function press(game: Game, units: Unit[], key: string, at: Point): string | undefined {
  const place = game.map.place(...at);
  const buttons = units.flatMap((unit) =>
    unit.design
      .modulesOf(Button)
      .filter((button) => button.key === key)
      .map((button) => ({ unit, button })),
  );
  // A mixed selection is first brought into line, so that one press never turns half on and half off.
  const turnsOn = buttons.some(({ unit, button }) => button.writes === 'toggle' && !button.isOn(unit));
  for (const { unit, button } of buttons) button.press(unit, place, turnsOn);
  return buttons.length > 0 ? undefined : 'Nothing selected has that button';
}

export function unload(game: Game, units: Unit[]): string | undefined {
  const laden = units.filter((unit) => unit.design.modulesOf(Transport)[0]?.passengersOf(unit, game).length > 0);
  if (laden.length === 0) return 'Nothing selected has passengers';
  const landed = laden.map((unit) => unit.design.modulesOf(Transport)[0].unload(unit, game));
  return landed.includes(true) ? undefined : 'There is nowhere to set them down';
}

export function hold(game: Game, units: Unit[], queue = false): string | undefined {
  const mobile = units.filter(({ design }) => design.isMobile);
  return mobile.length === 0
    ? 'Nothing selected can move'
    : giveAll(game, mobile, { kind: HOLD, target: 0, detail: 0 }, queue);
}
