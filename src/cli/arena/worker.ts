import { parentPort, workerData } from 'node:worker_threads';
import { skirmish } from '../../modes/skirmish/skirmish';
import { loadMods } from '../../storage/Workspace';
import { checksumOf, play, type Tournament } from './Tournament';

const { folders, tournament } = workerData as { folders: string[]; tournament: Tournament };
const mods = loadMods(skirmish, folders);
// Files that are given by path bring their mods, which must be there from the first game.
checksumOf(mods, tournament);
parentPort?.on('message', async (game: number) => parentPort?.postMessage(await play(mods, tournament, game)));
