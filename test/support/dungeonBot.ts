import { PACK_SIZE, packOf } from '../../src/modes/dungeon/Adventurer';
import { charge, explore, rest, threatTo, toStairs } from '../../src/modes/dungeon/autopilot';
import { dungeon, dungeonSetup } from '../../src/modes/dungeon/dungeon';
import { ratingOf } from '../../src/modes/dungeon/Item';
import { isUpgrade, wearing, whyNotWear } from '../../src/modes/dungeon/inventory';
import { isWalkable } from '../../src/modes/dungeon/world';
import { beside, heroOf, WAYS } from '../../src/modes/heroes';
import { Match } from '../../src/modes/Match';
import { distanceSquared } from '../../src/sim/map/Area';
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

function dress(hero, game) {
  const pack = packOf(hero, game);
  const better = pack.findIndex(
    (item) => !whyNotWear(hero, game, item) && !item.changes.burn && isUpgrade(hero, game, item),
  );
  if (better >= 0) return { action: 'wear', value: wearing(better) };
  return pack.length < PACK_SIZE ? undefined : { action: 'drop', value: pack.indexOf(lowest(pack, ratingOf)) };
}

/** Fights what comes, rests, explores and goes down. */
export function nextMove(game, wearsEquipment) {
  const hero = heroOf(game, 1);
  const threat = threatTo(hero, game);
  return (
    (threat && distanceSquared(hero, threat) === 1 ? charge(hero, game) : undefined) ??
    (threat && distanceSquared(hero, threat) <= 4 && game.state.turns % 8 > 0 ? { action: 'wait' } : undefined) ??
    (wearsEquipment ? dress(hero, game) : undefined) ??
    rest(hero) ??
    explore(hero, game) ??
    toStairs(hero, game)
  );
}

const PATIENCE = 1500;

/** Plays until it dies or the world reaches `lastLevel`. It never runs, so a fight that neither side can win ends its game too. */
export function delve(seed, { wearsEquipment, lastLevel }) {
  const match = new Match(dungeonRules, dungeonSetup(['human'], seed));
  const { game } = match;
  const world = game.state;
  let [checkedDepth, cutOff, kills, killedAt] = [0, 0, 0, 0];
  while (!game.outcome && world.level < lastLevel && world.turns < killedAt + PATIENCE) {
    if (kills < world.kills) [kills, killedAt] = [world.kills, world.turns];
    if (checkedDepth < world.depth) [checkedDepth, cutOff] = [world.depth, cutOff + unreachableCells(game)];
    game.events.send({ type: 'act', player: 1, ...nextMove(game, wearsEquipment) });
    do match.tick();
    while (!match.isHeldUp && !game.outcome);
  }
  return { hasDied: game.outcome !== undefined, ...world, cutOff };
}
