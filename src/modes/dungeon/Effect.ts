import { NO_FIELDS } from '../../modules/parts/fields';
import type { ModuleKind } from '../../sim/design/Module';
import type { Unit } from '../../sim/unit/Unit';
import { WiredModule } from '../WiredModule';
import type { TimedEffect } from './effects';
import { packTraits, type Traits, unpackTraits } from './traits';
import type { DungeonGame } from './world';

const MOST_AT_ONCE = 16;

export const effect: ModuleKind = {
  name: 'effect',
  summary: 'Changes a creature until it expires. How much, and for how long, comes with what deals it.',
  schema: NO_FIELDS,
  takesNoSlot: true,
  create: (figures, wiring) => new Effect(figures, wiring),
};

export class Effect extends WiredModule {
  private readonly id = this.wiring.part.module.id;
  private readonly changes = this.wiring.list('changes');
  private readonly endsAt = this.wiring.state('endsAt');

  /** The same effect again doubles it until the first ends. A third takes the place of the first. */
  static put(game: DungeonGame, unit: Unit, { kind, duration, changes }: TimedEffect): void {
    const packed = packTraits(changes);
    const all = unit.design.modulesOf(Effect);
    const twins = all.filter(
      (other) => other.id === kind && game.lists.read(unit, other.changes).join() === packed.join(),
    );
    if (twins.length > 1 || all.length >= MOST_AT_ONCE) game.fittings.detach(unit, twins[0] ?? all[0]);
    const added = game.fittings.add(unit, kind, duration) && unit.design.modules.at(-1);
    if (!(added instanceof Effect)) return;
    game.lists.write(unit, added.changes, packed);
    unit.set(added.endsAt, game.ticks + duration);
  }

  changesTo(unit: Unit, game: DungeonGame): Partial<Traits> {
    return unpackTraits([...game.lists.read(unit, this.changes)]);
  }

  stepsLeft(unit: Unit, game: DungeonGame): number {
    return unit.get(this.endsAt) - game.ticks;
  }
}
