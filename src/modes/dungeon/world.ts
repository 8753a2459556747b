import type { Game } from '../../sim/Game';
import { type Area, distanceSquared, grown } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { IMPASSABLE, OPEN_TO_ALL, SHUT_TO_ALL, type Terrain } from '../../sim/map/Terrain';
import { UnitObj } from '../../sim/map/UnitObj';
import { toReach } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { heroOf, heroPlayers } from '../heroes';

declare module '../../sim/design/Module' {
  interface Abilities extends Record<'live' | 'roam' | 'drop', true> {}
}

export const DUNGEON_TERRAIN: readonly Terrain[] = [
  { name: 'floor', symbol: '.', going: OPEN_TO_ALL },
  { name: 'wall', symbol: '#', going: SHUT_TO_ALL, opaque: true },
  { name: 'stairs', symbol: '>', going: OPEN_TO_ALL },
];

export const [FLOOR, , STAIRS] = DUNGEON_TERRAIN.keys();

export const isWalkable = ({ map }: DungeonGame, place: number): boolean =>
  map.terrainAt(place).going.ground !== IMPASSABLE;

export const newWorld = () => ({
  /** Every hero has this level, and every new monster. */
  level: 1,
  experience: 0,
  depth: 1,
  /** How many monsters this floor is kept at. */
  population: 0,
  kills: 0,
  turns: 0,
  hasWon: 0,
  /** The heroes have walked out, which they can once they have won. */
  hasLeft: 0,
  /** What killed the last hero to die: a monster's design and level, or the module of an item of their own. */
  killer: 0,
  killerLevel: 0,
  killerItem: 0,
  wasBurnt: 0,
});

/** All that a dungeon remembers besides its units and Actions. */
export type World = ReturnType<typeof newWorld> & {
  /** By the number of a unique item's module: it has turned up, and will not again. */
  [unique: `found${number}`]: number | undefined;
};
export type DungeonGame = Game<World>;

export const heroesOf = (game: DungeonGame): Unit[] =>
  heroPlayers(game).flatMap(({ number }) => heroOf(game, number) ?? []);

/** Into a hero's log. */
export function tell(game: DungeonGame, hero: Unit, text: string, { place } = hero): void {
  game.events.emit('notice', { player: hero.player, text, place });
}

const EARSHOT = toReach(10);

/** Tells the heroes near a unit what befalls it. `yours` is for a hero about themselves. */
export function report(game: DungeonGame, unit: Unit, yours: string, theirs: string): void {
  const name = unit.design.can('hero') ? `Player ${unit.player}` : `The ${unit.design.name}`;
  for (const hero of heroesOf(game))
    if (hero === unit) tell(game, hero, `You ${yours}.`);
    else if (distanceSquared(hero, unit) <= EARSHOT && game.vision.sees(hero.team, unit))
      tell(game, hero, `${name} ${theirs}.`, unit);
}

export const isFree = (game: DungeonGame, place: number): boolean =>
  isWalkable(game, place) && game.map.occupants[GROUND][place] === 0;

export const isInRange = ({ vision }: DungeonGame, unit: Unit, other: Unit, cells: number): boolean =>
  distanceSquared(unit, other) <= toReach(cells) && vision.lineOfSight.isClear(unit, other);

/** The open cells within a radius that no wall shelters. A radius of 1 is the eight round the centre. */
export function placesRound(game: DungeonGame, centre: Area, radius = 0): number[] {
  const { map, vision } = game;
  const { x, y } = centre;
  const body = Object.assign(new UnitObj(0), { x, y, place: map.place(x, y) });
  return map.placesIn(grown(centre, radius)).filter((place) => {
    const cell = map.areaAt(place);
    const isNear = distanceSquared(cell, centre) <= radius * (radius + 1);
    return isNear && isWalkable(game, place) && vision.lineOfSight.isClearTo(body, cell, GROUND);
  });
}
