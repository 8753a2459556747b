import { Mods } from '../content/Mods';
import { MODES } from '../modes/modes';
import { shippedFolder } from '../storage/folders';
import { digestsOf } from '../storage/soundFiles';
import { filesOf, problemsAmong } from './problemsAmong';

/** For the build: the digests of the shipped files, or none if `check` finds a problem in them. */
export function checkShipped(): string[] {
  const everyMods = MODES.map((mode) => new Mods(mode));
  for (const mods of everyMods) mods.addFolder(shippedFolder(), false);
  const digests = everyMods.flatMap(digestsOf);
  return problemsAmong(filesOf(everyMods), []).length === 0 ? digests : [];
}
