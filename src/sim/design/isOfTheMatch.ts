import type { Catalogue } from './Catalogue';
import type { ModuleDefinition, Part } from './definitions';
import type { ModuleKind } from './Module';

export const isPureLogic = ({ cost, mass, power }: ModuleDefinition, { isLogic = false }: ModuleKind): boolean =>
  isLogic && cost >= 0 && mass >= 0 && power <= 0;

/** Logic is a design's own, but its other parts must be the match's, so that it is fair. */
export function isOfTheMatch({ module }: Part, catalogue: Catalogue): boolean {
  const kind = catalogue.rules.kinds.find(({ name }) => name === module.kind);
  if (kind && isPureLogic(module, kind)) return true;
  const known = catalogue.modules.find(({ id }) => id === module.id);
  const fixed = ({ kind: name, cost, mass, power, tier, figures }: Part['module']) =>
    JSON.stringify([
      name,
      cost,
      mass,
      power,
      tier,
      Object.entries(figures)
        .filter(([field]) => !kind?.options?.includes(field))
        .sort(),
    ]);
  return known !== undefined && fixed(known) === fixed(module);
}
