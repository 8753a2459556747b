import { distanceSquared, nearestTo } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import type { Unit } from '../../sim/unit/Unit';
import { beside, MONSTERS, WAYS } from '../heroes';
import { PACK_SIZE, packOf } from './Adventurer';
import { Behaviour } from './Behaviour';
import { creatureOf } from './Creature';
import { Drop } from './Drop';
import { mostHealth, mostMana } from './formulas';
import { type DungeonGame, STAIRS } from './world';

/** What the keys that do more than one turn's work choose. They go only by what the hero knows. */

export interface HeroMove {
  readonly action: string;
  readonly value?: number;
}

/** Nearest first. */
export const monstersSeenBy = (hero: Unit, { units, vision }: DungeonGame): Unit[] =>
  units
    .ableTo(MONSTERS, 'roam')
    .filter((monster) => vision.sees(hero.team, monster))
    .sort((a, b) => distanceSquared(hero, a) - distanceSquared(hero, b));

const NEAR = 12;

const temperOf = ({ design }: Unit) => design.modulesOf(Behaviour).at(0)?.figures.temper;

/** The nearest monster in sight that means harm. */
export const threatTo = (hero: Unit, game: DungeonGame): Unit | undefined =>
  monstersSeenBy(hero, game).find((monster) => {
    const distance = distanceSquared(hero, monster);
    return temperOf(monster) === 'aggressive'
      ? distance <= NEAR * NEAR
      : distance === 1 && monster.design.modulesOf(Behaviour)[0].isRoused(monster);
  });

/** The first move on the shortest known way to a place. It fights its way through what stands still only if it must. */
function towards(hero: Unit, game: DungeonGame, isGoal: (place: number) => boolean): HeroMove | undefined {
  const { map, vision } = game;
  for (const mayFight of [false, true]) {
    const firstWays = new Map([[hero.place, 0]]);
    for (const [place, firstWay] of firstWays)
      for (const way of WAYS) {
        const next = beside(map, place, way);
        if (firstWays.has(next) || !vision.knownTerrain(hero.team, next)?.going.ground) continue;
        if (isGoal(next)) return { action: 'go', value: firstWay || way };
        const other = game.cell(next).unitIn(GROUND);
        // What moves may be gone by then, and to mind it only while it is in sight would lead back and forth.
        const isBarred = other && (other.isObstacle || temperOf(other) === 'passive');
        if (!isBarred || mayFight) firstWays.set(next, firstWay || way);
      }
  }
  return undefined;
}

/** Towards the nearest item, or else the nearest edge of what is known. Undefined once there is neither. */
export function explore(hero: Unit, game: DungeonGame): HeroMove | undefined {
  const { map, vision } = game;
  const hasRoom = packOf(hero, game).length < PACK_SIZE;
  const hasItem = (place: number) =>
    hasRoom && map.hasActions(place) && Drop.at(game, place).some(({ state }) => !state.spurned);
  const isUnknown = (place: number) => map.hasPlace(place) && !vision.knownTerrain(hero.team, place);
  const isEdge = (place: number) =>
    map.obstacles[place] === 0 && WAYS.some((way) => isUnknown(beside(map, place, way)));
  return hasItem(hero.place) ? { action: 'take' } : towards(hero, game, (place) => hasItem(place) || isEdge(place));
}

export const toStairs = (hero: Unit, game: DungeonGame): HeroMove | undefined =>
  game.map.terrain[hero.place] === STAIRS
    ? { action: 'descend' }
    : towards(hero, game, (place) => game.map.terrain[place] === STAIRS);

/** At whatever means harm, or else the nearest monster or obstacle in sight. */
export function charge(hero: Unit, game: DungeonGame): HeroMove | undefined {
  const seen = () => [
    ...monstersSeenBy(hero, game),
    ...[...game.obstacles].filter((unit) => game.vision.sees(hero.team, unit)).sort((a, b) => a.id - b.id),
  ];
  const target = threatTo(hero, game) ?? nearestTo(hero, seen());
  return target && towards(hero, game, (place) => game.map.occupants[GROUND][place] === target.id);
}

/** Undefined once there is nothing more to regain. */
export function rest(hero: Unit): HeroMove | undefined {
  const creature = creatureOf(hero);
  const traits = creature.traitsOf(hero);
  const isMending = hero.hp < mostHealth(traits) && traits.healthRegen > traits.burn;
  const isCharging = hero.get(creature.mana) < mostMana(traits) && traits.manaRegen > traits.manaBurn;
  return traits.burn <= traits.healthRegen && (isMending || isCharging) ? { action: 'wait' } : undefined;
}
