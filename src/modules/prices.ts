import type { Design } from '../sim/design/Design';
import type { Game } from '../sim/Game';
import type { Unit } from '../sim/unit/Unit';

export const isProducible = (design: Design): boolean => design.isMobile && design.definition.buildable;

/** Negative when the new design is the cheaper. Modules fitted for free are not bought back. */
export const refitPrice = ({ design: old }: Unit, design: Design): number => design.cost - (old.base ?? old).cost;

/** Why a player cannot pay for a design now, if they cannot. */
export function whyNotAffordable(game: Game, player: number, design: Design, price = design.cost): string | undefined {
  const { ore, tier } = game.player(player);
  if (design.tier > tier) return `${design.name} needs tier ${design.tier}: build a lab`;
  return price > ore ? `${design.name} needs ${price - ore} more ore` : undefined;
}
