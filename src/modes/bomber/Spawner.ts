import { Action, type ActionFields, isPlace, isUpTo, type StateOf } from '../../sim/actions/Action';
import { AIR } from '../../sim/map/Layer';
import { announce, MONSTERS } from '../heroes';
import { Blast } from './Blast';
import type { BomberGame } from './progress';

const SUMMONED = 8;

const FIELDS = {
  place: isUpTo(0),
  from: isPlace,
  design: (number, { catalogue }) => catalogue.has(number) && catalogue.design(number).can('prowl'),
  left: isUpTo(SUMMONED),
} satisfies ActionFields;

/** Lets enemies out one by one, once the blast that woke it is over. It lies on no cell, so `from` says where. */
export class Spawner extends Action<StateOf<typeof FIELDS>> {
  static readonly kind = 'lair';
  static readonly fields = FIELDS;

  static wake(game: BomberGame, from: number, enemyId: string | undefined): void {
    const design = game.catalogue.find(enemyId ?? '');
    const isAwake = game.actions.all.some((action) => action instanceof Spawner && action.state.from === from);
    if (!design?.can('prowl') || isAwake) return;
    game.actions.add(new Spawner({ place: 0, from, design: game.catalogue.numberOf(design), left: SUMMONED }));
    announce(game, 'That has woken something', from);
  }

  update(game: BomberGame): void {
    const { state } = this;
    if (Blast.isAt(game, state.from) || game.map.occupants[AIR][state.from] !== 0) return;
    game.spawn(game.catalogue.design(state.design), MONSTERS, state.from);
    if (--state.left === 0) game.actions.finish(this);
  }
}

/** Those on the field, and those still to come out. */
export const enemiesLeft = ({ units, actions }: BomberGame): number =>
  actions.all.reduce(
    (count, action) => count + (action instanceof Spawner ? action.state.left : 0),
    units.countOf(MONSTERS),
  );
