import type { Mods } from '../content/Mods';
import { skirmish } from '../modes/skirmish/skirmish';
import { playerFolder } from '../playerFolder';
import { Workspace } from '../storage/Workspace';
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

/** Loads the game for a command, naming on standard error any broken file that it can do without. */
export function openMods(options: ModOptions): Mods {
  const { mods } = openWorkspace(options);
  for (const complaint of mods.complaints()) console.error(`${complaint} (left out)`);
  return mods;
}
