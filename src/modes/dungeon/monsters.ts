import type { Design } from '../../sim/design/Design';
import { type Area, distanceSquared, grown } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { toReach } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { MONSTERS } from '../heroes';
import { isOnFloor } from './abilityFields';
import { Behaviour } from './Behaviour';
import { creatureOf } from './Creature';
import { Equipment, SLOTS, type Slot } from './Equipment';
import { extraLimbs, MONSTER_TALENT, POINTS_A_MONSTER_LEVEL } from './formulas';
import { rollItem } from './rollItem';
import { ATTRIBUTES, LIMBS, traitsOf } from './traits';
import { type DungeonGame, FLOOR, heroesOf, isFree, placesRound } from './world';

/** The chance that a monster's slot is filled, in percent for each of its levels. */
const GEAR_A_LEVEL = 3;
const ARRIVAL_REACH = toReach(10);
const TRIES = 20;

export function spawnMonster(game: DungeonGame, design: Design, place: number, level = game.state.level): Unit {
  const { random } = game;
  const unit = game.spawn(design, MONSTERS, place);
  const growth = traitsOf({ [creatureOf(unit).figures.talent ?? random.pick(ATTRIBUTES)]: MONSTER_TALENT });
  for (let points = POINTS_A_MONSTER_LEVEL * (level - 1); points > 0; points--) growth[random.pick(ATTRIBUTES)]++;
  for (let limbs = extraLimbs(level); limbs > 0; limbs--) growth[random.pick(LIMBS)]++;
  creatureOf(unit).grow(unit, game, level, growth);
  for (const slot of Object.keys(SLOTS) as Slot[])
    for (let limbs = creatureOf(unit).get(unit, SLOTS[slot]); limbs > 0; limbs--) {
      const item = random.below(100) < GEAR_A_LEVEL * (level - 1) && rollItem(game.catalogue, level, random, slot);
      // One that would bleed its wearer to death unaided is left behind.
      if (item && !item.changes.burn) Equipment.fit(game, unit, item);
    }
  const creature = creatureOf(unit);
  creature.refresh(unit, game);
  creature.change(unit, Infinity, Infinity);
  unit.set(creature.readyAt, game.ticks + random.between(1, creature.get(unit, 'slowness')));
  return unit;
}

export const isEmptyFloor = ({ map }: DungeonGame, place: number): boolean =>
  map.terrain[place] === FLOOR && map.occupants[GROUND][place] === 0;

/** Undefined if none turns up soon. */
export function randomPlace(game: DungeonGame, suits: (place: number) => boolean): number | undefined {
  const { map, random } = game;
  for (let tries = 0; tries < TRIES; tries++) {
    const place = map.place(random.below(map.width), random.below(map.height));
    if (isEmptyFloor(game, place) && suits(place)) return place;
  }
  return undefined;
}

export const habitsOf = (design: Design) => design.modulesOf(Behaviour)[0].figures;

/** The sorts that suit the floor and the world's level. Below the last guardian, those of its floor go on. */
export function dwellersOf(game: DungeonGame): Design[] {
  const depth = Math.min(game.state.depth, lastFloorOf(game) ?? Infinity);
  return game.catalogue.designs.filter(isMonster).filter((design) => {
    const { from, floors, guards } = habitsOf(design);
    return from <= game.state.level && isOnFloor(floors, depth) && !guards;
  });
}

/** Brings in a pack, where no hero can see it. Returns how many came. */
export function spawnPack(game: DungeonGame, isLate = false): number {
  const { map, random, vision } = game;
  const sorts = dwellersOf(game);
  const heroes = heroesOf(game);
  const isHidden = (place: number) =>
    heroes.every(
      (hero) => !vision.isVisible(hero.team, place) && distanceSquared(hero, map.areaAt(place)) > ARRIVAL_REACH,
    );
  const centre = randomPlace(game, isHidden);
  if (centre === undefined || sorts.length === 0) return 0;
  const design = random.pick(sorts);
  if (isLate && habitsOf(design).respawns === false) return 0;
  const spots = map.placesIn(grown(map.areaAt(centre), 1)).filter((place) => isEmptyFloor(game, place));
  const taken = spots.slice(0, random.between(1, habitsOf(design).pack));
  for (const place of taken) spawnMonster(game, design, place);
  return taken.length + spawnRound(game, map.areaAt(centre), habitsOf(design).escort);
}

/** Puts monsters on the free cells nearest to a place, and returns how many there was room for. */
export function spawnRound(game: DungeonGame, centre: Area, ids: readonly string[] = []): number {
  const { map, catalogue } = game;
  const designs = ids.flatMap((id) => catalogue.find(id) ?? []).filter(isMonster);
  const spots = placesRound(game, centre, 2).filter((place) => isFree(game, place));
  const distance = (place: number) => distanceSquared(map.areaAt(place), centre);
  const taken = spots.sort((a, b) => distance(a) - distance(b)).slice(0, designs.length);
  for (const [index, place] of taken.entries()) spawnMonster(game, designs[index], place);
  return taken.length;
}

export const monsterCount = ({ units }: DungeonGame): number => units.ableTo(MONSTERS, 'roam').length;

export const isMonster = (design: Design): boolean => design.can('live') && design.can('roam');

export const guardedBy = (design: Design): number | undefined =>
  isMonster(design) ? habitsOf(design).guards : undefined;

/** That of the deepest guardian, to kill whom is to win. With none the dungeon has no end. */
export const lastFloorOf = ({ catalogue }: DungeonGame): number | undefined =>
  Math.max(0, ...catalogue.designs.map((design) => guardedBy(design) ?? 0)) || undefined;

/** Those that keep this floor's stairs shut. */
export const guardiansOf = ({ units, state }: DungeonGame): Unit[] =>
  units.ableTo(MONSTERS, 'roam').filter(({ design }) => guardedBy(design) === state.depth);
