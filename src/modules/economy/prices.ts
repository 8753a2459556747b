import type { Body } from '../../sim/design/Body';
import type { Design } from '../../sim/design/Design';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf } from './Account';

/** A giant keeps every gun until it dies, as an army of its price does not. So each ore past one of these costs half an ore more. */
const SURCHARGED_PAST = [170, 700];

/** Armour multiplies what every hit point is worth, those of modules too, and sight covers an area. A building's walls come cheaper. */
export function costOf({ hp, sight, parts }: UnitDefinition, body: Body): number {
  const walls = (5 * hp + body.armor * (body.hp + body.shielding)) / (body.isMobile ? 20 : 60);
  const price = parts.reduce((sum, { module }) => sum + module.cost, Math.ceil(walls + (sight * sight) / 8));
  if (!body.isMobile && body.gunReach === 0) return price;
  return SURCHARGED_PAST.reduce((sum, limit) => sum + Math.ceil(Math.max(0, price - limit) / 2), price);
}

export const isProducible = (design: Design): boolean => design.isMobile && design.definition.buildable;

/** Negative when the new design is the cheaper. Modules fitted for free are not bought back. */
export const refitPrice = ({ design: old }: { design: Design }, design: Design): number =>
  design.cost - (old.base ?? old).cost;

/** Why a player cannot pay for a design now, if they cannot. */
export function whyNotAffordable(game: Game, player: number, design: Design, price = design.cost): string | undefined {
  const { ore, tier } = accountOf(game, player);
  if (design.tier > tier) return `${design.name} needs tier ${design.tier}: build a lab`;
  return price > ore ? `${design.name} needs ${price - ore} more ore` : undefined;
}

/** For an order that names a design for a factory to make. */
export const withProduct =
  (give: (game: Game, units: Unit[], design: Design, queue?: boolean) => string | undefined) =>
  (game: Game, units: Unit[], { design: id, player, queue }: { design: string; player: number; queue?: boolean }) => {
    const design = game.catalogue.find(id, player);
    return design && isProducible(design) ? give(game, units, design, queue) : `No factory can make "${id}"`;
  };
