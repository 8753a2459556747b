import type { Design } from '../../sim/design/Design';
import type { Part } from '../../sim/design/definitions';
import { lowest } from '../../sim/support/lowest';
import type { Situation } from '../Situation';
import { ableFighters, ratingOf } from './composition';
import { MOST_INVENTIONS, WORTHWHILE } from './invention';

const copyId = ({ view }: Situation, design: Design) => `copy-${view.catalogue.numberOf(design)}`;

/** The enemy's own designs of which it has destroyed one, and that it has the modules for. */
export function copiable(situation: Situation): Design[] {
  const { view, plans, profile, designs } = situation;
  if (profile.drafts === 0) return [];
  const isStock = ({ module }: Part) => !module.personal || module.cost === 0;
  return plans.wrecked
    .slice(-8)
    .map((number) => view.catalogue.design(number))
    .filter(
      (design) =>
        design.definition.buildable &&
        design.tier <= view.economy.tier &&
        design.definition.parts.every(isStock) &&
        !designs.some((own) => own === design || own.id === copyId(situation, design)),
    );
}

/** Takes up one that would do better against the enemy than anything that it has. Its owner is told. */
export function copyDesign(situation: Situation): boolean {
  const { plans, controller } = situation;
  const best = lowest(situation.of(copiable), (design) => -ratingOf(situation, design));
  if (!best || plans.inventions >= MOST_INVENTIONS) return false;
  const rating = ratingOf(situation, best);
  if (situation.of(ableFighters).some((own) => WORTHWHILE * ratingOf(situation, own) > rating)) return false;
  const { personal: _, ...definition } = best.definition;
  plans.inventions++;
  controller.send({ type: 'define', definition: { ...definition, id: copyId(situation, best), opening: 0 } });
  return true;
}
