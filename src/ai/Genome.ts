import { checkedDesign } from '../sim/design/assemble';
import { powerFor } from '../sim/design/Body';
import type { Design } from '../sim/design/Design';
import type { ModuleDefinition, UnitDefinition } from '../sim/design/definitions';
import type { AssemblyContext } from '../sim/design/Wiring';
import { clamp } from '../sim/measures';
import type { Random } from '../sim/Random';

const MOST = { hp: 9999, armor: 100, sight: 40 };

/** A design in the few figures that a search changes. */
export interface Genome {
  readonly modules: readonly string[];
  readonly hp: number;
  readonly armor: number;
  readonly sight: number;
  /** Of its square body, in cells. */
  readonly side: number;
}

/** Of its modules, it keeps those that are in the pool. */
export const genomeOf = (
  { definition: { parts, hp, armor, sight }, width, height }: Design,
  pool: readonly ModuleDefinition[],
): Genome => ({
  modules: parts.map(({ module }) => module.id).filter((id) => pool.some((module) => module.id === id)),
  hp,
  armor,
  sight,
  side: Math.max(width, height),
});

/** The same body, with a change or a few. It may not be legal. */
export function varied(genome: Genome, pool: readonly ModuleDefinition[], random: Random): Genome {
  const { modules, hp, armor, sight } = genome;
  const step = random.below(2) === 0 ? -1 : 1;
  const others = modules.toSpliced(random.below(modules.length), 1);
  const added = random.pick(pool).id;
  const changes: Partial<Genome>[] = [
    { hp: clamp(Math.round(hp * (step < 0 ? 0.8 : 1.25)), 10, MOST.hp) },
    { armor: clamp(armor + step, 0, MOST.armor) },
    { sight: clamp(sight + step, 1, MOST.sight) },
    { modules: others },
    { modules: [...others, added] },
    { modules: [...modules, added] },
    {
      modules: [...modules, random.pick(modules) ?? added],
      hp: Math.min(MOST.hp, Math.round(hp * 1.5)),
    },
  ];
  const changed = { ...genome, ...random.pick(changes) };
  return random.below(3) === 0 ? varied(changed, pool, random) : changed;
}

/** Undefined if it is not legal, or needs a module that is not in the pool. */
export function buildDesign(
  { modules, hp, armor, sight, side }: Genome,
  { id, name, glyph }: { id: string; name: string; glyph: string },
  pool: readonly ModuleDefinition[],
  context: AssemblyContext,
): Design | undefined {
  const parts = modules.flatMap((wanted) => pool.filter((module) => module.id === wanted));
  // Most that are not legal are told by their budgets, which spares assembling them.
  const power = parts.reduce((sum, module) => sum + module.power, powerFor(side * side));
  if (parts.length < modules.length || power < 0) return undefined;
  const definition: UnitDefinition = {
    id,
    name,
    description: parts.map((module) => module.name).join(', '),
    shape: Array(side).fill(side === 1 ? `${glyph} ` : glyph.repeat(2 * side)),
    hp,
    armor,
    sight,
    floor: false,
    opening: 0,
    buildable: true,
    parts: parts.map((module) => ({ module, wires: {} })),
  };
  const design = checkedDesign(definition, context);
  return typeof design === 'string' ? undefined : design;
}
