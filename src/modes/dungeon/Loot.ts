import type { FromSchema } from 'json-schema-to-ts';
import type { ModuleKind } from '../../sim/design/Module';
import type { Unit } from '../../sim/unit/Unit';
import { integer } from '../heroes';
import { WiredModule } from '../WiredModule';
import { isCreature, levelOf } from './Creature';
import { FINDS, leaveTreasure } from './treasure';
import type { DungeonGame } from './world';

const schema = {
  type: 'object',
  properties: {
    chance: integer('Of each item, in percent', 0, 100, 25),
    items: integer('How many it may leave', 1, 10, 2),
    finds: { enum: FINDS, description: 'What it leaves; by default an item, which may happen to be rare' },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const loot: ModuleKind<Figures> = {
  name: 'loot',
  summary: 'Leaves items when its unit dies. A unit with this and no creature is a breakable obstacle.',
  schema,
  options: ['chance', 'items', 'finds'],
  takesNoSlot: true,
  create: (figures, wiring) => new Loot(figures, wiring),
};

class Loot extends WiredModule<Figures> {
  override readonly abilities = ['drop'] as const;

  override die(unit: Unit, game: DungeonGame): void {
    const level = isCreature(unit) ? levelOf(unit) : game.state.level;
    for (let left = this.figures.items; left > 0; left--)
      if (game.random.below(100) < this.figures.chance) leaveTreasure(game, unit.place, level, this.figures.finds);
  }
}
