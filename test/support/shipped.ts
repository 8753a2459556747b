import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { loadMods } from '../../src/storage/Workspace';
import { NO_HOME } from './files';

export const shipped = loadMods(skirmish, NO_HOME, []);

export const skirmishMaps = shipped.mapIds
  .map((id) => shipped.map(id))
  .filter(({ starts, objectives }) => starts.length > 0 && !objectives);

export function playOut(map, seats, { seed = 1, minutes = 30, mods = shipped } = {}) {
  const match = new Match(mods.library.rules(), { map, seats, seed });
  while (!match.game.outcome && match.game.ticks < minutes * 1200) match.tick();
  return match.game;
}
