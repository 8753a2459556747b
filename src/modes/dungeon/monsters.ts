import type { Design } from '../../sim/design/Design';
import { distanceSquared, grown } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { toReach } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { MONSTERS } from '../heroes';
import { Behaviour } from './Behaviour';
import { creatureOf } from './Creature';
import { Equipment, SLOTS, type Slot } from './Equipment';
import { extraLimbs, MONSTER_TALENT, POINTS_A_MONSTER_LEVEL } from './formulas';
import { rollItem } from './rollItem';
import { ATTRIBUTES, LIMBS, traitsOf } from './traits';
import { type DungeonGame, FLOOR, heroesOf } from './world';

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

/** Brings in a pack of a sort that suits the world's level, where no hero can see it. Returns how many came. */
export function spawnPack(game: DungeonGame): number {
  const { map, random, catalogue, vision } = game;
  const figuresOf = (design: Design) => design.modulesOf(Behaviour)[0]?.figures;
  const sorts = catalogue.designs.filter((design) => design.can('live') && figuresOf(design)?.from <= game.state.level);
  const heroes = heroesOf(game);
  const isHidden = (place: number) =>
    heroes.every(
      (hero) => !vision.isVisible(hero.team, place) && distanceSquared(hero, map.areaAt(place)) > ARRIVAL_REACH,
    );
  const centre = randomPlace(game, isHidden);
  if (centre === undefined || sorts.length === 0) return 0;
  const design = random.pick(sorts);
  const spots = map.placesIn(grown(map.areaAt(centre), 1)).filter((place) => isEmptyFloor(game, place));
  const taken = spots.slice(0, random.between(1, figuresOf(design).pack));
  for (const place of taken) spawnMonster(game, design, place);
  return taken.length;
}

export const monsterCount = ({ units }: DungeonGame): number => units.ableTo(MONSTERS, 'roam').length;
