import { Mods } from '../content/Mods';
import type { Mode } from '../sim/Mode';
import { playerFolder, shippedFolder } from './folders';

/** The shipped game, then the player's own folder, then each of `folders`. */
export function loadMods(mode: Mode, folders: readonly string[]): Mods {
  const mods = new Mods(mode);
  mods.addFolder(shippedFolder(), false);
  mods.addFolder(playerFolder(), false);
  for (const folder of folders) mods.addFolder(folder, true);
  return mods;
}
