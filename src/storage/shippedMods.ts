import { Mods } from '../content/Mods';
import type { Game } from '../sim/Game';
import type { Mode } from '../sim/Mode';
import { shippedFolder } from './folders';

/** The game as it is shipped, with nothing of the player's, and then `folders`. */
export function shippedMods<Of extends Game>(mode: Mode<Of>, folders: readonly string[] = []): Mods<Of> {
  const mods = new Mods(mode);
  for (const folder of [shippedFolder(), ...folders]) mods.addFolder(folder, false);
  return mods;
}
