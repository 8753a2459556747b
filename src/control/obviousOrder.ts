import { Gun } from '../modules/Gun';
import { Transport } from '../modules/Transport';
import type { UnitOrder } from '../sim/Command';
import { distanceSquared } from '../sim/map/Area';
import type { Unit } from '../sim/unit/Unit';
import type { GameController } from './GameController';
import type { PlayerData } from './PlayerData';
import type { Selector } from './Selector';

export interface ObviousOrder {
  readonly label: string;
  /** The unit that it has snapped to. */
  readonly target?: Unit;
  give(controller: GameController, queue: boolean): void;
}

/** What Enter means with this selection and this cursor. Units that cannot do it just go there. */
export function obviousOrder(data: PlayerData, selector: Selector): ObviousOrder | undefined {
  const { commanded, point, cursor, game } = data;
  const mobile = commanded.filter(({ design }) => design.isMobile);
  const able = (ability: string) => commanded.filter((unit) => unit.design.can(ability) && unit.isFinished);
  const others = (busy: readonly Unit[]) => {
    const taken = new Set(busy);
    return mobile.filter((unit) => !taken.has(unit));
  };
  const atUnit = (type: UnitOrder, verb: string, units: Unit[], target: Unit): ObviousOrder => ({
    label: `${verb} ${target.design.name}`,
    target,
    give(controller, queue) {
      controller.orderAt(type, units, target, queue);
      controller.orderTo(type === 'attack' ? 'attackMove' : 'move', others(units), point, queue);
    },
  });

  const canAim = (unit: Unit, enemy: Unit) => unit.design.modulesOf(Gun).some((gun) => gun.canAimAt(enemy));
  const armed = able('attack');
  const enemy = selector.snapped((unit) => data.isEnemy(unit) && armed.some((own) => canAim(own, unit)));
  if (enemy)
    return atUnit(
      'attack',
      'attack',
      armed.filter((unit) => canAim(unit, enemy)),
      enemy,
    );

  const carrier = selector.unitsIn(cursor).find((unit) => data.owns(unit) && unit.design.can('carry'));
  const boarders = mobile.filter((unit) => carrier?.design.modulesOf(Transport)[0].canTake(carrier, unit));
  if (carrier && boarders.length > 0) return atUnit('board', 'board', boarders, carrier);

  const friend = selector.unitsIn(cursor).find((unit) => !data.isEnemy(unit));
  const menders = able('repair').filter((unit) => unit !== friend && unit.design.isMobile);
  if (friend && !friend.isFinished && able('build').length > 0) return atUnit('assist', 'build', able('build'), friend);
  if (friend?.isFinished && friend.hp < friend.design.hp && menders.length > 0)
    return atUnit('repair', 'repair', menders, friend);

  const harvesters = able('harvest');
  if (harvesters.length > 0 && data.knownTerrain(game.map.place(...point))?.ore)
    return {
      label: 'harvest',
      give(controller, queue) {
        controller.orderTo('harvest', harvesters, point, queue);
        controller.orderTo('move', others(harvesters), point, queue);
      },
    };

  if (mobile.length > 0) {
    const isOnEnemyBase =
      armed.length > 0 && data.rememberedBuildings().some((seen) => distanceSquared(seen, cursor) === 0);
    const type = isOnEnemyBase ? 'attackMove' : 'move';
    return {
      label: isOnEnemyBase ? 'attack here' : 'move',
      give: (controller, queue) => controller.orderTo(type, mobile, point, queue),
    };
  }
  const factories = commanded.filter(({ design }) => design.can('produce'));
  return factories.length > 0
    ? { label: 'rally here', give: (controller) => controller.rally(factories, point) }
    : undefined;
}
