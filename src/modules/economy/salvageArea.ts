import type { Game } from '../../sim/Game';
import { type Area, centreOf, distanceSquared } from '../../sim/map/Area';
import { AIR, ALL_LAYERS } from '../../sim/map/Layer';
import { toReach } from '../../sim/measures';
import { seemsTaken } from '../../sim/movement/rightOfWay';
import { orderKind } from '../../sim/orders/OrderKind';
import { Ways } from '../../sim/paths/Ways';
import { ERRAND, ORDER } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { areaOfOrder, overArea } from '../driving/areaOrders';
import { Wreck } from './Wreck';

export const SALVAGE = 21;

/** A wreck that a friend this near is going for is left to it. */
const CLAIM_REACH = toReach(12);

const seenWrecks = ({ actions, vision }: Game, team: number) =>
  actions.all.filter(
    (action) => action instanceof Wreck && !action.finished && vision.isVisible(team, action.state.place),
  );

const isInSight = ({ vision, map }: Game, team: number, area: Area) =>
  vision.isVisible(team, map.place(...centreOf(area)));

const wrecksIn = (game: Game, team: number, area: Area) =>
  seenWrecks(game, team)
    .map(({ state }) => game.map.areaAt(state.place))
    .filter((wreck) => distanceSquared(wreck, area) === 0);

export const salvageArea = orderKind({
  type: 'salvageArea',
  ...overArea(
    SALVAGE,
    'salvaging',
    (design) => design.isMobile && (design.layer !== AIR || design.can('salvage')),
    'Nothing selected can salvage',
    (game, { team }, area) =>
      isInSight(game, team, area) && wrecksIn(game, team, area).length === 0 ? 'No wreck is in sight there' : undefined,
  ),
  keys: { salvageArea: { keys: ['Y'], does: 'salvage an area', givesWay: true } },
  menu: ([{ team }], game) => [
    { action: 'salvageArea', rank: 43, label: seenWrecks(game, team).length > 0 ? 'salvage' : undefined, asks: 'area' },
  ],
});

/** The wreck that it is going for, or else the nearest that is free, or else the middle of an area that is unseen; or 0. */
export function placeToSalvage(game: Game, unit: Unit): number {
  const { map, spatialIndex, vision } = game;
  const { team } = unit;
  const errand = unit.get(ERRAND);
  const isThere = () =>
    !vision.isVisible(team, errand) ||
    game.cell(errand).actions.some((action) => action instanceof Wreck && !action.finished);
  if (errand !== 0 && isThere()) return errand;
  const area = areaOfOrder(game, unit);
  const others = spatialIndex
    .friendsWithin(unit, CLAIM_REACH, team, ALL_LAYERS)
    .filter((other) => other.get(ORDER) === SALVAGE);
  const claimed = new Set(others.map((other) => other.get(ERRAND)));
  const pathfinder = game.navigation.of(unit.design, team);
  const isFree = (place: number) =>
    !claimed.has(place) && pathfinder.canReach(unit.place, place) && !seemsTaken(game, unit, place);
  const wrecks = wrecksIn(game, team, area).filter(
    (wreck) => unit.distanceTo(wreck) > 0 && isFree(map.place(wreck.x, wreck.y)),
  );
  const wreck = game.cache(Ways).nearest(unit, wrecks);
  if (wreck) return map.place(wreck.x, wreck.y);
  return unit.distanceTo(area) > 0 && !isInSight(game, team, area) ? map.place(...centreOf(area)) : 0;
}
