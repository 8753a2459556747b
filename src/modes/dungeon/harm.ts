import { lowest } from '../../sim/support/lowest';
import type { Unit } from '../../sim/unit/Unit';
import { adventurerOf } from './Adventurer';
import { behaviourOf } from './Behaviour';
import { creatureOf, figuresNow, levelOf } from './Creature';
import { Effect } from './Effect';
import { isAffliction, type TimedEffect } from './effects';
import { resisted } from './formulas';
import { sumOf, type Traits } from './traits';
import type { DungeonGame } from './world';

/** Who or what is to blame: a monster's design and level, or the module of a hero's item. */
export type Source = readonly [design: number, level: number, item: number];

export const sourceOf = (game: DungeonGame, unit: Unit, item = 0): Source =>
  unit.design.can('hero') ? [0, 0, item] : [game.catalogue.numberOf(unit.design), levelOf(unit), 0];

const BLAMED = -1;

export function blame(game: DungeonGame, hero: Unit, [killer, killerLevel, killerItem]: Source, isBurn = false): void {
  Object.assign(game.state, { killer, killerLevel, killerItem, wasBurnt: Number(isBurn) });
  game.lists.write(hero, adventurerOf(hero).burntBy, [BLAMED]);
}

/** A hero who has died with nothing blamed has burnt, by what they wear or what was put on them. */
export function blameBurn(game: DungeonGame, hero: Unit): void {
  const [design = 0, level = 0, item = 0] = game.lists.read(hero, adventurerOf(hero).burntBy);
  if (design === BLAMED) return;
  const worn = creatureOf(hero)
    .wornBy(hero, game)
    .filter(({ isInUse }) => isInUse)
    .map(({ item }) => item);
  const ofGear = sumOf(worn.map(({ changes }) => changes)).burn;
  const worst = lowest(worn, ({ changes }) => -(changes.burn ?? 0));
  const { burn, healthRegen } = figuresNow(hero);
  const isOfGear = worst && ofGear > healthRegen && 2 * ofGear >= burn;
  blame(game, hero, isOfGear ? [0, 0, worst.module] : [design, level, item], true);
}

export function hurt(game: DungeonGame, unit: Unit, damage: number, source: Source): void {
  if (unit.hp === 0) return;
  unit.hp = Math.max(0, unit.hp - Math.max(0, damage));
  behaviourOf(unit)?.rouse(unit);
  game.events.emit('hit', { unit, damage });
  if (unit.hp > 0) return;
  if (unit.design.can('hero')) blame(game, unit, source);
  game.damage.destroy(unit);
}

/** A resistance makes a burn weaker, and any other harm shorter. Undefined if nothing is left. */
function effectOn({ burnResist, curseResist }: Traits, effect: TimedEffect): TimedEffect | undefined {
  if (!isAffliction(effect.changes)) return effect;
  const left =
    effect.kind === 'burn'
      ? { ...effect, changes: { burn: resisted(effect.changes.burn ?? 0, burnResist) } }
      : { ...effect, duration: resisted(effect.duration, curseResist) };
  return left.duration > 0 && left.changes.burn !== 0 ? left : undefined;
}

/** Returns those that took hold. */
export function putEffects(
  game: DungeonGame,
  unit: Unit,
  effects: readonly TimedEffect[],
  source: Source,
): TimedEffect[] {
  const taken = unit.hp > 0 ? effects.flatMap((effect) => effectOn(figuresNow(unit), effect) ?? []) : [];
  for (const effect of taken) Effect.put(game, unit, effect);
  if (taken.length > 0) creatureOf(unit).refresh(unit, game);
  if (unit.design.can('hero') && taken.some(({ kind }) => kind === 'burn'))
    game.lists.write(unit, adventurerOf(unit).burntBy, [...source]);
  return taken;
}

export function cure(game: DungeonGame, unit: Unit): void {
  const next = () => unit.design.modulesOf(Effect).find((effect) => isAffliction(effect.changesTo(unit, game)));
  for (let effect = next(); effect && game.fittings.detach(unit, effect); ) effect = next();
  creatureOf(unit).refresh(unit, game);
}
