import { adventurerOf, PACK_SIZE, packOf } from '../../src/modes/dungeon/Adventurer';
import { charge, nextStep, threatTo } from '../../src/modes/dungeon/autopilot';
import { isUpgrade } from '../../src/modes/dungeon/compareGear';
import { dungeon, dungeonSetup } from '../../src/modes/dungeon/dungeon';
import { wearing, whyNotWear } from '../../src/modes/dungeon/inventory';
import { isWalkable } from '../../src/modes/dungeon/world';
import { beside, heroOf, WAYS } from '../../src/modes/heroes';
import { Match } from '../../src/modes/Match';
import { lowest } from '../../src/sim/support/lowest';
import { loadMods } from '../../src/storage/Workspace';
import { NO_HOME } from './files';

const dungeonMods = loadMods(dungeon, NO_HOME, []);
export const dungeonRules = dungeonMods.library.rules();

export function unreachableCells(game) {
  const { map } = game;
  const isOpen = (place) => isWalkable(game, place) && map.obstacles[place] === 0;
  const reached = new Set([heroOf(game, 1).place]);
  for (const place of reached)
    for (const way of WAYS) if (isOpen(beside(map, place, way))) reached.add(beside(map, place, way));
  return [...map.terrain.keys()].filter(isOpen).length - reached.size;
}

const dressed = new WeakMap();

/** Puts on what is marked better, and makes room in a full pack. It looks only when its kit or level has changed. */
export function dress(hero, game) {
  const pack = packOf(hero, game);
  const kit = `${game.state.level} ${game.lists.read(hero, adventurerOf(hero).pack)}`;
  if (dressed.get(hero) === kit) return undefined;
  const better = pack.findIndex((item) => !whyNotWear(hero, game, item) && isUpgrade(hero, game, item));
  if (better >= 0) return { action: 'wear', value: wearing(better) };
  if (pack.length >= PACK_SIZE)
    return {
      action: 'drop',
      value: pack.indexOf(lowest(pack, ({ level, enchantment }) => level * (enchantment ? 2 : 1))),
    };
  dressed.set(hero, kit);
  return undefined;
}

/** What a key would do, or undefined if it refuses or is done. */
export function pressing(hero, game, aim) {
  const move = nextStep(hero, game, aim);
  return typeof move === 'object' ? move : undefined;
}

/** One track: Tab at what threatens, and otherwise wearing what is better, r, o and >. */
export function nextMove(game, wearsEquipment, hero = heroOf(game, 1)) {
  if (threatTo(hero, game)) return charge(hero, game);
  return (
    (wearsEquipment ? dress(hero, game) : undefined) ??
    pressing(hero, game, 'rest') ??
    pressing(hero, game, 'explore') ??
    pressing(hero, game, 'toStairs') ?? { action: 'wait' }
  );
}

const PATIENCE = 1500;

/** Plays until it dies, wins or the world reaches `lastLevel`. So long without a kill ends its game too. */
export function delve(
  seed,
  { wearsEquipment = true, lastLevel = Infinity, choose = (game) => nextMove(game, wearsEquipment) } = {},
) {
  const match = new Match(dungeonRules, dungeonSetup(['human'], seed));
  const { game } = match;
  const world = game.state;
  let [checkedDepth, cutOff, kills, idle] = [0, 0, 0, 0];
  while (!game.outcome && !world.hasWon && world.level < lastLevel && idle++ < PATIENCE) {
    if (kills < world.kills) [kills, idle] = [world.kills, 0];
    if (checkedDepth < world.depth) [checkedDepth, cutOff] = [world.depth, cutOff + unreachableCells(game)];
    game.events.send({ type: 'act', player: 1, ...choose(game) });
    game.obeyCommands();
    while (!match.isHeldUp && !game.outcome) match.tick();
  }
  return {
    hasDied: game.outcome !== undefined,
    ...world,
    cutOff,
    killedBy: world.killer && game.catalogue.design(world.killer).id,
  };
}
