import { chartedIds, isTutorial } from '../../storage/Campaign';
import { quietly } from '../../storage/leftovers';
import { NO_PROGRESS, Progress, recordIn } from '../../storage/Progress';
import type { Workspace } from '../../storage/Workspace';

/** By the main menu's labels. Nothing is shown before a first win, or if the progress cannot be read, which the lists then say. */
export function progressTallies({ mods, home }: Workspace): Partial<Record<string, string>> {
  const { missions } = quietly(() => new Progress(home).read()) ?? NO_PROGRESS;
  if (missions.length === 0) return {};
  const tally = (ids: readonly string[]) => {
    const { length } = ids.filter((id) => recordIn(missions, id));
    return length === ids.length ? '✓' : `${length}/${ids.length}`;
  };
  return { Tutorial: tally(mods.missionIds.filter(isTutorial)), Campaign: tally(chartedIds(mods)) };
}
