import { playerFolder } from '../playerFolder';
import { isTutorial } from '../storage/Campaign';
import { Progress, recordIn } from '../storage/Progress';
import { PuzzleBook } from '../storage/puzzles/PuzzleBook';
import { type ModOptions, openMods } from './openMods';
import { type JsonOption, printOutput } from './printOutput';

export function missions(options: ModOptions & JsonOption): void {
  const mods = openMods(options);
  const progress = new Progress(playerFolder()).read();
  const list = mods.missionIds.map((id) => ({
    id,
    kind: isTutorial(id) ? 'tutorial' : 'mission',
    done: recordIn(progress.missions, id) !== undefined,
  }));
  for (const { draft, key } of new PuzzleBook(mods).entries())
    list.push({ id: draft.id, kind: 'puzzle', done: recordIn(progress.puzzles, key)?.best !== undefined });
  const lines = list.map(({ id, kind, done }) => `${done ? 'done' : '    '}  ${kind.padEnd(8)}  ${id}`);
  printOutput(options, list, lines);
}
