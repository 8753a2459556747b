import type { Body } from '../../sim/design/Body';
import type { Design } from '../../sim/design/Design';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import { Lab } from '../kinds/Lab';
import { accountOf } from './Account';

/** A giant keeps every gun until it dies, as an army of its price does not. So each ore past one of these costs half an ore more; they double with each tier. */
const SURCHARGED_PAST = [170, 700];

/** For a unit that moves or digs. Without it, any job is done at half the price by a body with nothing to it. */
const CHEAPEST_HULL = 16;

/** Each cell brings a slot, power, and reach from a longer edge. */
const [FREE_CELLS, PRICE_OF_A_CELL] = [9, 4];

/** Armour multiplies what every hit point is worth, those of modules too, and sight covers an area. A building's walls come cheaper. */
export function costOf({ hp, sight, parts, shape }: UnitDefinition, body: Body): number {
  const walls = (5 * hp + body.armor * (body.hp + body.shielding)) / (body.isMobile ? 20 : 60);
  const cells = (shape.length * [...shape[0]].length) / 2;
  const hull = Math.max(
    body.isMobile || parts.some(({ module }) => module.kind === 'harvester') ? CHEAPEST_HULL : 0,
    Math.ceil(walls + (sight * sight) / 8) + PRICE_OF_A_CELL * Math.max(0, cells - FREE_CELLS),
  );
  const price = parts.reduce((sum, { module }) => sum + module.cost, hull);
  if (!body.isMobile && body.gunReach === 0) return price;
  const doublings = Math.max(1, ...parts.map(({ module }) => module.tier)) - 1;
  return SURCHARGED_PAST.reduce((sum, limit) => sum + Math.ceil(Math.max(0, price - (limit << doublings)) / 2), price);
}

/** A site starts with a tenth of its hit points and gains the rest as it rises. */
export const hpWithWorkLeft = ({ hp, cost }: Design, work: number): number =>
  hp - Math.floor((0.9 * hp * work) / Math.max(1, cost));

/** The ore that is not yet built into a site. A damaged one gives back its share of that, or it would stop shots for nothing. */
export const demolitionRefund = ({ design, hp, workLeft }: Unit): number =>
  Math.floor(workLeft * Math.min(1, hp / hpWithWorkLeft(design, workLeft)));

export const isProducible = (design: Design): boolean => design.isMobile && design.definition.buildable;

/** Negative when the new design is the cheaper; a hurt unit gets back its share of that. Modules fitted for free are not bought back. */
export function refitPrice({ design: old, hp, maxHp }: Pick<Unit, 'design' | 'hp' | 'maxHp'>, design: Design): number {
  const difference = design.cost - (old.base ?? old).cost;
  return difference >= 0 ? difference : -Math.floor((-difference * hp) / maxHp);
}

/** In ore: what a factory must make anew, which is all but the hull and the modules that the two designs have in common. */
export function refitWork({ definition, cost }: Design, design: Design): number {
  const spare = definition.parts.map(({ module }) => module);
  const priceOf = (modules: readonly { cost: number }[]) => modules.reduce((sum, module) => sum + module.cost, 0);
  const modules = design.definition.parts.map(({ module }) => module);
  const moreHull = design.cost - priceOf(modules) - (cost - priceOf(spare));
  const added = modules.filter(({ id }) => {
    const index = spare.findIndex((module) => module.id === id);
    return index < 0 || !spare.splice(index, 1);
  });
  return Math.max(0, moreHull) + priceOf(added);
}

/** Why a player cannot pay for a design now, if they cannot. */
export function whyNotAffordable(game: Game, player: number, design: Design, price = design.cost): string | undefined {
  const { ore, tier } = accountOf(game, player);
  const ban = game.mode.whyNotAllowed?.(game, player, design);
  if (ban) return ban;
  if (design.tier > tier) {
    const isUnderWay = game.units
      .ableTo(player, 'research')
      .some((unit) => unit.design.modulesOf(Lab).some(({ unlocks }) => unlocks >= design.tier));
    return `${design.name} needs tier ${design.tier}: ${isUnderWay ? 'wait for the research' : 'build a lab'}`;
  }
  return price > ore ? `${design.name} needs ${price - ore} more ore` : undefined;
}

/** For an order that names a design for a factory to make. */
export const withProduct =
  (give: (game: Game, units: Unit[], design: Design, queue?: boolean) => string | undefined) =>
  (game: Game, units: Unit[], { design: id, player, queue }: { design: string; player: number; queue?: boolean }) => {
    const design = game.catalogue.find(id, player);
    return design && isProducible(design) ? give(game, units, design, queue) : `No factory can make "${id}"`;
  };
