import { InputError } from '../support/InputError';
import { assemble, checkedDesign } from './assemble';
import type { Design } from './Design';
import type { ModuleDefinition, UnitDefinition } from './definitions';
import type { DesignRules } from './Module';
import type { AssemblyContext } from './Wiring';

/** The owner of a design that every player has. */
export const EVERYONE = 0;

/** Personal designs are numbered apart, so that having them changes no other design's number, nor any hash. */
const FIRST_PERSONAL = 1 << 20;

/** The designs and modules of a match. Cells and snapshots hold their numbers, which start at 1. */
export class Catalogue {
  /** Those that joined during the match, in order. */
  readonly joined: { readonly owner: number; readonly design: Design }[] = [];
  private readonly numbers = new Map<Design, number>();
  private readonly shared: Design[] = [];
  private readonly personal: Design[] = [];
  /** By player: the newest version of each id that they have. */
  private readonly byPlayer = new Map<number, Map<string, Design>>();
  /** Each lasts while a unit has it, so that a long game of changing kit does not pile them up. */
  private readonly derived = new Map<string, WeakRef<Design>>();
  private readonly unused = new FinalizationRegistry<string>(
    (key) => this.derived.get(key)?.deref() ?? this.derived.delete(key),
  );

  constructor(
    readonly rules: DesignRules,
    readonly modules: readonly ModuleDefinition[],
    /** Those that the match began with. */
    readonly designs: readonly Design[],
  ) {
    for (const design of designs) this.enrol(design);
  }

  /** A copy with more designs, which come last, and with nothing joined. */
  with(more: readonly Design[]): Catalogue {
    return new Catalogue(this.rules, this.modules, [...this.designs, ...more]);
  }

  /** A copy with nothing joined, for another match. */
  fresh(): Catalogue {
    return this.with([]);
  }

  /**
   * For its owner it takes the place of any design of the same id; units that exist stay as they are.
   * It may name those that join with it. Returns why not.
   */
  join(definition: UnitDefinition, owner: number, joiningIds: readonly string[] = []): string | undefined {
    const design = checkedDesign(definition, this.contextFor(owner, definition.id, joiningIds));
    if (typeof design === 'string') return design;
    this.joined.push({ owner, design });
    this.numbers.set(design, this.shared.push(design));
    this.byPlayer.clear();
    return undefined;
  }

  numberOf(design: Design | undefined): number {
    return (design && this.numbers.get(design.base ?? design)) ?? 0;
  }

  has(number: number): boolean {
    return number - 1 in this.shared || number - 1 - FIRST_PERSONAL in this.personal;
  }

  design(number: number): Design {
    const design = this.shared[number - 1] ?? this.personal[number - 1 - FIRST_PERSONAL];
    if (!design) throw new InputError(`The match is damaged: it has no design number ${number}`);
    return design;
  }

  find(id: string, player = EVERYONE): Design | undefined {
    return this.byIdFor(player).get(id);
  }

  /** The personal designs that the match began with are listed only for their owner, though a map or logic can name any. */
  designsOf(player: number, ownsPersonal: boolean): Design[] {
    return [...this.byIdFor(player).values()].filter(
      (design) => ownsPersonal || this.numberOf(design) < FIRST_PERSONAL,
    );
  }

  /** 0 for an id that is not in the match. */
  moduleNumberOf(moduleId: string): number {
    return this.modules.findIndex(({ id }) => id === moduleId) + 1;
  }

  contextFor(player: number, ownId: string, others: readonly string[] = []): AssemblyContext {
    return { rules: this.rules, designIds: new Set([...this.byIdFor(player).keys(), ownId, ...others]) };
  }

  /** A design with more modules fitted, or undefined if they cannot be wired in. */
  derive(base: Design, fitted: readonly { module: number; slot: number }[]): Design | undefined {
    if (fitted.length === 0) return base;
    const key = JSON.stringify([this.numberOf(base), fitted.map(({ module, slot }) => [module, slot])]);
    const known = this.derived.get(key)?.deref();
    if (known) return known;
    const added = fitted.map(({ module: number, slot }) => {
      const module = this.modules[number - 1];
      return { module, wires: {}, label: `${module.id}+${slot}` };
    });
    const definition = { ...base.definition, parts: [...base.definition.parts, ...added] };
    const designIds = new Set([...this.numbers.keys()].map(({ id }) => id));
    const { design, problems } = assemble(definition, { rules: this.rules, designIds }, { base });
    if (!problems.every((problem) => problem.isWarning)) return undefined;
    this.derived.set(key, new WeakRef(design));
    this.unused.register(design, key);
    return design;
  }

  protected enrol(design: Design): void {
    const { personal } = design.definition;
    this.numbers.set(design, personal ? FIRST_PERSONAL + this.personal.push(design) : this.shared.push(design));
  }

  private byIdFor(player: number): Map<string, Design> {
    let byId = this.byPlayer.get(player);
    if (!byId) {
      const own = this.joined.filter(({ owner }) => owner === player || owner === EVERYONE).map(({ design }) => design);
      byId = new Map([...this.designs, ...own].map((design) => [design.id, design]));
      this.byPlayer.set(player, byId);
    }
    return byId;
  }
}
