import { Action, type ActionFields, isPlace, isWhole, type StateOf } from '../../sim/actions/Action';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { ModuleDefinition } from '../../sim/design/definitions';
import type { PlaceEvents } from '../../sim/GameEvents';
import { toTicks } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { announce } from '../heroes';
import { type BonusFigures, bonus } from './Bonus';
import type { BomberGame } from './progress';
import { Spawner } from './Spawner';
import { WALL } from './terrain';

/** More would only make the hero's design large. */
export const MOST_OF_A_BONUS = 20;

export const figuresOf = (module: ModuleDefinition): BonusFigures => module.figures as BonusFigures;

/** A hero is made afresh for each try at a level, so the mode counts the bonuses that each player keeps. */
export const keptKey = (player: number, module: number) => `kept ${player} ${module}` as const;

export const isKeptKey = (key: string): boolean => key.startsWith('kept ');

const FIELDS = {
  place: isPlace,
  module: (number, { catalogue }) => catalogue.modules[number - 1]?.kind === bonus.name,
  goneAt: isWhole,
} satisfies ActionFields;

/** A bonus on the field, hidden while there is a wall over it. `module` is its number in the catalogue. */
export class Prize extends Action<StateOf<typeof FIELDS>> {
  static readonly kind = 'prize';
  static readonly fields = FIELDS;

  moduleIn({ catalogue }: { catalogue: Pick<Catalogue, 'modules'> }): ModuleDefinition {
    return catalogue.modules[this.state.module - 1];
  }

  update(game: BomberGame): void {
    if (game.ticks === this.state.goneAt) game.actions.finish(this);
  }

  override onPassed(unit: Unit, game: BomberGame): void {
    const { place, module: number } = this.state;
    if (!unit.design.can('hero') || game.map.terrain[place] === WALL) return;
    const module = this.moduleIn(game);
    const { points, lasts, secret } = figuresOf(module);
    const key = keptKey(unit.player, number);
    const kept = game.state[key] ?? 0;
    game.actions.finish(this);
    game.state.score += points;
    if (!secret) game.state.hasBonus = 1;
    if (kept < MOST_OF_A_BONUS) game.fittings.add(unit, module.id, lasts && toTicks(lasts));
    if (kept < MOST_OF_A_BONUS && !lasts) game.state[key] = kept + 1;
    announce(game, `${module.name}: ${module.description}`, place);
  }

  override onEvent(type: keyof PlaceEvents, game: BomberGame): void {
    if (type !== 'blast') return;
    game.actions.finish(this);
    Spawner.wake(game, this.state.place, figuresOf(this.moduleIn(game)).summons);
  }
}
