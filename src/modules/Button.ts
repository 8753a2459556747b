import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../sim/design/Module';
import type { Output } from '../sim/design/Output';
import type { Wiring } from '../sim/design/Wiring';
import type { Unit } from '../sim/unit/Unit';

const schema = {
  type: 'object',
  required: ['key', 'label'],
  properties: {
    key: {
      type: 'string',
      pattern: '^[a-zA-Z]$',
      title: 'one letter from a to z',
      description: "Its key, which comes before the game's own while the unit is selected",
    },
    label: { type: 'string', minLength: 1, maxLength: 20, description: 'What the menu says' },
    writes: {
      enum: ['pulse', 'toggle', 'cursor'],
      default: 'pulse',
      description:
        'A pulse is 1 for one tick, a toggle is 1 until the next press, and cursor is the place where the cursor was',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const button: ModuleKind<Figures> = {
  name: 'button',
  summary: "Puts the author's own key in the menu. It takes no slot.",
  schema,
  takesNoSlot: true,
  options: ['key', 'label', 'writes'],
  ports: { out: { default: 'pressed', description: 'Written: see `writes`' } },
  create: (figures, wiring) => new Button(figures, wiring),
};

export class Button extends Module {
  override readonly phase = 'sense';
  override readonly abilities = ['button'];
  readonly key: string;
  readonly label: string;
  readonly writes: Figures['writes'];
  /** What the last press has left to be written. */
  private readonly pressed: number;
  private readonly out: Output;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    const type = figures.writes === 'cursor' ? 'target' : 'number';
    this.key = figures.key;
    this.label = figures.label;
    this.writes = figures.writes;
    this.pressed = wiring.state('pressed', type);
    this.out = wiring.output('out', type);
  }

  isOn(unit: Unit): boolean {
    return this.writes === 'toggle' && unit.get(this.pressed) !== 0;
  }

  press(unit: Unit, cursor: number, turnsOn: boolean): void {
    unit.set(this.pressed, this.writes === 'cursor' ? cursor : Number(turnsOn || this.writes === 'pulse'));
  }

  /** A place is written once, so that logic or an engine can clear it when it is done with it. */
  override tick(unit: Unit): void {
    const pressed = unit.get(this.pressed);
    if (pressed !== 0 || this.writes !== 'cursor') this.out.write(unit, pressed);
    if (this.writes !== 'toggle') unit.set(this.pressed, 0);
  }
}
