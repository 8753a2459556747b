import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import { Checker } from '../logic/Checker';
import { compileLine, type RunLine } from '../logic/compile';
import { namesIn, parseLine } from '../logic/parse';
import { type Line, LogicError } from '../logic/syntax';

export const MAX_LOGIC_LINES = 256;

const schema = {
  type: 'object',
  required: ['logic'],
  properties: {
    logic: {
      type: 'array',
      items: { type: 'string' },
      maxItems: MAX_LOGIC_LINES,
      description: 'Its lines, run in order',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const circuit: ModuleKind<Figures> = {
  name: 'circuit',
  summary: 'Lines of logic with ports of their own, for reuse. It takes no slot.',
  schema,
  isLogic: true,
  logicLength: ({ logic }) => logic.reduce((sum, line) => sum + line.length, 0),
  takesNoSlot: true,
  create: (figures, wiring) => new Circuit(figures.logic, wiring),
};

export class Circuit extends Module {
  override readonly phase = 'think';
  /** `wasTrue` is the cell in which an `if` remembers its condition. */
  private readonly lines: { line: Line; index: number; wasTrue: number }[] = [];
  private compiled: RunLine[] = [];

  constructor(
    readonly source: readonly string[],
    private readonly wiring: Wiring,
  ) {
    super();
    source.forEach((text, index) => {
      try {
        const line = parseLine(text);
        new Checker(wiring, index).check(line);
        this.lines.push({ line, index, wasTrue: line.when === 'if' ? wiring.state(`line${index + 1}`) : 0 });
      } catch (error) {
        if (!(error instanceof LogicError)) throw error;
        wiring.excuse(namesIn(text));
        wiring.report(error.message, { line: index, offset: error.offset });
      }
    });
  }

  /** Not before now is every cell's type known, and a target is read differently from a number. */
  override link(): void {
    this.compiled = this.lines.map(({ line, index, wasTrue }) => compileLine(line, index, wasTrue, this.wiring));
  }

  override tick(unit: Unit, game: Game): void {
    const { compiled } = this;
    const probe = game.probe?.unit === unit ? game.probe : undefined;
    for (let i = 0; i < compiled.length; i++) if (compiled[i](unit, game)) probe?.note(this, i, game.ticks);
  }
}
