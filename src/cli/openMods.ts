import { loadMods } from '../content/loadMods';
import type { Mods } from '../content/Mods';
import { headline } from '../content/Problem';
import { skirmish } from '../modes/skirmish/skirmish';

export interface ModOptions {
  readonly mod: readonly string[];
}

/** Loads the game for a command, naming on standard error any broken file that it can do without. */
export function openMods(options: ModOptions): Mods {
  const mods = loadMods(skirmish, options.mod);
  for (const problem of mods.vet()) console.error(`${headline(problem)} (left out)`);
  return mods;
}
