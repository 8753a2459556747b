import type { ModFile, Mods } from '../content/Mods';
import { isDesignSort } from '../content/modFiles';
import { skirmish } from '../modes/skirmish/skirmish';
import { playerFolder } from '../playerFolder';
import { filesToCheck } from '../storage/checkedAtBuild';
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

/** Loads the game for a command that runs matches, naming on standard error any broken file that it can do without. */
export function openMods(options: ModOptions): Mods {
  const mods = loadNamingFaults(options, filesToCheck);
  tuneCompiler();
  return mods;
}

/** Only the designs that `choose` picks are checked now. */
export function loadNamingFaults({ mod }: ModOptions, choose: (mods: Mods, designs: ModFile[]) => ModFile[]): Mods {
  const mods = loadMods(skirmish, playerFolder(), mod);
  mods.checkRequired();
  const designs = mods.files.filter(({ sort }) => isDesignSort(sort));
  for (const complaint of mods.complaints(choose(mods, designs))) console.error(`${complaint} (left out)`);
  return mods;
}
