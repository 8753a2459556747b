import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { cellArea } from '../../sim/map/Area';
import { DESIGN_FIELD, PLACE_FIELD } from '../../sim/orders/Command';
import { GIVER } from '../../sim/orders/Order';
import { orderKind } from '../../sim/orders/OrderKind';
import { ON_FOOT } from '../../sim/paths/Navigation';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { Factory } from '../kinds/Factory';
import { isKnownOre } from './KnownOre';
import { withProduct } from './prices';

const CANNOT_PRODUCE = 'Nothing selected can produce';
const canProduce = (design: Design) => design.can('produce');
const factoriesAmong = (units: readonly Unit[]) =>
  units.flatMap((unit) => unit.design.modulesOf(Factory).map((own) => ({ unit, own })));

/** Of several factories, the one that will be free soonest takes it. */
export const produce = orderKind({
  type: 'produce',
  fields: { design: DESIGN_FIELD },
  isFor: canProduce,
  give: withProduct((game, units, design) => {
    const soonest = lowest(
      factoriesAmong(units),
      ({ unit, own }) =>
        own.queueOf(unit, game).reduce((sum, { cost }) => sum + cost, design.cost) / own.meter.perSecond,
    );
    return soonest ? soonest.own.enqueue(soonest.unit, design, game) : CANNOT_PRODUCE;
  }),
  menu: () => [{ action: 'build', rank: 10, label: 'produce', asks: 'units' }],
});

/** Has the factories make a design whenever they are idle, or stop doing so if they all are. */
export const repeat = orderKind({
  type: 'repeat',
  fields: { design: DESIGN_FIELD },
  isFor: canProduce,
  give: withProduct((game, units, design) => {
    const number = game.catalogue.numberOf(design);
    const factories = factoriesAmong(units);
    const isStopping = factories.every(({ unit, own }) => unit.get(own.repeating) === number);
    for (const { unit, own } of factories) unit.set(own.repeating, isStopping ? 0 : number);
    return factories.length > 0 ? undefined : CANNOT_PRODUCE;
  }),
});

/** To a place, or to the side of the team's building that stands on it. */
function canWalkFrom(game: Game, factory: Unit, place: number): boolean {
  const way = game.navigation.of(ON_FOOT, factory.team);
  const building = game.cell(place).units.find(({ isObstacle, team }) => isObstacle && team === factory.team);
  const goal = building ?? game.map.areaAt(place);
  return way.placesBeside(factory).some((door) => way.canTouch(door, goal) || way.canReach(door, place));
}

/** On the factory itself, it clears its rally point. */
export const rally = orderKind({
  type: 'rally',
  fields: { at: PLACE_FIELD },
  reachesSites: true,
  isFor: canProduce,
  give(game, units, { at }) {
    const factories = factoriesAmong(units);
    const place = game.map.place(...at);
    for (const { unit, own } of factories) {
      const isCleared = unit.distanceTo(cellArea(...at)) === 0;
      if (game.orders.giver === GIVER.player && !isCleared && !canWalkFrom(game, unit, place))
        game.notify(unit, 'its rally point cannot be reached on foot');
      unit.set(own.rallyPoint, isCleared ? 0 : place);
      unit.set(own.ralliesToOre, Number(isKnownOre(game, unit, place)));
    }
    return factories.length > 0 ? undefined : 'Only a factory has a rally point';
  },
  obvious: { rank: 80, label: 'rally here', among: (units) => units },
});

/** First ends any repeating, and after that takes the last unit off the longest queue. */
export const cancel = orderKind({
  type: 'cancel',
  fields: {},
  isFor: canProduce,
  give(game, units) {
    const repeating = factoriesAmong(units).filter(({ unit, own }) => unit.get(own.repeating) !== 0);
    for (const { unit, own } of repeating) unit.set(own.repeating, 0);
    if (repeating.length > 0) return undefined;
    const busiest = lowest(factoriesAmong(units), ({ unit, own }) => -own.queueOf(unit, game).length);
    return busiest?.own.cancelLast(busiest.unit, game) ? undefined : 'Nothing is queued';
  },
  keys: { cancel: { keys: ['x'], does: 'cancel or demolish' } },
  menu: (units, game) =>
    factoriesAmong(units).some(({ unit, own }) => unit.get(own.repeating) !== 0 || own.queueOf(unit, game).length > 0)
      ? [{ action: 'cancel', rank: 70, label: 'cancel last' }]
      : [],
});
