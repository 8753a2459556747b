import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Match } from '../../modes/Match';
import { InputError } from '../../sim/support/InputError';
import { namesIn } from '../leftovers';
import { CommandLog } from './CommandLog';
import { GuardedFile } from './GuardedFile';
import { keyframeOf } from './Keyframe';
import { contentOf } from './MatchContent';
import { readMatch } from './matchFile';
import { newMatchId } from './matchFolders';
import { lastOf, matchAt } from './Recording';

const FIRST = 'dungeon.cogfront';
const FORK = /^dungeon-[0-9a-f]{8}\.cogfront$/;

/** The living heroes' saves. There is more than one only if two terminals have played at once. */
export function dungeonSaves(home: string): string[] {
  const names = namesIn(home);
  const found = [...names.filter((name) => name === FIRST), ...names.filter((name) => FORK.test(name))];
  return found.map((name) => join(home, name));
}

/** The save of a hero who plays alone. It holds only the present, so there is nothing to go back to. */
export class DungeonSave {
  private file: GuardedFile;

  constructor(home: string, path = dungeonSaves(home)[0] ?? join(home, FIRST)) {
    this.file = fileAt(path);
  }

  get path(): string {
    return this.file.path;
  }

  get exists(): boolean {
    return existsSync(this.path);
  }

  /** It throws if there is one that cannot be read, so that no new game is written over it. */
  load(): Match | undefined {
    if (!this.exists) return undefined;
    try {
      const recording = readMatch(this.path);
      if (recording.mode !== 'dungeon') throw new InputError(`${this.path} is not of a dungeon`);
      this.file = fileAt(this.path, recording.stamp);
      return matchAt(recording, lastOf(recording));
    } catch (error) {
      throw new InputError(`${(error as Error).message}. To begin a new game, move or delete ${this.path}`);
    }
  }

  /** A dead hero's is deleted. */
  write({ rules, setup, game, borrowedState }: Match): void {
    if (game.outcome) return void this.file.remove();
    this.file.write({
      ...contentOf(rules, setup),
      commands: new CommandLog(),
      digests: new Int32Array(),
      samples: { army: [], income: [], gathered: [] },
      keyframes: [keyframeOf(borrowedState, 0)],
      isFinished: false,
    });
  }
}

const fileAt = (path: string, stamp?: string) =>
  new GuardedFile(path, stamp, () => join(dirname(path), `dungeon-${newMatchId()}.cogfront`));
