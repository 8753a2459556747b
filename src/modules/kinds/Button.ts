import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { PLACE_FIELD } from '../../sim/orders/Command';
import { type MenuEntry, orderKind } from '../../sim/orders/OrderKind';
import { plainText } from '../../sim/support/schema';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';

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

const buttonsAmong = (units: readonly Unit[]) =>
  units.flatMap((unit) => unit.design.modulesOf(Button).map((own) => ({ unit, own })));

const press = orderKind({
  type: 'press',
  fields: { key: plainText(20), at: PLACE_FIELD },
  isFor: (design) => design.can('button'),
  give(game, units, { key, at }) {
    const buttons = buttonsAmong(units).filter(({ own }) => own.key === key);
    // A mixed selection is first brought into line, so that one press never turns half on and half off.
    const turnsOn = buttons.some(({ unit, own }) => own.writes === 'toggle' && !own.isOn(unit));
    for (const { unit, own } of buttons) own.press(unit, game.map.place(...at), turnsOn);
    return buttons.length > 0 ? undefined : 'Nothing selected has that button';
  },
  keys: { button: { keys: [], does: "the selection's first button" } },
  menu(units) {
    const entries = new Map<string, MenuEntry>();
    for (const { unit, own } of buttonsAmong(units)) {
      const { key, writes } = own;
      const label = own.label + (writes === 'toggle' ? `: ${own.isOn(unit) ? 'on' : 'off'}` : '');
      if (!entries.has(key))
        entries.set(key, { key, action: entries.size === 0 ? 'button' : undefined, rank: 1, label, fields: { key } });
    }
    return [...entries.values()];
  },
});

export const button = {
  name: 'button',
  summary: "Puts the author's own key in the menu. It takes no slot.",
  schema,
  takesNoSlot: true,
  options: ['key', 'label', 'writes'],
  ports: { out: { default: 'pressed', description: 'Written: see `writes`' } },
  orders: [press],
  create: (figures, wiring) => new Button(figures, wiring),
} satisfies ModuleKind<Figures>;

export class Button extends Module {
  override readonly phase = 'sense';
  override readonly abilities = ['button'] as const;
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
  override tick(unit: Unit, game: Game): number {
    const pressed = unit.get(this.pressed);
    if (pressed !== 0 || this.writes !== 'cursor') this.out.write(unit, pressed);
    if (this.writes !== 'toggle') unit.set(this.pressed, 0);
    return pressed === 0 ? NEVER : game.ticks + 1;
  }
}
