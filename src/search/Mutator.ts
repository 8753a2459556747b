import type { ModuleDefinition, Wire } from '../sim/design/definitions';
import { clamp } from '../sim/measures';
import type { Random } from '../sim/Random';
import type { DesignSpace } from './DesignSpace';
import type { DesignGenome, Gene } from './genome';

const MOST = { hp: 9999, armor: 100, sight: 40, side: 4, trigger: 12 };
/** What a port other than a circuit's is tried on. */
const WIRES = ['enemy', 'target', 'goal', 1];

type Change = (genome: DesignGenome) => Partial<DesignGenome>;

/** Makes random changes to genomes. What comes out may not be legal. */
export class Mutator {
  constructor(
    private readonly space: DesignSpace,
    private readonly random: Random,
    /** Those whose modules and bodies may be borrowed. */
    private readonly donors: readonly DesignGenome[],
  ) {}

  /** One change, or a few. */
  varied(genome: DesignGenome): DesignGenome {
    let changed = genome;
    do changed = { ...changed, ...this.random.pick(this.changes)(changed) };
    while (this.random.below(5) < 2);
    return this.mended(changed);
  }

  /** Brings it within its slots and power if one step can, with the module that the limits ask for. */
  mended(genome: DesignGenome): DesignGenome {
    const { space, random } = this;
    const { needs, isPlain } = space.limits;
    let { modules } = genome;
    if (needs && !modules.some(({ use }) => use === needs))
      modules = [...this.withoutKindOf(modules, needs), { use: needs }];
    const lack = -space.sparePower({ ...genome, modules });
    const suppliers = space.modules.filter(({ power }) => power >= lack);
    if (lack > 0 && suppliers.length > 0) modules = [...modules, { use: random.pick(suppliers).id }];
    let mended = { ...genome, modules };
    if (space.spareSlots(mended) < 0)
      mended = { ...mended, ...(random.below(3) === 0 ? this.resized(mended, 1) : { modules: this.lessOne(modules) }) };

    const ports = isPlain ? [] : mended.modules.flatMap(({ use }) => this.neededPorts(use));
    // A port with no trigger may yet be worked by a circuit.
    const triggers = ports
      .filter((port) => port in genome.triggers || random.below(4) > 0)
      .map((port) => [port, genome.triggers[port] ?? random.between(1, 6)]);
    const place = ({ use }: Gene) => Number(space.kindOf(space.module(use)).isLogic ?? false);
    return {
      ...mended,
      modules: mended.modules.toSorted((a, b) => place(a) - place(b)),
      triggers: Object.fromEntries(triggers),
    };
  }

  private readonly changes: readonly Change[] = [
    ({ hp }) => ({ hp: this.scaled(hp, 1, MOST.hp) }),
    ({ hp }) => ({ hp: this.scaled(this.scaled(hp, 1, MOST.hp), 1, MOST.hp) }),
    ({ armor }) => ({ armor: this.scaled(armor, 0, MOST.armor) }),
    // Armour counts by steps, as it passes each gun's damage, and is paid for on every hit point.
    ({ hp, armor: old }) => {
      const armor = this.random.below(2 + this.random.below(50));
      return { armor, hp: clamp(Math.round((hp * (5 + old)) / (5 + armor)), 1, MOST.hp) };
    },
    ({ sight }) => ({ sight: this.scaled(sight, 1, MOST.sight) }),
    ({ modules }) => ({ modules: this.lessOne(modules) }),
    ({ modules }) => ({ modules: [...modules, this.anyOf(this.space.modules)] }),
    ({ modules }) => ({ modules: [...this.lessOne(modules), this.anyOf(this.space.modules)] }),
    (genome) => this.swapped(genome),
    (genome) => this.swapped(genome),
    ({ modules }) => ({ modules: modules.length > 0 ? [...modules, this.random.pick(modules)] : modules }),
    ({ modules }) => {
      const circuits = this.space.modules.filter((module) => this.space.kindOf(module).isLogic);
      return { modules: [...modules, this.anyOf(circuits.length > 0 ? circuits : this.space.modules)] };
    },
    (genome) => this.tuned(genome),
    (genome) => this.crossed(genome),
    (genome) => (this.random.below(2) === 0 ? this.resized(genome, this.random.pick([-1, 1])) : this.tuned(genome)),
  ];

  /** By up to a half, and at least by one. */
  private scaled(value: number, least: number, most: number): number {
    const factor = 1 + this.random.between(5, 50) / 100;
    const other =
      this.random.below(2) === 0 ? Math.max(value + 1, value * factor) : Math.min(value - 1, value / factor);
    return clamp(Math.round(other), least, most);
  }

  private anyOf(modules: readonly ModuleDefinition[]): Gene {
    return { use: this.random.pick(modules).id };
  }

  private lessOne(genes: readonly Gene[]): Gene[] {
    return genes.toSpliced(this.random.below(genes.length), 1);
  }

  private withoutKindOf(genes: readonly Gene[], id: string): readonly Gene[] {
    const others = genes.filter(({ use }) => this.space.module(use).kind !== this.space.module(id).kind);
    return this.random.below(3) === 0 ? genes : others;
  }

  private neededPorts(id: string): readonly string[] {
    const module = this.space.module(id);
    return this.space.kindOf(module).needsOneOf?.(module.figures).slice(0, 1) ?? [];
  }

  /** One module, or every copy of it, gives way to another of its kind. */
  private swapped({ modules }: DesignGenome): Partial<DesignGenome> {
    const old = this.random.pick(modules);
    if (!old) return {};
    const { kind } = this.space.module(old.use);
    const gene = this.anyOf(this.space.modules.filter((module) => module.kind === kind));
    if (this.random.below(2) === 0) return { modules: modules.with(modules.indexOf(old), gene) };
    return { modules: modules.map((other) => (other.use === old.use ? gene : other)) };
  }

  /** Changes a trigger, a port or an option. */
  private tuned({ modules, triggers }: DesignGenome): Partial<DesignGenome> {
    const { space, random } = this;
    const tunings = Object.entries(triggers).map(
      ([port, cells]): Partial<DesignGenome> => ({
        triggers: { ...triggers, [port]: this.scaled(cells, 1, MOST.trigger) },
      }),
    );
    for (const [index, gene] of modules.entries()) {
      const module = space.module(gene.use);
      const { options = [], ports = {}, schema } = space.kindOf(module);
      const choose = (name: string, value: Wire) =>
        tunings.push({ modules: modules.with(index, { ...gene, [name]: value }) });
      for (const name of options) {
        const values = (schema.properties[name] as { enum?: readonly Wire[] }).enum;
        if (values) choose(name, random.pick(values));
      }
      if (space.limits.isPlain) continue;
      for (const [name, wire] of Object.entries({ ...module.ports, ...gene }))
        if (typeof wire === 'number') choose(name, this.scaled(wire, 0, 1000));
      if (Object.keys(ports).length > 0 && random.below(4) === 0)
        choose(random.pick(Object.keys(ports)), random.pick(WIRES));
    }
    return random.pick(tunings) ?? {};
  }

  /** Takes another's body, or some of its modules, since those may only work together. */
  private crossed({ modules }: DesignGenome): Partial<DesignGenome> {
    const { random } = this;
    const donor = random.pick(this.donors);
    if (!donor) return {};
    if (random.below(4) === 0) return { hp: donor.hp, armor: donor.armor, sight: donor.sight };
    const taken = donor.modules.filter(() => random.below(2) === 0);
    return { modules: [...taken.reduce((kept, { use }) => this.withoutKindOf(kept, use), modules), ...taken] };
  }

  /** Through 1x1, 2x1, 2x2, 3x2 and so on. */
  private resized({ width, height }: DesignGenome, step: number): Partial<DesignGenome> {
    const sum = clamp(width + height + step, 2, 2 * MOST.side);
    return { width: Math.ceil(sum / 2), height: Math.floor(sum / 2) };
  }
}
