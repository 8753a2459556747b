import type { Match } from '../../modes/Match';
import { faultOf } from '../../sim/InputError';
import { Autosave } from '../../storage/matches/Autosave';
import { writeMatch } from '../../storage/matches/matchFile';
import { Recorder } from '../../storage/matches/Recorder';
import type { Recording } from '../../storage/matches/Recording';
import { newMatchName, pathOn } from '../../storage/matches/shelves';
import type { View } from '../View';

const MS_BETWEEN_AUTOSAVES = 25_000;

/** A match to go on with. One that was joined late has only its history. */
export interface Resumed {
  readonly recording: Partial<Recording>;
  /** If it came from an autosave, that one's name; it goes on in the same file. */
  readonly name?: string;
}

/** Records the match on a screen, and saves it. Each way of saving returns what went wrong, if anything did. */
export class Keeper {
  readonly recorder: Recorder;
  readonly autosave: Autosave;
  private savedAt = performance.now();

  constructor(
    private readonly screen: { readonly match: Match; readonly view: View },
    resumed?: Resumed,
  ) {
    this.recorder = new Recorder(screen.match, resumed?.recording);
    this.autosave = new Autosave(resumed?.name ?? newMatchName(screen.match.setup.map.name));
  }

  get recording(): Recording {
    const { match, view } = this.screen;
    const { recording } = this.recorder;
    const { game, humans, setup } = match;
    // A network match goes on for the others.
    const isLost =
      humans.length > 0 && humans.every((player) => game.player(player).out) && !setup.seats.includes('remote');
    return { ...recording, outlooks: view.outlooks, isFinished: recording.isFinished || isLost };
  }

  tick(): void {
    if (!this.recorder.tick() || performance.now() < this.savedAt + MS_BETWEEN_AUTOSAVES) return;
    const { screen } = this;
    this.savedAt = performance.now();
    this.autosave.writeInBackground(this.recording).then(
      () => screen.view.pin(undefined),
      (error: Error) => screen.view.pin(`Autosave failed: ${error.message}`),
    );
  }

  /** For when the player leaves it, or it ends. */
  putAway(): string | undefined {
    return faultOf(() => this.autosave.write(this.recording));
  }

  /** For a recording that cannot go on, though its match does. */
  keepAsReplay(): string | undefined {
    const name = newMatchName(this.screen.match.setup.map.name);
    return faultOf(() => writeMatch(pathOn('replays', name), this.recording));
  }

  saveAs(name: string): string | undefined {
    return faultOf(() => writeMatch(pathOn('saves', name), this.recording));
  }
}
