import { builder } from '../../modules/kinds/Builder';
import { engine } from '../../modules/kinds/Engine';
import { generator } from '../../modules/kinds/Generator';
import { radio } from '../../modules/kinds/Radio';
import { repair } from '../../modules/kinds/Repair';
import { selfDestruct } from '../../modules/kinds/SelfDestruct';
import { sensor } from '../../modules/kinds/Sensor';
import { DesignSpace } from '../../search/DesignSpace';
import type { DesignGenome } from '../../search/genome';
import { Mutator } from '../../search/Mutator';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { UnitDefinition } from '../../sim/design/definitions';
import { GROUND } from '../../sim/map/Layer';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer } from '../appraisal';
import type { Situation } from '../Situation';
import { ableFighters } from './composition';
import type { DesignDraft } from './draft';

/** By tier. */
const DEAREST_GADGET = 20;
/** In cells a second: anything slower is always in the wrong place. */
const SLOWEST = 2.2;
/** A dearer unit leaves it with no army for too long. */
const DEAREST_PER_TIER = 250;
const NO_USE_IN_A_BOUT: readonly string[] = [engine, sensor, generator, builder, repair, radio, selfDestruct].map(
  ({ name }) => name,
);
/** An assembled design takes ten times the memory of its definition. */
const MOST_KEPT = { definitions: 2000, designs: 100 };

/**
 * One cheap module is often the whole answer to a foe. So it tries each on its best fighter and its cheapest, then what helped on the others, and
 * only then the mutations of `evolve`.
 */
export function nextVariant(situation: Situation, space: DesignSpace, draft: DesignDraft): DesignGenome {
  const { best, origin = best, step = 0 } = draft;
  const mutator = new Mutator(space, situation.random, space.stock);
  const gadgets = space.modules.filter(
    ({ cost, kind }) => cost > 0 && cost <= DEAREST_GADGET * space.limits.tier && !NO_USE_IN_A_BOUT.includes(kind),
  );
  draft.step = step + 1;
  const fighters = situation.of(ableFighters).filter((design) => design.can('attack') && canHitLayer(design, GROUND));
  const cheapest = lowest(fighters, ({ cost }) => cost);
  if (step < 2 * gadgets.length) {
    const bare = step % 2 === 1 && cheapest && space.genomeOf(cheapest.definition);
    const base = bare
      ? { ...bare, modules: bare.modules.filter((gene) => !space.circuitsOf(bare).includes(gene)) }
      : origin;
    return mutator.mended({ ...base, modules: [...base.modules, { use: gadgets[step >> 1].id }] });
  }

  const body = fighters.at(step - 2 * gadgets.length);
  const added = best.modules.filter(({ use }) => gadgets.some(({ id }) => id === use));
  if (!body || added.length === 0) return mutator.varied(best);
  const genome = space.genomeOf(body.definition);
  const lacking = added.filter(({ use }) => !genome.modules.some((own) => own.use === use));
  return mutator.mended({ ...genome, modules: [...genome.modules, ...lacking] });
}

const spaces = new WeakMap<Catalogue, DesignSpace[]>();

/** The designs that it may try at its tier. */
export function spaceOf({ simulator: { catalogue }, view }: Situation): DesignSpace {
  const { tier } = view.economy;
  const byTier = spaces.get(catalogue) ?? [];
  byTier[tier] ??= new DesignSpace(catalogue, { tier, maxCost: DEAREST_PER_TIER * tier, minSpeed: SLOWEST });
  spaces.set(catalogue, byTier);
  return byTier[tier];
}

interface Tried {
  /** Undefined for a genome that is unfit. */
  readonly definitions: Map<string, UnitDefinition | undefined>;
  readonly designs: Map<string, Design>;
}

const tried = new WeakMap<DesignSpace, Tried>();

/** The same genome gives the same definition, whose bouts the simulator then remembers. */
export function designOf(space: DesignSpace, genome: DesignGenome): Design | undefined {
  const { definitions, designs }: Tried = tried.get(space) ?? { definitions: new Map(), designs: new Map() };
  tried.set(space, { definitions, designs });
  const key = JSON.stringify(genome);
  if (definitions.has(key) && !definitions.get(key)) return undefined;
  const design = designs.get(key) ?? space.build(genome, definitions.get(key));
  if (definitions.size >= MOST_KEPT.definitions) definitions.clear();
  if (designs.size >= MOST_KEPT.designs) designs.clear();
  definitions.set(key, design?.definition);
  if (design) designs.set(key, design);
  return design;
}
