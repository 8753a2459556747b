import type { Match } from '../modes/Match';
import { playerFolder } from '../playerFolder';
import { MatchSaver, type SaverOptions } from '../storage/matches/MatchSaver';
import { saveOnExit } from './signals';

/** Records the match of a command with no screen, and saves it however the process ends. */
export class HeadlessSaver {
  private saver: MatchSaver | undefined = undefined;
  private isSaved = true;

  constructor() {
    saveOnExit(() => (this.isSaved ? undefined : this.saver?.putAway()));
  }

  get path(): string | undefined {
    return this.saver?.autosave.path;
  }

  /** A recording can have no gap, so what came before another copy of the match becomes a replay of its own. */
  follow(match: Match, recording: SaverOptions['recording']): MatchSaver {
    const previous = this.saver;
    const onAutosave = (fault: string | undefined) => fault && console.error(`Autosave failed: ${fault}`);
    onAutosave(previous?.keepAsReplay());
    this.saver = new MatchSaver(match, { home: playerFolder(), recording, previous }, { onAutosave });
    this.isSaved = false;
    return this.saver;
  }

  /** For when the match has stopped. If it fails, it is tried again and reported at the exit. */
  finish(): boolean {
    this.isSaved = this.saver?.putAway() === undefined;
    return this.isSaved && this.saver !== undefined;
  }
}
