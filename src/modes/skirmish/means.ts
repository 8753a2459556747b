import type { Account } from '../../modules/economy/Account';
import { ControlPoints } from '../../modules/economy/ControlPoints';
import { hasBlast, plannedSites } from '../../modules/economy/sites';
import { Factory } from '../../modules/kinds/Factory';
import { Gun } from '../../modules/kinds/Gun';
import { Harvester } from '../../modules/kinds/Harvester';
import { type Area, distanceSquared, overlapping } from '../../sim/map/Area';
import { TOUCHING, toReach } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import type { SkirmishGame } from './skirmish';

/** What a side could still do, were it given the right orders. In doubt, it could. */

const ANYWHERE = toReach(2048);
/** Stands for the reach of weapons other than guns. */
const BLAST_REACH = toReach(12);

/** Whether a player has the plant for any unit or building, and has or can get the ore. */
export function canMake(game: SkirmishGame, player: Account): boolean {
  const { units, catalogue } = game;
  const { number, ore, tier } = player;
  const factories = units.ableTo(number, 'produce');
  const isBusy = (unit: Unit) => unit.design.modulesOf(Factory).some((line) => line.queueOf(unit, game).length > 0);
  if (factories.some(isBusy)) return true;

  // Passengers count, and so do the refunds for sites and orders.
  const own = units.ownedBy(number);
  const hasBuilder = own.some(({ design }) => design.can('build'));
  if (hasBuilder && (own.some((unit) => !unit.isFinished) || plannedSites(game, number).some(({ isPaid }) => isPaid)))
    return true;
  const prices = catalogue
    .designsOf(number, true)
    .filter(
      (design) =>
        design.definition.buildable && design.tier <= tier && (design.isMobile ? factories.length > 0 : hasBuilder),
    )
    .map(({ cost }) => cost);
  if (prices.length === 0) return false;
  if (ore >= Math.min(...prices) || game.cache(ControlPoints).paysTo(number)) return true;
  return units.ableTo(number, 'depot').length > 0 && own.some((unit) => canEarn(game, unit));
}

function canEarn(game: SkirmishGame, unit: Unit): boolean {
  const { design, team, place } = unit;
  const [harvester] = design.modulesOf(Harvester);
  if (!harvester) return false;
  const isFerried = design.isMobile && game.units.ableTo(unit.player, 'carry').length > 0;
  const canGetTo = (ore: number) =>
    !design.isMobile || isFerried || game.navigation.of(design, team).canReach(place, ore);
  return (
    harvester.cargoOf(unit) > 0 ||
    game.map.deposits.nearest(unit, design.isMobile ? ANYWHERE : TOUCHING, canGetTo) !== 0
  );
}

export const isArmed = ({ design }: Unit): boolean => design.can('attack') || hasBlast(design);

/** Whether any unit could be brought to hurt an enemy, with the help of that enemy's own orders if need be. */
export function canAnyFight(game: SkirmishGame): boolean {
  const islandOf = ({ design, team, place }: Unit) => game.navigation.of(design, team).sectors.islandAt(place);
  const likenessOf = (unit: Unit) =>
    unit.design.isMobile ? [unit.player, game.catalogue.numberOf(unit.design), islandOf(unit)].join() : unit.id;
  const samples = [
    ...new Map(game.units.all.filter(({ alive }) => alive).map((unit) => [likenessOf(unit), unit])).values(),
  ];
  return samples.some(
    (unit) => isArmed(unit) && samples.some((enemy) => enemy.team !== unit.team && canHurt(game, unit, enemy)),
  );
}

function canHurt(game: SkirmishGame, unit: Unit, enemy: Unit): boolean {
  const { map, navigation, units } = game;
  const guns = unit.design.modulesOf(Gun).filter((gun) => gun.canAimAt(enemy));
  const reach = Math.max(hasBlast(unit.design) ? BLAST_REACH : -1, ...guns.map((gun) => gun.reach));
  if (reach < 0) return false;
  const approach = (one: Unit, goal: Area): Area => {
    if (!one.design.isMobile) return one;
    if (units.ableTo(one.player, 'carry').length > 0) return goal;
    const place = navigation.of(one.design, one.team).sectors.nearestReachable(one.place, overlapping(goal, one));
    return map.areaAt(place, one.width, one.height);
  };
  const met = approach(enemy, approach(unit, enemy));
  return distanceSquared(approach(unit, met), met) <= reach;
}
