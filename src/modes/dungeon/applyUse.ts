import { type Area, distanceSquared } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { clamp } from '../../sim/measures';
import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { beside, MONSTERS, WAY_X, WAY_Y, WAYS } from '../heroes';
import { restock, suppliesOf } from './Adventurer';
import { amountAt, changesAt, type Perk, type Trigger, type Use } from './abilityFields';
import { behaviourOf } from './Behaviour';
import { creatureOf, figuresNow, isCreature, levelOf, manaOf } from './Creature';
import { effectsOf, isAffliction, type TimedEffect } from './effects';
import { Flood } from './Flood';
import { mostHealth, mostMana, resisted } from './formulas';
import { cure, hurt, putEffects, sourceOf } from './harm';
import { moduleOf, perkOf } from './Item';
import { monsterCount, spawnRound } from './monsters';
import { Special } from './Special';
import type { Traits } from './traits';
import { type DungeonGame, heroesOf, isFree, placesRound, report } from './world';

/** A floor takes this many more monsters than it is kept at. */
const MOST_SUMMONED = 8;
/** In moves. */
const FURTHEST_TELEPORT = 60;

/** A creature's own specials, and those of the enchanted items that it wears. */
function perksOf(game: DungeonGame, unit: Unit): { perk: Perk; item?: number }[] {
  const own = unit.design.modulesOf(Special).map(({ figures }) => ({ perk: figures }));
  const worn = unit.design.can('hero') ? creatureOf(unit).wornBy(unit, game) : [];
  const ofItems = worn.flatMap(({ item, isInUse }) =>
    isInUse && item.enchantment ? [{ perk: perkOf(game, item) as Perk, item: item.enchantment }] : [],
  );
  return [...own, ...ofItems];
}

/** Tries its chance, and pays its mana. */
export function setsOff(game: DungeonGame, user: Unit, { chance = 100, manaCost = 0, says }: Perk): boolean {
  const traits = figuresNow(user);
  const cost = Math.ceil((mostMana(traits) * manaCost) / 100);
  if ((cost > 0 && traits.mute > 0) || cost > manaOf(user) || game.random.below(100) >= chance) return false;
  creatureOf(user).change(user, 0, -cost);
  if (says && !user.design.can('hero')) report(game, user, '', says);
  return true;
}

export function trigger(game: DungeonGame, user: Unit, when: Trigger, other: Unit): void {
  for (const { perk, item } of perksOf(game, user))
    if (perk.when === when && setsOff(game, user, perk)) applyUse(game, user, perk, other, item);
}

/** Its user is spared, unless it is meant for them or their friends, or a hero has thrown it too near. */
export function reachedBy(game: DungeonGame, user: Unit, { at, radius, on }: Use, target: Area): Unit[] {
  const isOwn = at === 'target' ? user.design.can('hero') : !radius;
  const suits = (unit: Unit) =>
    on === 'foes' || on === 'friends' ? (unit.team === user.team) === (on === 'friends') : unit !== user || isOwn;
  return placesRound(game, at === 'target' ? target : user, radius)
    .flatMap((place) => game.cell(place).unitIn(GROUND) ?? [])
    .filter((unit) => isCreature(unit) && unit.hp > 0 && suits(unit));
}

/** What a blow and a spell that never miss do to a creature. */
export const damageOf = ({ blow = 0, spell = 0 }: Use, level: number, { blowResist, spellResist }: Traits): number =>
  Math.max(0, resisted(amountAt(blow, level), blowResist) + resisted(amountAt(spell, level), spellResist));

/** Returns how many it reached. `item` is the module that a hero has it from. */
export function applyUse(game: DungeonGame, user: Unit, use: Use, target: Area, item = 0): number {
  const level = levelOf(user);
  const source = sourceOf(game, user, item);
  const reached = reachedBy(game, user, use, target);
  for (const unit of reached) {
    const traits = figuresNow(unit);
    if (use.cure) cure(game, unit);
    const share = (amount: number, percent = 0) => Math.round((amount * percent) / 100);
    creatureOf(unit).change(unit, share(mostHealth(traits), use.heal), share(mostMana(traits), use.mana));
    if (use.blow || use.spell) {
      const damage = damageOf(use, level, traits);
      const from = user.design.can('hero') ? '' : ` from the ${user.design.name}'s ${use.blow ? 'blow' : 'spell'}`;
      report(game, unit, `take ${damage}${from}`, `takes ${damage}`);
      hurt(game, unit, damage, source);
    }
    if (unit.hp === 0) continue;
    const effects = putEffects(game, unit, effectsOf(changesAt(use.effect, level), use.steps ?? 0), source);
    const harms = namesOf(
      game,
      effects.filter(({ changes }) => isAffliction(changes)),
    );
    if (harms) report(game, unit, `suffer ${harms}`, `suffers ${harms}`);
    if (harms) behaviourOf(unit)?.rouse(unit);
    if (use.sleep) putToSleep(game, unit, resisted(use.sleep, traits.curseResist));
    if (use.push) push(game, unit, user, use.push);
    if (use.teleport) teleport(game, unit);
    if (use.steal) steal(game, user, unit);
  }
  if (use.summon) summon(game, use.at === 'target' ? target : user, use.summon);
  return reached.length;
}

export const namesOf = ({ catalogue }: DungeonGame, effects: readonly TimedEffect[]): string =>
  [...new Set(effects.map(({ kind }) => catalogue.modules.find(({ id }) => id === kind)?.name))].join(' and ');

function interrupt(unit: Unit): void {
  const behaviour = behaviourOf(unit);
  if (behaviour) unit.set(behaviour.windingUp, 0);
}

function putToSleep(game: DungeonGame, unit: Unit, steps: number): void {
  const behaviour = behaviourOf(unit);
  if (!behaviour || steps <= 0) return;
  interrupt(unit);
  unit.set(behaviour.wakesAt, game.ticks + steps);
  report(game, unit, '', 'falls asleep');
}

function push(game: DungeonGame, unit: Unit, from: Unit, cells: number): void {
  const [dx, dy] = [unit.x - from.x, unit.y - from.y];
  const way = lowest(WAYS, (one) => -(WAY_X[one] * dx + WAY_Y[one] * dy)) as number;
  const next = () => beside(game.map, unit.place, way);
  if (unit === from || !isFree(game, next())) return;
  interrupt(unit);
  report(game, unit, 'are thrown back', 'is thrown back');
  for (let left = cells; left > 0 && isFree(game, next()); left--) game.move(unit, next());
}

/** To the further half of what it could walk to, and there as far from its foes as a few tries find. */
function teleport(game: DungeonGame, unit: Unit): void {
  const flood = game.cache(Flood);
  flood.run([unit.place], () => true, FURTHEST_TELEPORT);
  const free = flood.reached.filter((place) => isFree(game, place));
  const far = free.slice(free.length >> 1);
  const foes = unit.design.can('hero') ? game.units.ableTo(MONSTERS, 'roam') : heroesOf(game);
  const safety = (place: number) =>
    foes.reduce((least, foe) => Math.min(least, distanceSquared(foe, game.map.areaAt(place))), 1e9);
  if (far.length === 0) return;
  interrupt(unit);
  report(game, unit, 'are somewhere else', 'vanishes');
  game.move(
    unit,
    lowest(
      Array.from({ length: 8 }, () => game.random.pick(far)),
      (place) => -safety(place),
    ) as number,
  );
}

function steal(game: DungeonGame, thief: Unit, hero: Unit): void {
  const behaviour = behaviourOf(thief);
  const stocks = hero.design.can('hero') ? suppliesOf(hero, game) : [];
  if (!behaviour || thief.get(behaviour.stolen) !== 0 || stocks.length === 0) return;
  const stock = game.random.pick(stocks);
  restock(hero, game, stock.module, -1);
  thief.set(behaviour.stolen, stock.module);
  report(game, thief, '', `steals a ${moduleOf(game, stock).name}`);
}

function summon(game: DungeonGame, centre: Area, { unit, count }: NonNullable<Use['summon']>): void {
  const room = game.state.population + MOST_SUMMONED - monsterCount(game);
  spawnRound(game, centre, Array(clamp(room, 0, count)).fill(unit));
}
