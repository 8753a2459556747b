import { MODES } from '../modes/modes';
import { digestsOf } from '../storage/checkedAtBuild';
import { shippedMods } from '../storage/shippedMods';
import { filesOf, problemsAmong } from './problemsAmong';

/** For the build: the digests of the shipped files, or none if `check` finds a problem in them. */
export function checkShipped(): string[] {
  const everyMods = MODES.map((mode) => shippedMods(mode));
  const digests = everyMods.flatMap(digestsOf);
  return problemsAmong(filesOf(everyMods), []).length === 0 ? digests : [];
}
