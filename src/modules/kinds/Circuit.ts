import type { FromSchema } from 'json-schema-to-ts';
import type { Design } from '../../sim/design/Design';
import type { Phase } from '../../sim/design/Module';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { flatten, indented, MAX_LOGIC_LINES, type SourceLine } from '../logic/lines';
import { Program } from '../logic/Program';
import { SETS } from '../logic/sets';

const schema = {
  type: 'object',
  required: ['logic'],
  properties: {
    logic: {
      type: 'array',
      items: { type: ['string', 'object'] },
      maxItems: MAX_LOGIC_LINES,
      description: 'Its lines and blocks, run in order',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const circuit: ModuleKind<Figures> = {
  name: 'circuit',
  summary: 'Lines of logic with ports of their own, for reuse. It takes no slot.',
  schema,
  isLogic: true,
  logicLength: ({ logic }) => flatten(logic).reduce((sum, { text }) => sum + text.length, 0),
  explainName(name) {
    if (name === 'it') return '"it" stands for a member only inside a query, as in lowest(enemies, hp(it))';
    return SETS.has(name)
      ? `"${name}" is a set, which only a query takes, as in count(${name}) or nearest(${name})`
      : undefined;
  },
  takesNoSlot: true,
  create: (figures, wiring) => new Circuit(flatten(figures.logic), wiring),
};

/** A circuit, or one line or block of a unit's own. A design's circuits are one program, which the last of them runs. */
export class Circuit extends Module {
  override phase: Phase | undefined = undefined;
  readonly program: Program;

  constructor(
    readonly lines: readonly SourceLine[],
    wiring: Wiring,
  ) {
    super();
    this.program = wiring.shared(Program);
    this.program.add(lines, this, wiring);
  }

  /** Its lines, indented as they are written. */
  get source(): string[] {
    return this.lines.map(indented);
  }

  override adjust(_body: unknown, wiring: Wiring): void {
    if (this.program.runner !== this) return;
    this.phase = 'think';
    this.program.close(wiring);
  }

  override link(design: Design): void {
    if (this.program.runner === this) this.program.link(design);
  }

  override tick(unit: Unit, game: Game): number {
    return this.program.run(unit, game) ? game.ticks + 1 : NEVER;
  }
}

export const programOf = (design: Design): Program | undefined => design.modulesOf(Circuit)[0]?.program;
