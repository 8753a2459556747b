import { chartedIds, isTutorial } from '../../storage/Campaign';
import { NO_PROGRESS, Progress, recordIn } from '../../storage/Progress';
import { keyOfPuzzle } from '../../storage/puzzles/PuzzleBook';
import { quietly } from '../../storage/quietly';
import type { Workspace } from '../../storage/Workspace';

/** By the main menu's labels. Nothing is shown before a first win, or if the progress cannot be read, which the lists then say. */
export function progressTallies({ mods, home }: Workspace): Partial<Record<string, string>> {
  const { missions, puzzles } = quietly(() => new Progress(home).read()) ?? NO_PROGRESS;
  const solved = puzzles.filter(({ best }) => best);
  if (missions.length + solved.length === 0) return {};
  const tally = (ids: readonly string[], records: readonly { id: string }[] = missions) => {
    const { length } = ids.filter((id) => recordIn(records, id));
    return length === ids.length ? '✓' : `${length}/${ids.length}`;
  };
  return {
    Tutorial: tally(mods.missionIds.filter(isTutorial)),
    Campaign: tally(chartedIds(mods)),
    Puzzles: tally(
      mods.idsOf('puzzles').map((id) => keyOfPuzzle(mods.fileOf('puzzles', id))),
      solved,
    ),
  };
}
