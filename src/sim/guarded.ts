import type { Game } from './Game';
import type { Area } from './map/Area';
import type { Filter } from './map/SpatialIndex';
import { toReach } from './measures';
import { IS } from './unit/Conditions';

/** In cells: the furthest that a module can guard. */
export const MAX_GUARD_RANGE = 8;
const MOST_GUARDS = 16;

export type Guarding = 'intercept' | 'cover';

const guardsThat = (ability: Guarding): Filter => ({
  accepts: (_game, _area, unit) => unit.design.can(ability) && unit.isFinished && !unit.is(IS.stunned),
});
const GUARDS = { intercept: guardsThat('intercept'), cover: guardsThat('cover') };

export function hasGuards({ players, units }: Game, ability: Guarding): boolean {
  for (let i = 0; i < players.length; i++) if (units.ableTo(players[i].number, ability).length > 0) return true;
  return false;
}

/** What is left of some damage at a place, once the units in `planes` that guard it have done what they can. */
export function guarded(game: Game, ability: Guarding, area: Area, planes: number, damage: number): number {
  let left = damage;
  for (const unit of game.spatialIndex.within(area, toReach(MAX_GUARD_RANGE), planes, MOST_GUARDS, GUARDS[ability]))
    for (const module of unit.design.modules)
      if (left > 0 && module.guard && module.abilities.includes(ability)) left = module.guard(unit, game, area, left);
  return left;
}
