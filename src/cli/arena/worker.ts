import { workerData } from 'piscina';
import { skirmish } from '../../modes/skirmish/skirmish';
import { playerFolder } from '../../playerFolder';
import { loadMods } from '../../storage/Workspace';
import { checksumOf, play, type Tournament } from './Tournament';

const { folders, tournament } = workerData as { folders: string[]; tournament: Tournament };
const mods = loadMods(skirmish, playerFolder(), folders);
// Files that are given by path bring their mods, which must be there from the first game.
checksumOf(mods, tournament);

export default (game: number) => play(mods, tournament, game);
