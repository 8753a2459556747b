import type { Outlook } from '../../control/PlayerData';
import type { Match } from '../../modes/Match';
import { faultOf } from '../../sim/InputError';
import { tidyPlayerFolder } from '../tidy';
import { Autosave } from './Autosave';
import { GuardedFile } from './GuardedFile';
import { allowReplacing, writeNamedSave } from './namedSaves';
import { Recorder } from './Recorder';
import { holds, type Recording, upTo } from './Recording';
import { newMatchId, newMatchName, newPathOn } from './shelves';

const MS_BETWEEN_AUTOSAVES = 25_000;
/** A match that has stood still this long is saved, if it has changed. */
const RESTING_MS = 3000;

/** A match to go on with. One that was joined late has only its history. */
export interface Resumed {
  readonly recording: Partial<Recording>;
  /** If it came from an autosave, that one's name; it goes on in the same file. */
  readonly name?: string;
  /** The saver of an earlier copy of this match, as before a rejoin. Its file and its `withheldTicks` are taken over. */
  readonly previous?: MatchSaver;
}

export interface SaverHooks {
  /** What the players have in hand. */
  outlooks?(): readonly Outlook[] | undefined;
  /** After each autosave in the background, with what went wrong if anything did. */
  onAutosave?(fault: string | undefined): void;
}

/** Records a match and decides when and where it is saved. Each way of saving returns what went wrong, if anything did. */
export class MatchSaver {
  readonly recorder: Recorder;
  readonly autosave: Autosave;
  /** Until the match is decided, no file shows its last so many ticks, and none is written if that leaves nothing. */
  withheldTicks: number;
  private readonly id: string;
  /** Recordings from before a gap, until all of each may be stored. */
  private earlierParts: { readonly file: GuardedFile; readonly recording: Recording }[];
  private savedAt = performance.now();
  private savedProgress: string;
  private commandsObeyed = 0;
  private restTimer: NodeJS.Timeout | undefined = undefined;

  constructor(
    private readonly match: Match,
    { recording: loaded, name, previous }: Partial<Resumed> = {},
    private readonly hooks: SaverHooks = {},
  ) {
    previous?.stop();
    // A match with no screen has no other start, and each network mismatch brings a report and a new saver.
    tidyPlayerFolder();
    this.recorder = new Recorder(match, loaded);
    this.id = previous?.id ?? loaded?.id ?? newMatchId();
    this.autosave =
      previous?.autosave ?? new Autosave(name ?? newMatchName(match.setup.map.name, this.id), loaded?.stamp);
    this.withheldTicks = previous?.withheldTicks ?? 0;
    this.earlierParts = previous?.earlierParts ?? [];
    this.savedProgress = this.progressWith(loaded?.outlooks);
    allowReplacing(loaded?.stamp);
    match.game.events.onObeyed(() => {
      this.commandsObeyed++;
      this.touch();
    });
  }

  /** All of it, whatever is withheld. */
  get recording(): Recording {
    const { recording } = this.recorder;
    const { game, humans, setup } = this.match;
    // A network match goes on for the others.
    const isLost =
      this.recorder.isIntact &&
      humans.length > 0 &&
      humans.every((player) => game.player(player).out) &&
      !setup.seats.includes('remote');
    return { ...recording, id: this.id, outlooks: this.hooks.outlooks?.(), isFinished: recording.isFinished || isLost };
  }

  /** As much of it as is not withheld, if any is. */
  get storable(): Recording | undefined {
    return this.withoutWithheld(this.recording);
  }

  /** Runs the match one tick. */
  tick(): void {
    const isCheap = this.recorder.tick();
    this.restTimer?.refresh();
    this.touch();
    if (isCheap && performance.now() >= this.savedAt + MS_BETWEEN_AUTOSAVES) this.saveInBackground();
  }

  /** Something may have changed, such as a group. Ticks and commands are noticed without it. */
  touch(): void {
    this.restTimer ??= setTimeout(() => {
      this.restTimer = undefined;
      if (this.progress !== this.savedProgress) this.saveInBackground();
    }, RESTING_MS).unref();
  }

  /** For when it is left, it ends or the process does. A finished match becomes a replay. */
  putAway(): string | undefined {
    this.stop();
    const fault = faultOf(() => {
      const { storable } = this;
      if (storable) this.autosave.write(storable);
    });
    const earlierFault = this.writeEarlierParts();
    return fault ?? earlierFault;
  }

  /** For a recording that cannot go on, though its match does in a saver that has this one as `previous`. */
  keepAsReplay(): string | undefined {
    const { recording } = this;
    const newPath = () => newPathOn('replays', recording);
    this.earlierParts.push({ file: new GuardedFile(newPath(), undefined, newPath), recording });
    return this.writeEarlierParts();
  }

  saveAs(name: string): string | undefined {
    const { storable } = this;
    if (!storable) return 'A live network match is saved with a delay, and none of this one is old enough yet';
    return faultOf(() => writeNamedSave(name, storable));
  }

  /** After `putAway`, when the player goes on in `next`. If that is another point of this match, this one is abandoned. */
  giveWayTo(next: MatchSaver): void {
    if (next.id !== this.id || next.autosave.path === this.autosave.path) return;
    const { recording } = this;
    if (next.putAway() === undefined) this.autosave.abandon(recording, !holds(next.recording, recording));
  }

  /** No autosave comes until the match changes again. */
  stop(): void {
    clearTimeout(this.restTimer);
    this.restTimer = undefined;
  }

  private get progress(): string {
    return this.progressWith(this.hooks.outlooks?.());
  }

  /** The cursor and the view are not worth a save of their own. */
  private progressWith(outlooks: readonly Outlook[] = []): string {
    const marks = outlooks.flatMap(({ groups, bookmarks }) => [...groups, ...bookmarks]);
    return JSON.stringify([this.match.game.ticks, this.commandsObeyed, marks]);
  }

  private withoutWithheld(recording: Recording): Recording | undefined {
    const { ticks, outcome } = this.match.game;
    return this.withheldTicks === 0 || outcome ? recording : upTo(recording, ticks - this.withheldTicks);
  }

  private writeEarlierParts(): string | undefined {
    return faultOf(() => {
      this.earlierParts = this.earlierParts.filter(({ file, recording }) => {
        const storable = this.withoutWithheld(recording);
        if (storable) file.write(storable);
        return storable !== recording;
      });
    });
  }

  private async saveInBackground(): Promise<void> {
    const { storable, progress, hooks } = this;
    this.savedAt = performance.now();
    try {
      if (!storable || (await this.autosave.writeInBackground(storable))) this.savedProgress = progress;
      else this.touch();
      hooks.onAutosave?.(this.writeEarlierParts());
    } catch (error) {
      hooks.onAutosave?.((error as Error).message);
    }
  }
}
