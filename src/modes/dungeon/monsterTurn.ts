import { distanceSquared } from '../../sim/map/Area';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { beside, MONSTERS, WAYS } from '../heroes';
import type { Perk } from './abilityFields';
import { applyUse, setsOff } from './applyUse';
import { type Behaviour, behaviourOf } from './Behaviour';
import { creatureOf, figuresNow } from './Creature';
import { DistanceField } from './DistanceField';
import { strike } from './fight';
import { Special } from './Special';
import { type DungeonGame, isFree, isInRange, placesRound, report } from './world';

export function takeTurn(unit: Unit, game: DungeonGame, heroes: readonly Unit[]): void {
  const behaviour = behaviourOf(unit) as Behaviour;
  const temper = behaviour.temperOf(unit);
  const within = (cells: number) => heroes.find((hero) => hero.hp > 0 && isInRange(game, unit, hero, cells));
  if (behaviour.isAsleep(unit, game) || finishWindingUp(unit, game)) return;
  if (temper !== 'passive' && within(behaviour.figures.notices)) behaviour.rouse(unit);
  else behaviour.calm(unit);
  if (!behaviour.isRoused(unit)) {
    if (temper !== 'passive' && !behaviour.figures.guards) wander(unit, game);
    return;
  }
  const hasFled = temper === 'cowardly' && !behaviour.isWinded(unit) && follow(unit, game, -1);
  if (hasFled) unit.set(behaviour.movesFled, unit.get(behaviour.movesFled) + 1);
  if (hasFled || useSpecial(unit, game, within)) return;
  const range = creatureOf(unit).get(unit, 'range');
  const foe = within(1) ?? (range > 1 ? within(range) : undefined);
  if (foe) strike(game, unit, foe, distanceSquared(unit, foe) === 1 ? 'melee' : 'shot');
  else if (temper === 'aggressive') follow(unit, game, 1);
}

/** Returns whether that took its turn. */
function useSpecial(unit: Unit, game: DungeonGame, within: (cells: number) => Unit | undefined): boolean {
  const { windingUp, aim } = behaviourOf(unit) as Behaviour;
  for (const [index, { figures: perk }] of unit.design.modulesOf(Special).entries()) {
    const hero = perk.when === 'turn' && within(perk.range ?? 1);
    if (!hero || !setsOff(game, unit, perk)) continue;
    if (!perk.warning) applyUse(game, unit, perk, hero);
    else {
      unit.set(windingUp, index + 1);
      unit.set(aim, perk.at === 'target' ? hero.place : unit.place);
      // However quick or slow it is, the hero has just the turns that the warning promises.
      const lastTurn =
        Math.max(game.ticks, hero.get(creatureOf(hero).readyAt)) + (perk.warning - 1) * figuresNow(hero).slowness;
      unit.set(creatureOf(unit).readyAt, lastTurn + 1);
    }
    return true;
  }
  return false;
}

function finishWindingUp(unit: Unit, game: DungeonGame): boolean {
  const coming = comingFrom(unit);
  if (!coming) return false;
  unit.set((behaviourOf(unit) as Behaviour).windingUp, 0);
  if (applyUse(game, unit, coming.perk, game.map.areaAt(coming.place)) === 0) report(game, unit, '', 'hits nothing');
  return true;
}

/** What a monster has given warning of, and where it will land. */
function comingFrom(unit: Unit): { perk: Perk; place: number } | undefined {
  const { windingUp, aim } = behaviourOf(unit) as Behaviour;
  const special = unit.get(windingUp) > 0 ? unit.design.modulesOf(Special)[unit.get(windingUp) - 1] : undefined;
  return special && { perk: special.figures, place: unit.get(aim) };
}

/** The places where something is about to land. */
export function markedPlaces(game: DungeonGame): Set<number> {
  const all = game.units.ableTo(MONSTERS, 'roam').flatMap((unit) => comingFrom(unit) ?? []);
  return new Set(all.flatMap(({ perk, place }) => placesRound(game, game.map.areaAt(place), perk.radius)));
}

function wander(unit: Unit, game: DungeonGame): void {
  const next = beside(game.map, unit.place, WAYS[game.random.below(WAYS.length)]);
  if (isFree(game, next)) game.move(unit, next);
}

/** One move towards the heroes, or with -1, away. Returns false if there is none. */
function follow(unit: Unit, game: DungeonGame, sign: number): boolean {
  const { steps } = game.cache(DistanceField);
  const score = (place: number) => sign * (steps.stepsTo(place) ?? 1e6);
  const places = WAYS.map((way) => beside(game.map, unit.place, way));
  const next = lowest(places, (place) =>
    isFree(game, place) && score(place) < score(unit.place) ? score(place) : Infinity,
  );
  if (next !== undefined) game.move(unit, next);
  return next !== undefined;
}
