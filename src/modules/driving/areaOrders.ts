/** An order to work an area has two opposite corners as its target and detail. */

import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import type { Area, Point } from '../../sim/map/Area';
import { boxBetween } from '../../sim/map/spans';
import { SPAN_FIELDS } from '../../sim/orders/Command';
import { ORDER_DETAIL, ORDER_TARGET } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';

export const areaOfOrder = ({ map }: Game, unit: Unit): Area =>
  boxBetween(map.pointOf(unit.get(ORDER_TARGET)), map.pointOf(unit.get(ORDER_DETAIL) || unit.get(ORDER_TARGET)));

export const overArea = (
  code: number,
  doing: string,
  isFor: (design: Design) => boolean,
  otherwise: string,
  whyNot: (game: Game, unit: Unit, area: Area) => string | undefined,
) => ({
  fields: SPAN_FIELDS,
  isFor,
  give(game: Game, units: Unit[], { at, to, queue }: { at: Point; to: Point; queue?: boolean }) {
    const able = units.filter(({ design }) => isFor(design));
    if (able.length === 0) return otherwise;
    const order = { kind: code, target: game.map.place(...at), detail: game.map.place(...to) };
    return (queue ? undefined : whyNot(game, able[0], boxBetween(at, to))) ?? game.orders.giveAll(able, order, queue);
  },
  task: { code, doing, persists: true, places: ['target', 'detail'] as const },
});
