import type { Game } from '../../sim/Game';
import { IMPASSABLE, OPEN_TO_ALL, SHUT_TO_ALL, type Terrain } from '../../sim/map/Terrain';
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
  /** What struck the last hero to die: its design's number, and its level. */
  killer: 0,
  killerLevel: 0,
});

/** All that a dungeon remembers besides its units and Actions. */
export type World = ReturnType<typeof newWorld>;
export type DungeonGame = Game<World>;

export const heroesOf = (game: DungeonGame): Unit[] =>
  heroPlayers(game).flatMap(({ number }) => heroOf(game, number) ?? []);

/** Into a hero's log. */
export function tell(game: DungeonGame, hero: Unit, text: string): void {
  game.events.emit('notice', { player: hero.player, text, place: hero.place });
}
