import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { toTicks } from '../../sim/measures';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf } from '../economy/Account';
import { seconds, tier } from '../parts/fields';

const schema = {
  type: 'object',
  required: ['unlocks'],
  properties: {
    unlocks: tier('The tier that its player may build once the research is done'),
    research: { ...seconds('How long the research takes'), default: 30 },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const lab: ModuleKind<Figures> = {
  name: 'lab',
  summary: 'Researches a tier, which then stays unlocked.',
  schema,
  create: (figures, wiring) => new Lab(figures, wiring),
};

export class Lab extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['research'] as const;
  readonly unlocks: number;
  private readonly ticks: number;
  private readonly progress: number;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.unlocks = figures.unlocks;
    this.ticks = toTicks(figures.research);
    this.progress = wiring.state('progress');
  }

  override tick(unit: Unit, game: Game): number {
    const player = accountOf(game, unit.player);
    if (player.tier >= this.unlocks) return NEVER;
    unit.set(this.progress, unit.get(this.progress) + 1);
    if (unit.get(this.progress) < this.ticks) return game.ticks + 1;
    player.tier = this.unlocks;
    game.notify(unit, `tier ${this.unlocks} is unlocked`);
    return NEVER;
  }

  override describe(unit: Unit, game: Game): string {
    if (accountOf(game, unit.player).tier >= this.unlocks) return `tier ${this.unlocks} is unlocked`;
    return `researching tier ${this.unlocks}, ${Math.floor((100 * unit.get(this.progress)) / this.ticks)}%`;
  }
}
