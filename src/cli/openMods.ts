import type { Mods } from '../content/Mods';
import { skirmish } from '../modes/skirmish/skirmish';
import { loadMods } from '../storage/loadMods';
import { tuneCompiler } from './tuneCompiler';

export interface ModOptions {
  readonly mod: readonly string[];
}

/** Loads the game for a command, naming on standard error any broken file that it can do without. */
export function openMods(options: ModOptions, complain: (line: string) => void = console.error): Mods {
  tuneCompiler();
  const mods = loadMods(skirmish, options.mod);
  mods.vet();
  for (const complaint of mods.complaints()) complain(`${complaint} (left out)`);
  return mods;
}
