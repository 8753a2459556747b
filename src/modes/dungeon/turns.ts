import { GROUND } from '../../sim/map/Layer';
import type { Unit } from '../../sim/unit/Unit';
import { beside, isWay, MONSTERS } from '../heroes';
import { adventurerOf } from './Adventurer';
import { creatureOf, figuresNow } from './Creature';
import { Drop } from './Drop';
import { fire, strike } from './fight';
import { nextFloor } from './floors';
import { nameOf } from './Item';
import { drop, dropJunk, take, takeOff, useSupply, wear } from './inventory';
import { guardiansOf, monsterCount, spawnPack } from './monsters';
import { takeTurn } from './monsterTurn';
import { type DungeonGame, heroesOf, isWalkable, STAIRS, tell } from './world';

const STEPS_BETWEEN_ARRIVALS = 250;

/** What a hero can spend a turn on. Each returns why not, and then the turn is not spent. A new one goes last. */
const MOVES: Readonly<Record<string, (hero: Unit, game: DungeonGame, value: number) => string | undefined>> = {
  go,
  wait: () => undefined,
  take,
  drop,
  wear,
  takeOff,
  descend,
  shoot: (hero, game, id) => fire(game, hero, id, 'shot'),
  cast: (hero, game, id) => fire(game, hero, id, 'bolt'),
  use: useSupply,
  dropJunk,
  leave(_hero, { state: world }) {
    world.hasLeft = world.hasWon;
    return world.hasWon ? undefined : 'There is no way out until the last guardian is dead.';
  },
};
const MOVE_NAMES = Object.keys(MOVES);

function descend(hero: Unit, game: DungeonGame): string | undefined {
  const [guardian] = guardiansOf(game);
  if (game.map.terrain[hero.place] !== STAIRS) return 'There are no stairs here.';
  return guardian ? `The stairs are shut while the ${guardian.design.name} lives.` : void nextFloor(game);
}

/** To go into a monster or an obstacle is to attack it. */
function go(hero: Unit, game: DungeonGame, way: number): string | undefined {
  const { map } = game;
  if (!isWay(way)) return 'There is no such way.';
  const next = beside(map, hero.place, way);
  const other = game.cell(next).unitIn(GROUND);
  if (!isWalkable(game, next)) return 'There is a wall in the way.';
  if (other?.player === MONSTERS) return void strike(game, hero, other);
  // Heroes trade places, or one could shut another in a passage.
  const from = hero.place;
  if (other) game.lift(other);
  game.move(hero, next);
  if (other) game.setDown(other, from);
  if (other) other.set(adventurerOf(other).yieldsUntil, game.ticks + figuresNow(hero).slowness + 1);
  const items = Drop.at(game, next).map(({ item }) => nameOf(game, item));
  if (items.length > 0) tell(game, hero, `Here lies: ${items.slice(-3).join(', ')}.`);
  return undefined;
}

function isReady(unit: Unit, { ticks }: DungeonGame): boolean {
  const creature = creatureOf(unit);
  return unit.hp > 0 && ticks >= unit.get(creature.readyAt) && creature.get(unit, 'frozen') === 0;
}

function endTurn(unit: Unit, { ticks }: DungeonGame): void {
  const creature = creatureOf(unit);
  unit.set(creature.readyAt, ticks + creature.get(unit, 'slowness'));
}

export const awaited = (game: DungeonGame): number[] =>
  (game.outcome || game.state.hasLeft ? [] : heroesOf(game).filter((hero) => isReady(hero, game))).map(
    ({ player }) => player,
  );

/** One that comes early is kept for the hero's next turn. */
export function attempt(hero: Unit, game: DungeonGame, move: string, value: number): string | undefined {
  const number = MOVE_NAMES.indexOf(move) + 1;
  if (number === 0) return 'There is no such command';
  const { nextMove, nextValue } = adventurerOf(hero);
  const isNow = isReady(hero, game);
  hero.set(nextMove, isNow ? 0 : number);
  hero.set(nextValue, value);
  const refusal = isNow ? MOVES[move](hero, game, value) : undefined;
  if (!isNow || refusal) return refusal;
  endTurn(hero, game);
  if (hero === heroesOf(game)[0]) game.state.turns++;
  return undefined;
}

/** After every creature has regenerated: the dead are removed, and then the monsters move. */
export function moveMonsters(game: DungeonGame): void {
  game.damage.settle();
  if (game.state.hasLeft) return;
  const heroes = heroesOf(game);
  for (const monster of game.units.ableTo(MONSTERS, 'roam')) {
    if (!monster.design.can('live') || !isReady(monster, game)) continue;
    endTurn(monster, game);
    takeTurn(monster, game, heroes);
  }
  game.damage.settle();
  if (game.ticks % STEPS_BETWEEN_ARRIVALS === 0 && monsterCount(game) < game.state.population) spawnPack(game, true);
}

export function doQueuedMoves(game: DungeonGame): void {
  for (const hero of heroesOf(game)) {
    const { nextMove, nextValue } = adventurerOf(hero);
    const move = MOVE_NAMES[hero.get(nextMove) - 1];
    const refusal = move && isReady(hero, game) && attempt(hero, game, move, hero.get(nextValue));
    if (refusal) tell(game, hero, refusal);
  }
}
