import type { Mods } from '../content/Mods';
import type { UnitDefinition } from '../sim/design/definitions';
import { isShipped } from './folders';

/** The designs that a player has written or added, and could build in a mode. */
export function ownDesigns({ files, library }: Mods, mode: string): UnitDefinition[] {
  const ids = new Set(
    files.filter(({ sort, path }) => sort === 'units' && !isShipped(path)).map(({ draft }) => draft?.id),
  );
  const designs = library.mode.name === mode ? library.units.allWorking() : [];
  return designs.map(({ definition }) => definition).filter(({ id, buildable }) => buildable && ids.has(id));
}
