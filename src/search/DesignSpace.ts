import { circuit } from '../modules/kinds/Circuit';
import { assemble, overBudget } from '../sim/design/assemble';
import { powerFor, slotsFor } from '../sim/design/Body';
import { type Catalogue, EVERYONE } from '../sim/design/Catalogue';
import type { Design } from '../sim/design/Design';
import type { ModuleDefinition, Part, UnitDefinition } from '../sim/design/definitions';
import type { ModuleKind } from '../sim/design/Module';
import type { AssemblyContext } from '../sim/design/Wiring';
import { lowest } from '../sim/support/lowest';
import { type DesignGenome, type Gene, type Label, shapeOf, triggerLines } from './genome';

const MOST_CIRCUITS = 3;
/** No design is dearer than a duel's whole army. */
const DEAREST = 1500;
const UNNAMED: Label = { id: 'candidate', name: 'Candidate', glyph: '?' };

/** Which designs a search may try. */
export interface DesignLimits {
  readonly tier: number;
  /** No circuit, line of logic or wiring. */
  readonly isPlain?: boolean;
  /** The id of a module that each must have. */
  readonly needs?: string;
  /** The modules and designs of the player's own folder count too. */
  readonly usesPersonal?: boolean;
  /** The ids of modules that it may not have. */
  readonly barred?: readonly string[];
  readonly maxCost?: number;
  /** In cells a second. */
  readonly minSpeed?: number;
}

/** The mobile designs that can be made of a catalogue's modules. It knows no module or kind by name. */
export class DesignSpace {
  readonly modules: readonly ModuleDefinition[];
  /** The catalogue's own mobile designs, as far as the limits allow them. */
  readonly stock: readonly DesignGenome[];
  private readonly byId: ReadonlyMap<string, ModuleDefinition>;
  private readonly context: AssemblyContext;

  constructor(
    private readonly catalogue: Catalogue,
    readonly limits: DesignLimits,
  ) {
    const { tier, isPlain, usesPersonal, barred = [] } = limits;
    this.modules = catalogue.modules.filter(
      (module) =>
        module.tier <= tier &&
        !barred.includes(module.id) &&
        (usesPersonal || !module.personal) &&
        !(isPlain && this.kindOf(module).isLogic),
    );
    this.byId = new Map(this.modules.map((module) => [module.id, module]));
    this.context = catalogue.contextFor(EVERYONE, UNNAMED.id);
    this.stock = catalogue.designs
      .filter(({ isMobile, definition }) => isMobile && definition.buildable && (usesPersonal || !definition.personal))
      .map(({ definition }) => this.genomeOf(definition));
  }

  module(id: string): ModuleDefinition {
    return this.byId.get(id) as ModuleDefinition;
  }

  kindOf({ kind }: ModuleDefinition): ModuleKind {
    return this.catalogue.rules.kinds.find(({ name }) => name === kind) as ModuleKind;
  }

  /** Without its own lines of logic, and the modules that are past the limits. */
  genomeOf({ parts, hp, armor, sight, shape }: UnitDefinition): DesignGenome {
    const modules = parts.flatMap(({ module, wires, inline }): Gene[] => {
      const stock = inline ? undefined : this.byId.get(module.id);
      if (!stock) return [];
      const options = (this.kindOf(stock).options ?? [])
        .filter((name) => module.figures[name] !== stock.figures[name])
        .map((name) => [name, module.figures[name]]);
      return [{ use: module.id, ...Object.fromEntries(options), ...(this.limits.isPlain ? {} : wires) }];
    });
    return { modules, triggers: {}, hp, armor, sight, width: [...shape[0]].length / 2, height: shape.length };
  }

  /** The genome must be of this space's modules. */
  definitionOf(genome: DesignGenome, { id, name, glyph } = UNNAMED): UnitDefinition {
    const parts = genome.modules.map(({ use, ...choices }): Part => {
      const module = this.module(use);
      const chosen = (areOptions: boolean) =>
        Object.fromEntries(
          Object.entries(choices).filter(([name]) => (this.kindOf(module).options ?? []).includes(name) === areOptions),
        );
      return { module: { ...module, figures: { ...module.figures, ...chosen(true) } }, wires: chosen(false) };
    });
    const { hp, armor, sight } = genome;
    return {
      id,
      name,
      description: [...new Set(parts.map(({ module }) => module.name))].join(', '),
      shape: shapeOf(genome, glyph),
      hp,
      armor,
      sight,
      floor: false,
      opening: 0,
      buildable: true,
      parts: [...parts, ...triggerLines(genome).map(inlinePart)],
    };
  }

  /** Undefined if it is past the limits, or `check` would have anything to say of it. */
  build(genome: DesignGenome, definition?: UnitDefinition): Design | undefined {
    const { needs, isPlain, maxCost = DEAREST, minSpeed = 0 } = this.limits;
    const ids = genome.modules.map(({ use }) => use);
    if (!ids.every((id) => this.byId.has(id)) || (needs && !ids.includes(needs))) return undefined;
    const circuits = this.circuitsOf(genome).map(({ use }) => use);
    if (new Set(circuits).size < circuits.length || circuits.length > MOST_CIRCUITS) return undefined;
    if (this.sparePower(genome) < 0 || this.spareSlots(genome) < 0) return undefined;
    const { design, problems } = assemble(definition ?? this.definitionOf(genome), this.context);
    const isFit = design.isMobile && design.cost <= maxCost && design.speed >= 1000 * minSpeed;
    if (!isFit || problems.length > 0 || overBudget(design).length > 0) return undefined;
    return isPlain && hasLogic(design) ? undefined : design;
  }

  circuitsOf({ modules }: DesignGenome): Gene[] {
    return modules.filter(({ use }) => this.kindOf(this.module(use)).isLogic);
  }

  sparePower({ modules, width, height }: DesignGenome): number {
    return modules.reduce((sum, { use }) => sum + this.module(use).power, powerFor(width * height));
  }

  spareSlots({ modules, width, height }: DesignGenome): number {
    return slotsFor(width * height) - modules.filter(({ use }) => !this.kindOf(this.module(use)).takesNoSlot).length;
  }
}

export const hasLogic = ({ parts }: Design): boolean =>
  parts.some(({ kind, wiring }) => kind.isLogic || Object.keys(wiring.part.wires).length > 0);

const inlinePart = (line: string): Part => ({
  module: {
    ...{ id: 'logic', name: 'logic', description: '', kind: circuit.name, cost: 0, mass: 0, power: 0, tier: 1 },
    ports: {},
    figures: { logic: [line] },
  },
  wires: {},
  inline: true,
});

/** Designs of one niche are alike: in how they move, in what most of their ore buys, in armour and in having logic. */
export function nicheOf(design: Design): string {
  const modules = design.definition.parts.map(({ module }) => module);
  const main = lowest(modules, ({ id, cost }) => -cost * modules.filter((other) => other.id === id).length);
  const armour = [2, 7, 16].filter((least) => design.armor >= least).length;
  return [design.drive, main?.id, armour, Number(hasLogic(design))].join(' ');
}
