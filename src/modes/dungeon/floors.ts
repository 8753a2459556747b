import type { MapDefinition } from '../../content/maps/MapDefinition';
import type { Design } from '../../sim/design/Design';
import { type Area, distanceSquared, grown } from '../../sim/map/Area';
import { InputError } from '../../sim/support/InputError';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { announce, heroPlayers, MONSTERS } from '../heroes';
import { hasRoomFor, restock } from './Adventurer';
import { creatureOf } from './Creature';
import { keepUpWithDepth } from './experience';
import { supplyItem } from './Item';
import {
  guardedBy,
  guardiansOf,
  habitsOf,
  isEmptyFloor,
  monsterCount,
  randomPlace,
  spawnMonster,
  spawnPack,
  spawnRound,
} from './monsters';
import { sidewinder } from './sidewinder';
import type { SupplyFigures } from './supply';
import { leaveTreasure, sortsOf } from './treasure';
import { type DungeonGame, heroesOf, STAIRS } from './world';

/** Cells of floor for each. */
const CELLS_FOR = { monster: 65, obstacle: 60, item: 220, supply: 450 };

const emptyFloor = (game: DungeonGame) =>
  game.map
    .placesIn({ x: 0, y: 0, width: game.map.width, height: game.map.height })
    .filter((place) => isEmptyFloor(game, place));

function nearestFloor(game: DungeonGame, to: number): number {
  const { map } = game;
  const place = lowest(emptyFloor(game), (candidate) => distanceSquared(map.areaAt(candidate), map.areaAt(to)));
  if (place === undefined) throw new InputError('The map has too little floor for its heroes');
  return place;
}

/** A map that is all wall stands for a generated one. One that places no units is filled as a generated one would be. */
export function firstFloor(game: DungeonGame, { rows, starts, units }: MapDefinition): void {
  const { map, catalogue } = game;
  const design = catalogue.find('hero');
  if (!design?.can('hero') || !design.can('live'))
    throw new InputError('The dungeon needs a unit "hero", with a creature and an adventurer module');
  const start = rows.some((row) => row.includes('.')) ? map.place(...starts[0].at) : dig(game, []);
  for (const { unit: id, at } of units)
    for (const point of at) place(game, catalogue.find(id) as Design, map.place(...point));
  for (const { number } of heroPlayers(game)) {
    const hero = game.spawn(design, number, nearestFloor(game, start));
    creatureOf(hero).grow(hero, game, 1, {});
    creatureOf(hero).change(hero, Infinity, Infinity);
    for (const { number: module, figures } of sortsOf<SupplyFigures>(game, 'supply'))
      if (hasRoomFor(hero, game, supplyItem(module))) restock(hero, game, module, figures.start);
  }
  if (units.length === 0) furnish(game);
  postGuardians(game);
  game.state.population = monsterCount(game);
}

/** Every hero goes down together. */
export function nextFloor(game: DungeonGame): void {
  const heroes = heroesOf(game);
  const start = dig(game, heroes);
  for (const hero of heroes) game.enter(hero, nearestFloor(game, start));
  announce(game, `You go down to floor ${++game.state.depth}.`, start);
  keepUpWithDepth(game, start);
  furnish(game);
  postGuardians(game);
  game.state.population = monsterCount(game);
  for (const { design } of guardiansOf(game)) announce(game, `The ${design.name} guards the stairs here.`, start);
}

function postGuardians(game: DungeonGame): void {
  const stairs = game.map.terrain.indexOf(STAIRS);
  const isWanted = (design: Design) =>
    guardedBy(design) === game.state.depth && !guardiansOf(game).some((unit) => unit.design.id === design.id);
  for (const design of stairs < 0 ? [] : game.catalogue.designs.filter(isWanted))
    if (emptyFloor(game).length > 0)
      spawnRound(game, spawnMonster(game, design, nearestFloor(game, stairs)), habitsOf(design).escort);
}

function place(game: DungeonGame, design: Design, at: number): void {
  if (design.can('hero'))
    throw new InputError('A map does not place the hero; a 1 in its terrain says where they start');
  if (design.can('live')) spawnMonster(game, design, at);
  else game.spawn(design, MONSTERS, at);
}

/** Returns where the heroes arrive. The stairs are as far from there as can be. */
function dig(game: DungeonGame, heroes: readonly Unit[]): number {
  const { map, random } = game;
  game.changeTerrain(sidewinder(map.width, map.height, random), heroes);
  const floor = emptyFloor(game);
  const start = random.pick(floor);
  map.terrain[lowest(floor, (other) => -distanceSquared(map.areaAt(other), map.areaAt(start))) ?? start] = STAIRS;
  return start;
}

function furnish(game: DungeonGame): void {
  const { map, random, catalogue } = game;
  const cells = emptyFloor(game).length;
  const obstacles = catalogue.designs.filter((design) => design.can('drop') && !design.can('live'));
  for (let left = obstacles.length > 0 ? Math.floor(cells / CELLS_FOR.obstacle) : 0; left > 0; left--) {
    const design = random.pick(obstacles);
    const surroundings = (corner: number) =>
      grown({ ...map.areaAt(corner), width: design.width, height: design.height }, 1);
    // With a free ring round it, it can never bar the way.
    const isClear = (area: Area) => map.contains(area) && map.placesIn(area).every((cell) => isEmptyFloor(game, cell));
    const corner = randomPlace(game, (at) => isClear(surroundings(at)));
    if (corner !== undefined) game.spawn(design, MONSTERS, corner);
  }
  for (const find of ['item', 'supply'] as const)
    for (let left = Math.ceil(cells / CELLS_FOR[find]); left > 0; left--) {
      const spot = randomPlace(game, () => true);
      if (spot !== undefined) leaveTreasure(game, spot, game.state.level, find);
    }
  for (let left = Math.floor(cells / CELLS_FOR.monster); left > 0; ) left -= spawnPack(game) || 1;
}
