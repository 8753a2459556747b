import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Match } from '../../modes/Match';
import { InputError } from '../../sim/InputError';
import { playerFolder } from '../folders';
import { writeWhole } from '../writeWhole';
import { CommandLog } from './CommandLog';
import { contentOf } from './MatchContent';
import { momentOf } from './Moment';
import { encode, readMatch } from './matchFile';
import { lastOf, matchAt } from './Recording';

/** The one save of a hero who plays alone. It holds only the present, so there is nothing to go back to. */
export class DungeonSave {
  readonly path = join(playerFolder(), 'dungeon.cogfront');

  get exists(): boolean {
    return existsSync(this.path);
  }

  /** It throws if there is one that cannot be read, so that no new game is written over it. */
  load(): Match | undefined {
    if (!this.exists) return undefined;
    try {
      const recording = readMatch(this.path);
      if (recording.mode !== 'dungeon') throw new InputError(`${this.path} is not of a dungeon`);
      return matchAt(recording, lastOf(recording));
    } catch (error) {
      throw new InputError(`${(error as Error).message}. To begin a new game, move or delete ${this.path}`);
    }
  }

  /** A dead hero's is deleted. */
  keep({ rules, setup, game, borrowedState }: Match): void {
    if (game.outcome) return void rmSync(this.path, { force: true });
    const past = {
      commands: new CommandLog(),
      digests: new Int32Array(),
      samples: { army: [], income: [], gathered: [] },
    };
    const moments = [momentOf(borrowedState, 0)];
    writeWhole(this.path, Buffer.concat(encode({ ...contentOf(rules, setup), ...past, moments, isFinished: false })));
  }
}
