import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { MS_PER_TICK, toThousandths } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { seconds } from '../parts/fields';

const schema = {
  type: 'object',
  required: ['every'],
  properties: {
    every: { ...seconds('How long it runs before it rings'), minimum: 0.05 },
    repeats: {
      type: 'boolean',
      default: true,
      description: 'It rings for one tick and starts again; otherwise it rings until it is stopped',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const timer: ModuleKind<Figures> = {
  name: 'timer',
  summary: 'Rings after a time. It takes no slot.',
  schema,
  takesNoSlot: true,
  options: ['every', 'repeats'],
  ports: {
    run: { default: 1, description: '0 stops it and sets it back' },
    out: { default: 'rung', description: 'Written: 1 while it rings' },
  },
  create: (figures, wiring) => new Timer(figures, wiring),
};

class Timer extends Module {
  override readonly phase = 'sense';
  private readonly periodMs: number;
  private readonly repeats: boolean;
  private readonly run: number;
  private readonly elapsedMs: number;
  private readonly out: Output;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.periodMs = toThousandths(figures.every);
    this.repeats = figures.repeats;
    this.run = wiring.input('run', undefined);
    this.elapsedMs = wiring.state('elapsed');
    this.out = wiring.output('out', 'number');
  }

  override tick(unit: Unit, game: Game): void {
    const elapsed = game.isSet(unit, this.run) ? unit.get(this.elapsedMs) + MS_PER_TICK : 0;
    this.out.write(unit, elapsed >= this.periodMs ? 1 : 0);
    unit.set(this.elapsedMs, this.repeats ? elapsed % this.periodMs : Math.min(elapsed, this.periodMs));
  }
}
