import { Catalogue } from '../sim/design/Catalogue';
import type { Design } from '../sim/design/Design';
import type { Rules } from '../sim/Game';

/** With those of `others` whose ids are new to it, since a design that joined a match may launch, lay or make another. */
export function withDesigns(rules: Rules, others: readonly Design[]): Rules {
  const { mode, catalogue } = rules;
  const added = new Map(others.filter(({ id }) => !catalogue.find(id)).map((design) => [design.id, design]));
  if (added.size === 0) return rules;
  return { mode, catalogue: new Catalogue(mode, catalogue.modules, [...catalogue.designs, ...added.values()]) };
}
