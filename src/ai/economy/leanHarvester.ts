import { engine } from '../../modules/kinds/Engine';
import { harvester } from '../../modules/kinds/Harvester';
import { DesignSpace } from '../../search/DesignSpace';
import type { Gene } from '../../search/genome';
import { lowest } from '../../sim/support/lowest';
import type { Situation } from '../Situation';
import { harvestRate } from './rates';

const SIGHT = 5;

/** Adds a design that is its best harvester with all that does not dig or drive left out, since each ore saved soon earns another. */
export function designHarvester({ view, profile, simulator, controller, available }: Situation): void {
  if (!profile.hasLeanHarvester || view.ticks >= profile.ticksBetweenThoughts) return;
  const worker = lowest(available, (design) =>
    design.isMobile && design.can('harvest') ? design.cost / harvestRate(design) : Infinity,
  );
  if (!worker) return;
  const space = new DesignSpace(simulator.catalogue, { tier: view.economy.tier });
  const whole = space.genomeOf(worker.definition);
  const isNeeded = ({ use }: Gene) => [engine.name, harvester.name].includes(space.module(use).kind);
  const genome = {
    ...whole,
    modules: whole.modules.filter(isNeeded),
    sight: Math.min(SIGHT, whole.sight),
  };
  const design = space.build(genome);
  if (!design?.can('harvest') || design.cost >= worker.cost) return;
  controller.send({
    type: 'define',
    definition: space.definitionOf(genome, { id: 'digger', name: 'Digger', glyph: 'd' }),
  });
}
