import type { PlayerData } from '../../control/PlayerData';
import type { Match } from '../../modes/skirmish/Match';
import { InputError } from '../../sim/InputError';
import { Autosave } from '../../storage/matches/Autosave';
import { writeMatch } from '../../storage/matches/matchFile';
import { Recorder } from '../../storage/matches/Recorder';
import type { Recording } from '../../storage/matches/Recording';
import { newMatchName, pathOn } from '../../storage/matches/shelves';

const MS_BETWEEN_AUTOSAVES = 25_000;

/** A stored match to go on with. */
export interface Resumed {
  readonly recording: Recording;
  /** If it came from an autosave, that one's name; it goes on in the same file. */
  readonly name?: string;
}

/** Records the match on a screen, and saves it. Each way of saving returns what went wrong, if anything did. */
export class Keeper {
  readonly recorder: Recorder;
  private readonly autosave: Autosave;
  private savedAt = performance.now();

  constructor(
    match: Match,
    private readonly data: PlayerData,
    /** Told after each autosave why it failed, or with nothing, that it did not. */
    private readonly complain: (fault?: string) => void,
    resumed?: Resumed,
  ) {
    this.recorder = new Recorder(match, resumed?.recording);
    this.autosave = new Autosave(resumed?.name ?? newMatchName(match.setup.map.name));
  }

  get recording(): Recording {
    const { recorder, data } = this;
    const { recording } = recorder;
    const isOut = data.player !== undefined && data.game.player(data.player).out;
    return { ...recording, outlook: data.outlook, isFinished: recording.isFinished || isOut };
  }

  tick(): void {
    if (!this.recorder.tick() || performance.now() < this.savedAt + MS_BETWEEN_AUTOSAVES) return;
    this.savedAt = performance.now();
    this.autosave.writeInBackground(this.recording).then(
      () => this.complain(),
      (error: Error) => this.complain(`Autosave failed: ${error.message}`),
    );
  }

  /** For when the player leaves it, or it ends. */
  putAway(): string | undefined {
    return faultOf(() => this.autosave.write(this.recording));
  }

  saveAs(name: string): string | undefined {
    return faultOf(() => writeMatch(pathOn('saves', name), this.recording));
  }
}

function faultOf(save: () => void): string | undefined {
  try {
    save();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}
