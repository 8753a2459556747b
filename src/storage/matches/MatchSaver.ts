import type { SavedView } from '../../control/PlayerData';
import type { Match } from '../../modes/Match';
import { faultOf } from '../../sim/support/InputError';
import { tidyPlayerFolder } from '../leftovers';
import { Autosave } from './Autosave';
import { GuardedFile } from './GuardedFile';
import { newMatchId, newMatchName, newPathIn, prune } from './matchFolders';
import { allowReplacing, writeNamedSave } from './namedSaves';
import { Recorder } from './Recorder';
import { holds, type Recording } from './Recording';
import type { Seal } from './seal';

const MS_BETWEEN_AUTOSAVES = 25_000;
/** A match that has stood still this long is saved, if it has changed. */
const RESTING_MS = 3000;

const MOST_EARLIER_VIEWS = 1000;

/** The cursor and the view are not worth a save of their own. */
const marksOf = (savedViews: readonly SavedView[] = []) =>
  JSON.stringify(savedViews.flatMap(({ groups, bookmarks }) => [...groups, ...bookmarks]));

export interface SaverOptions {
  readonly home: string;
  /** Of a match to go on with. One that was joined late has only its history. */
  readonly recording?: Partial<Recording>;
  /** If it came from an autosave, that one's name; it goes on in the same file. */
  readonly name?: string;
  /** The saver of an earlier copy of this match, as before a rejoin. Its file and its `sealOf` are taken over. */
  readonly previous?: MatchSaver;
}

export interface SaverHooks {
  /** What the players have in hand. */
  savedViews?(): readonly SavedView[] | undefined;
  /** After each autosave in the background, with what went wrong if anything did. */
  onAutosave?(fault: string | undefined): void;
}

/** Records a match and decides when and where it is saved. Each way of saving returns what went wrong, if anything did. */
export class MatchSaver {
  readonly recorder: Recorder;
  readonly autosave: Autosave;
  /** For each file as it is written. */
  sealOf: () => Seal | undefined;
  private readonly id: string;
  private savedAt = performance.now();
  private savedProgress: string;
  private commandsObeyed = 0;
  private earlierViews: NonNullable<Recording['earlierViews']>;
  /** Groups or bookmarks may have changed since they were last noted. */
  private areViewsStale = true;
  private restTimer: NodeJS.Timeout | undefined = undefined;

  constructor(
    private readonly match: Match,
    { home, recording: loaded, name, previous }: SaverOptions,
    private readonly hooks: SaverHooks = {},
  ) {
    previous?.stop();
    // A match with no screen has no other start, and each network mismatch brings a report and a new saver.
    tidyPlayerFolder(home);
    this.recorder = new Recorder(match, loaded, true);
    this.id = previous?.id ?? loaded?.id ?? newMatchId();
    this.autosave =
      previous?.autosave ?? new Autosave(home, name ?? newMatchName(match.setup.map.name, this.id), loaded?.stamp);
    this.sealOf = previous?.sealOf ?? (() => undefined);
    this.earlierViews = loaded?.earlierViews ?? [];
    this.savedProgress = this.progressWith(loaded?.savedViews);
    allowReplacing(loaded?.stamp);
    if (loaded?.stamp) prune(home, 'autosaves', this.id, this.autosave.path);
    this.recorder.onKeyframe = () => {
      // A factory's group grows with no key pressed.
      this.areViewsStale = true;
      if (this.restTimer && performance.now() >= this.savedAt + MS_BETWEEN_AUTOSAVES) this.saveInBackground();
    };
    match.game.events.onObeyed(() => {
      this.commandsObeyed++;
      this.touch();
    });
  }

  get recording(): Recording {
    const { recording } = this.recorder;
    const { game, humans, setup } = this.match;
    // A network match goes on for the others.
    const isLost =
      this.recorder.isIntact &&
      humans.length > 0 &&
      humans.every((player) => game.player(player).out) &&
      !setup.seats.includes('remote');
    const isFinished = recording.isFinished || isLost;
    const seal = isFinished ? undefined : this.sealOf();
    const { id, earlierViews } = this;
    return { ...recording, id, earlierViews, savedViews: this.hooks.savedViews?.(), isFinished, seal };
  }

  /** Runs the match one tick. */
  tick(): void {
    if (this.areViewsStale) this.noteViews();
    this.areViewsStale = false;
    this.recorder.tick();
    this.restTimer?.refresh();
    this.touch();
  }

  /** Something may have changed, such as a group. Ticks and commands are noticed without it. */
  afterInput(): void {
    this.areViewsStale = true;
    this.touch();
  }

  /** For when it is left, it ends or the process does. A finished match becomes a replay. */
  putAway(): string | undefined {
    this.stop();
    return faultOf(() => this.autosave.write(this.recording));
  }

  /** For a recording that cannot go on, though its match does in a saver that has this one as `previous`. */
  keepAsReplay(): string | undefined {
    const { recording } = this;
    const newPath = () => newPathIn(this.autosave.home, 'replays', recording);
    const fault = faultOf(() => new GuardedFile(newPath(), undefined, newPath).write(recording));
    prune(this.autosave.home, 'replays', this.id);
    return fault;
  }

  saveAs(name: string): string | undefined {
    return faultOf(() => writeNamedSave(this.autosave.home, name, this.recording));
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

  private touch(): void {
    this.restTimer ??= setTimeout(() => {
      this.restTimer = undefined;
      if (this.progress !== this.savedProgress) this.saveInBackground();
    }, RESTING_MS).unref();
  }

  private noteViews(): void {
    // The log is stored once, with the last views.
    const views = this.hooks.savedViews?.()?.map(({ log: _, ...view }) => view);
    if (views && marksOf(views) !== marksOf(this.earlierViews.at(-1)?.[1]))
      this.earlierViews = [...this.earlierViews.slice(1 - MOST_EARLIER_VIEWS), [this.match.game.ticks, views]];
  }

  private get progress(): string {
    return this.progressWith(this.hooks.savedViews?.());
  }

  private progressWith(savedViews?: readonly SavedView[]): string {
    return `${this.match.game.ticks} ${this.commandsObeyed} ${marksOf(savedViews)}`;
  }

  private async saveInBackground(): Promise<void> {
    const { recording, progress, hooks } = this;
    this.savedAt = performance.now();
    try {
      if (await this.autosave.writeInBackground(recording)) this.savedProgress = progress;
      else this.touch();
      hooks.onAutosave?.(undefined);
    } catch (error) {
      hooks.onAutosave?.((error as Error).message);
    }
  }
}
