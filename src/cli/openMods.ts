import type { Mods } from '../content/Mods';
import { skirmish } from '../modes/skirmish/skirmish';
import { playerFolder } from '../playerFolder';
import { isShipped } from '../storage/folders';
import { loadMods, Workspace } from '../storage/Workspace';
import { tuneCompiler } from './tuneCompiler';

export interface ModOptions {
  readonly mod: readonly string[];
}

/** Throws if a mod that was asked for is broken. */
export function openWorkspace(options: ModOptions): Workspace {
  tuneCompiler();
  const workspace = new Workspace(skirmish, playerFolder(), options.mod);
  workspace.mods.checkRequired();
  return workspace;
}

/**
 * Loads the game for a command, naming on standard error any broken file that it can do without. One that needs
 * only a file or two has no shipped file checked that it does not use.
 */
export function openMods({ mod }: ModOptions, needsAll = true): Mods {
  const mods = loadMods(skirmish, playerFolder(), mod);
  tuneCompiler();
  mods.checkRequired();
  for (const complaint of mods.complaints(mods.files.filter(({ path }) => needsAll || !isShipped(path))))
    console.error(`${complaint} (left out)`);
  return mods;
}
