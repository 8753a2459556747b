import type { Design } from '../sim/design/Design';
import { readMatch } from '../storage/matches/matchFile';
import { matchesIn } from '../storage/matches/matchFolders';
import { lastOf, matchAt } from '../storage/matches/Recording';
import { quietly } from '../storage/quietly';

/** Other modes' matches, and those that were only watched, are passed over, but not without end. */
const MOST_OPENED = 5;

/** The enemy designs that the player saw in their latest match of a mode. A file that will not open has none. */
export function lastSeenDesigns(home: string, mode: string): Design[] {
  const stored = (['autosaves', 'replays'] as const).flatMap((folder) => quietly(() => matchesIn(home, folder)) ?? []);
  for (const { path } of stored.sort((a, b) => Number(b.savedAt) - Number(a.savedAt)).slice(0, MOST_OPENED)) {
    const seen = quietly(() => {
      const recording = readMatch(path);
      if (recording.mode !== mode || !recording.setup.seats.includes('human')) return undefined;
      const match = matchAt(recording, lastOf(recording), { isCopy: true });
      const [player] = match.humans;
      return match
        .viewFor(player)
        .ledger.seenDesigns()
        .filter((owned) => owned.player !== player);
    });
    if (seen?.length) return seen.map(({ design }) => design);
  }
  return [];
}
