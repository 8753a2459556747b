import type { MapDefinition } from '../../content/maps/MapDefinition';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { GameSetup } from '../../sim/Game';
import type { Mode } from '../../sim/Mode';
import { commandKind } from '../../sim/orders/Command';
import { InputError } from '../../sim/support/InputError';
import type { Unit } from '../../sim/unit/Unit';
import { actCommand, announce, HERO_SEATING, heroOf, heroPlayers, heroSetup, MONSTERS } from '../heroes';
import type { MatchSetup } from '../Match';
import type { Seat } from '../seats';
import { adventurer, packOf } from './Adventurer';
import type { Use } from './abilityFields';
import { trigger } from './applyUse';
import { behaviour, behaviourOf } from './Behaviour';
import { creature, isCreature, levelOf } from './Creature';
import { Drop } from './Drop';
import { DungeonPlayerView } from './DungeonPlayerView';
import { effect } from './Effect';
import { Equipment, equipment } from './Equipment';
import { enchantment } from './enchantment';
import { countKill } from './experience';
import { firstFloor } from './floors';
import { experienceToRise } from './formulas';
import { blame, blameBurn } from './harm';
import { isSupply, isValidItem, supplyItem } from './Item';
import { loot } from './Loot';
import { guardiansOf, isMonster, lastFloorOf } from './monsters';
import { special } from './Special';
import { supply } from './supply';
import { attempt, awaited, doQueuedMoves, moveMonsters } from './turns';
import { DUNGEON_TERRAIN, type DungeonGame, heroesOf, newWorld } from './world';

const MOST_HEROES = 4;
const SMALLEST_SIDE = 7;
/** It would take tens of millions of kills to get there. */
const HIGHEST_LEVEL = 100_000;

const GENERATED: MapDefinition = {
  id: 'dungeon',
  name: 'Dungeon',
  description: '',
  rows: Array(21).fill('#'.repeat(55)),
  starts: [],
  units: [],
};

const NO_HERO = 'You have no hero';

const act = actCommand((game: DungeonGame, player, action, value = 0) => {
  const hero = heroOf(game, player);
  return hero ? attempt(hero, game, action, value) : NO_HERO;
});

const surrender = commandKind({
  type: 'surrender',
  fields: {},
  run(game: DungeonGame, { player }) {
    const hero = heroOf(game, player);
    if (!hero) return NO_HERO;
    hero.hp = 0;
    blame(game, hero, [0, 0, 0]);
    return void game.damage.destroy(hero);
  },
});

export const dungeon: Mode<DungeonGame> = {
  name: 'dungeon',
  folder: 'dungeon',
  kinds: [creature, adventurer, behaviour, special, equipment, enchantment, supply, effect, loot],
  actions: [Drop],
  terrain: DUNGEON_TERRAIN,
  senses: new Map(),
  commands: [act, surrender],
  seating: HERO_SEATING,
  needsMap: false,
  setupFor: (_catalogue, ...rest) => dungeonSetup(...rest),
  viewOf: (game, viewpoint) => new DungeonPlayerView(game, viewpoint),
  newState: newWorld,
  setUp(game, { map }: GameSetup<MapDefinition>) {
    const large = game.catalogue.designs.find((design) => design.can('live') && design.width * design.height > 1);
    if (large) throw new InputError(`A creature fills one cell, and ${large.id} is larger`);
    checkCalled(game.catalogue);
    firstFloor(game, map);
  },
  isValid,
  awaited,
  onDeath,
  tick,
  outcomeOf: (game) =>
    game.state.hasLeft || heroesOf(game).length === 0
      ? { winner: game.state.hasWon ? heroPlayers(game)[0].number : MONSTERS }
      : undefined,
};

/** Deeper floors are generated, at the size of the first. */
export function dungeonSetup(heroes: readonly Seat[], seed: number, map = GENERATED): MatchSetup {
  if (heroes.length > MOST_HEROES) throw new InputError(`A dungeon takes up to ${MOST_HEROES} heroes`);
  if (map.objectives) throw new InputError(`${map.name} has objectives, which only a skirmish can`);
  if (map !== GENERATED && map.starts.length === 0)
    throw new InputError(`${map.name} needs a 1 in its terrain, where the hero starts`);
  if (map.rows.some((row) => row.includes('>')) && Math.min(map.rows.length, map.rows[0].length) < SMALLEST_SIDE)
    throw new InputError(
      `${map.name} has stairs, so it must be at least ${SMALLEST_SIDE} cells each way, as the floors below will be`,
    );
  return heroSetup(map, heroes, seed);
}

function checkCalled(catalogue: Catalogue): void {
  const figures = [
    ...catalogue.modules,
    ...catalogue.designs.flatMap(({ definition }) => definition.parts.map(({ module }) => module)),
  ].map(({ figures }) => figures as Use & { escort?: string[] });
  const ids = figures.flatMap(({ summon, escort = [] }) => [...escort, ...(summon ? [summon.unit] : [])]);
  const odd = catalogue.designs.find((design) => ids.includes(design.id) && !isMonster(design));
  if (odd) throw new InputError(`Only a monster can be summoned or be an escort, and ${odd.id} is none`);
}

function isValid(game: DungeonGame): boolean {
  const { level, experience, depth } = game.state;
  const isLevel = (value: number) => Number.isInteger(value) && value >= 1 && value <= HIGHEST_LEVEL;
  const itemsOf = (unit: Unit) => [
    ...(unit.design.can('hero') ? packOf(unit, game) : []),
    ...unit.design.modulesOf(Equipment).flatMap((module) => module.itemOn(unit, game) ?? []),
  ];
  const isValidCreature = (unit: Unit) =>
    isLevel(levelOf(unit)) && itemsOf(unit).every((item) => isValidItem(game, item));
  const isValidWorld = isLevel(level) && experience < experienceToRise(HIGHEST_LEVEL) && isLevel(depth);
  return isValidWorld && game.units.all.filter(isCreature).every(isValidCreature);
}

function onDeath(game: DungeonGame, unit: Unit): void {
  const say = (text: string) => announce(game, text, unit.place);
  if (unit.design.can('hero')) blameBurn(game, unit);
  if (unit.design.can('hero')) say(heroPlayers(game).length > 1 ? `Player ${unit.player} has died.` : 'You die.');
  else say(`The ${unit.design.name} ${isCreature(unit) ? 'dies' : 'breaks'}.`);
  if (isCreature(unit)) trigger(game, unit, 'death', unit);
  if (unit.player !== MONSTERS || !isCreature(unit)) return;
  const behaviour = behaviourOf(unit);
  const stolen = supplyItem(behaviour ? unit.get(behaviour.stolen) : 0);
  if (isSupply(game, stolen)) Drop.leave(game, unit.place, stolen);
  countKill(game, unit);
  const guardians = guardiansOf(game);
  if (guardians.length !== 1 || guardians[0] !== unit) return;
  const isLast = game.state.depth === lastFloorOf(game);
  game.state.hasWon ||= Number(isLast);
  say(isLast ? 'You have won! Press < to walk out, or go on down for as long as you can.' : 'The stairs open.');
}

/** The engine has had every creature regenerate. The rest of the step is here, and then it is the players' move. */
function tick(game: DungeonGame): void {
  moveMonsters(game);
  doQueuedMoves(game);
  for (const player of heroPlayers(game)) player.out = !heroOf(game, player.number);
}
