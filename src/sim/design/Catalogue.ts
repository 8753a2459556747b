import { assemble } from './assemble';
import type { Design } from './Design';
import type { ModuleDefinition } from './definitions';
import type { ModuleKind } from './Module';

/** The designs and modules of a match. Cells and snapshots hold their numbers, which start at 1. */
export class Catalogue {
  private readonly designNumbers: Map<string, number>;
  private readonly derived = new Map<string, Design | undefined>();

  constructor(
    private readonly kinds: readonly ModuleKind[],
    readonly modules: readonly ModuleDefinition[],
    readonly designs: readonly Design[],
  ) {
    this.designNumbers = new Map(designs.map((design, index) => [design.id, index + 1]));
  }

  /** 0 for an id that is not in the match. */
  numberOf(designId: string): number {
    return this.designNumbers.get(designId) ?? 0;
  }

  design(number: number): Design {
    return this.designs[number - 1];
  }

  find(designId: string): Design | undefined {
    return this.designs[this.numberOf(designId) - 1];
  }

  moduleNumberOf(moduleId: string): number {
    return this.modules.findIndex(({ id }) => id === moduleId) + 1;
  }

  /** A design with more modules fitted, or undefined if they cannot be wired in. */
  derive(base: Design, fitted: readonly { module: number; slot: number }[]): Design | undefined {
    if (fitted.length === 0) return base;
    const key = JSON.stringify([base.id, fitted.map(({ module, slot }) => [module, slot])]);
    if (!this.derived.has(key)) {
      const added = fitted.map(({ module: number, slot }) => {
        const module = this.modules[number - 1];
        return { module, wires: {}, label: `${module.id}+${slot}` };
      });
      const definition = { ...base.definition, parts: [...base.definition.parts, ...added] };
      const context = { kinds: this.kinds, designIds: new Set(this.designNumbers.keys()) };
      const { design, problems } = assemble(definition, context, base);
      this.derived.set(key, problems.every((problem) => problem.isWarning) ? design : undefined);
    }
    return this.derived.get(key);
  }
}
