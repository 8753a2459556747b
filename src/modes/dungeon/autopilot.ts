/** What the keys that do more than one turn's work choose. They go only by what the hero knows. */

import { distanceSquared } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { toReach } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { beside, MONSTERS, WAYS } from '../heroes';
import { adventurerOf, hasRoomFor } from './Adventurer';
import { type Behaviour, behaviourOf } from './Behaviour';
import { creatureOf, figuresNow, isCreature, manaOf } from './Creature';
import { Drop } from './Drop';
import { Effect } from './Effect';
import { isAffliction } from './effects';
import { Flood } from './Flood';
import { mostHealth, mostMana, netManaRegen, netRegen, STEPS_A_TURN } from './formulas';
import { guardiansOf } from './monsters';
import { markedPlaces } from './monsterTurn';
import { Special } from './Special';
import { traitsOf } from './traits';
import { type DungeonGame, isInRange, STAIRS } from './world';

export interface HeroMove {
  readonly action: string;
  readonly value?: number;
}

const WAIT: HeroMove = { action: 'wait' };
/** In moves. */
const NEAR = 12;

/** Nearest first. */
export const monstersSeenBy = (hero: Unit, { units, vision }: DungeonGame): Unit[] =>
  units
    .ableTo(MONSTERS, 'roam')
    .filter((monster) => monster.hp > 0 && vision.sees(hero.team, monster))
    .sort((a, b) => distanceSquared(hero, a) - distanceSquared(hero, b));

/** How far off it can attack from. */
const reachOf = (monster: Unit) =>
  Math.max(
    1,
    isCreature(monster) ? creatureOf(monster).get(monster, 'range') : 0,
    ...monster.design.modulesOf(Special).map(({ figures }) => (figures.when === 'turn' && figures.range) || 0),
  );

/** The nearest monster in sight that means harm, and that can attack from where it is or has a short known way to come. */
export function threatTo(hero: Unit, game: DungeonGame): Unit | undefined {
  const isOpen = (place: number) =>
    game.vision.knownTerrain(hero.team, place) !== undefined && game.map.obstacles[place] === 0;
  return monstersSeenBy(hero, game).find((monster) => {
    const behaviour = behaviourOf(monster) as Behaviour;
    if (behaviour.isAsleep(monster, game) || distanceSquared(hero, monster) > toReach(Math.max(NEAR, reachOf(monster))))
      return false;
    if (behaviour.isRoused(monster) && isInRange(game, monster, hero, reachOf(monster))) return true;
    // One that stays put would send Tab out of its sight, and exploring back into it, for ever.
    if (behaviour.isStill(monster, game)) return false;
    const isAt = (place: number) => place === monster.place;
    return (
      behaviour.temperOf(monster) === 'aggressive' &&
      game.cache(Flood).run([hero.place], isOpen, NEAR, isAt) !== undefined
    );
  });
}

/** The first move on the shortest known way to a place. It fights its way through what stands still only if it must. */
function towards(hero: Unit, game: DungeonGame, isGoal: (place: number) => boolean): HeroMove | undefined {
  const { map, vision, units } = game;
  const flood = game.cache(Flood);
  const isKnown = (place: number) => vision.knownTerrain(hero.team, place) !== undefined;
  const unitAt = (place: number) =>
    map.occupants[GROUND][place] === 0 ? undefined : units.byId(map.occupants[GROUND][place]);
  // What moves may be gone by then, and to mind it only while it is in sight would lead back and forth.
  const standsStill = (unit: Unit | undefined) =>
    unit !== undefined && (unit.isObstacle || behaviourOf(unit)?.isStill(unit, game));
  const search = (isOpen: (place: number) => boolean) =>
    flood.run([hero.place], isOpen, Infinity, (place) => isKnown(place) && isGoal(place));
  const goal = search((place) => isKnown(place) && !standsStill(unitAt(place))) ?? search(isKnown);
  if (goal === undefined) return undefined;
  const way = flood.firstWayTo(goal);
  // Two who go the same way would otherwise trade places for ever.
  const yields =
    unitAt(beside(map, hero.place, way))?.design.can('hero') && game.ticks < hero.get(adventurerOf(hero).yieldsUntil);
  return yields ? WAIT : { action: 'go', value: way };
}

/** Towards the nearest item, or else the nearest edge of what is known. Undefined once there is neither. */
export function explore(hero: Unit, game: DungeonGame): HeroMove | undefined {
  const { map, vision } = game;
  const hasItem = (place: number) =>
    map.hasActions(place) &&
    Drop.at(game, place).some(({ state, item }) => !state.spurned && hasRoomFor(hero, game, item));
  const isUnknown = (place: number) => !vision.knownTerrain(hero.team, place) && map.hasPlace(place);
  const isEdge = (place: number) =>
    map.obstacles[place] === 0 && WAYS.some((way) => isUnknown(beside(map, place, way)));
  return hasItem(hero.place) ? { action: 'take' } : towards(hero, game, (place) => hasItem(place) || isEdge(place));
}

/** While they are shut, it leads to their guardian. */
function toStairs(hero: Unit, game: DungeonGame): HeroMove | undefined {
  const [guardian] = guardiansOf(game);
  if (guardian) return towards(hero, game, (place) => place === guardian.place);
  if (game.map.terrain[hero.place] === STAIRS) return { action: 'descend' };
  return towards(hero, game, (place) => game.map.terrain[place] === STAIRS);
}

/** At whatever means harm, or else the nearest monster or obstacle in sight. With no known way to one, it looks for a way. */
export function charge(hero: Unit, game: DungeonGame): HeroMove | undefined {
  const threat = threatTo(hero, game);
  const monsters = monstersSeenBy(hero, game);
  const targets = threat
    ? [threat]
    : [...monsters, ...[...game.obstacles].filter((unit) => game.vision.sees(hero.team, unit))];
  const ids = new Set(targets.map(({ id }) => id));
  const move = ids.size > 0 ? towards(hero, game, (place) => ids.has(game.map.occupants[GROUND][place])) : undefined;
  return move ?? (monsters.length > 0 ? explore(hero, game) : undefined) ?? (threat && WAIT);
}

/** The least health that burns will leave a hero with before they run out, and whether any is for good. */
function burnAhead(hero: Unit, game: DungeonGame): { least: number; isLasting: boolean } {
  const traits = figuresNow(hero);
  if (traits.burn <= 0) return { least: hero.hp, isLasting: false };
  const effects = hero.design
    .modulesOf(Effect)
    .map((effect) => ({ ...traitsOf(effect.changesTo(hero, game)), steps: effect.stepsLeft(hero, game) + 1 }));
  let [net, health, least, step] = [netRegen(traits), hero.hp, hero.hp, 0];
  for (const effect of effects.sort((a, b) => a.steps - b.steps)) {
    health += (net * (effect.steps - step)) / STEPS_A_TURN;
    [least, step] = [Math.min(least, health), effect.steps];
    net -= netRegen(effect);
  }
  return { least: Math.floor(least + (2 * Math.min(0, net) * traits.slowness) / STEPS_A_TURN), isLasting: net < 0 };
}

/** Why time should not run on by itself. A burn that will pass can be waited out at `rest`. */
function whyNotGoOn(hero: Unit, game: DungeonGame, isResting: boolean): string | undefined {
  if (netRegen(figuresNow(hero)) >= 0) return undefined;
  const { least, isLasting } = burnAhead(hero, game);
  const isLow = least <= hero.maxHp / 2;
  if (isLasting) return isLow || isResting ? 'What you wear is draining your health. Take it off with i.' : undefined;
  if (least <= 0) return 'You are burning to death! a opens your supplies, and . waits.';
  return isLow && !isResting ? 'You are burning. r waits until it is over.' : undefined;
}

/** Undefined once there is nothing more to regain or to wait out. */
function rest(hero: Unit, game: DungeonGame): HeroMove | undefined {
  const traits = figuresNow(hero);
  const isAfflicted = hero.design
    .modulesOf(Effect)
    .some((effect) => effect.stepsLeft(hero, game) > 0 && isAffliction(effect.changesTo(hero, game)));
  const isMending = hero.hp < mostHealth(traits) && netRegen(traits) > 0;
  const isCharging = manaOf(hero) < mostMana(traits) && netManaRegen(traits) > 0 && netRegen(traits) >= 0;
  return isAfflicted || isMending || isCharging ? WAIT : undefined;
}

const AIMS = { explore, toStairs, rest };
export type Aim = keyof typeof AIMS;

/** The next move of a key that plays on by itself, or why it stops. Undefined once it is done. */
export function nextStep(hero: Unit, game: DungeonGame, aim: Aim): HeroMove | string | undefined {
  // Stairs underfoot are a way out of a fight.
  if (aim === 'toStairs' && game.map.terrain[hero.place] === STAIRS && guardiansOf(game).length === 0)
    return toStairs(hero, game);
  const threat = threatTo(hero, game)?.design.name;
  if (threat) return `${/^[aeiou]/i.test(threat) ? 'An' : 'A'} ${threat} is near.`;
  const marked = markedPlaces(game);
  const move = whyNotGoOn(hero, game, aim === 'rest') ?? AIMS[aim](hero, game);
  const next =
    typeof move === 'object' && move.action === 'go' ? beside(game.map, hero.place, move.value ?? 0) : hero.place;
  return marked.has(next) ? 'Something is about to land there. . waits.' : move;
}
