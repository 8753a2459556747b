import type { Unit } from '../../sim/unit/Unit';
import { announce } from '../heroes';
import { creatureOf, levelOf } from './Creature';
import { experienceToRise, leastLevelOn } from './formulas';
import { ATTRIBUTES } from './traits';
import { type DungeonGame, heroesOf } from './world';

function raiseWorld(game: DungeonGame, level: number, place: number): void {
  const rise = level - game.state.level;
  game.state.level = level;
  for (const hero of heroesOf(game))
    creatureOf(hero).grow(hero, game, rise, Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, rise])));
  announce(game, `The world rises to level ${level}, and you with it.`, place);
}

export function countKill(game: DungeonGame, monster: Unit): void {
  const world = game.state;
  world.kills++;
  world.experience += levelOf(monster);
  while (world.experience >= experienceToRise(world.level)) {
    world.experience -= experienceToRise(world.level);
    raiseWorld(game, world.level + 1, monster.place);
  }
}

export function keepUpWithDepth(game: DungeonGame, place: number): void {
  const least = leastLevelOn(game.state.depth);
  if (game.state.level < least) raiseWorld(game, least, place);
}
