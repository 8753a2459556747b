import { History } from '../../modes/History';
import type { Match } from '../../modes/Match';
import { digestOf } from '../../sim/digestOf';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { Album } from './Album';
import { CommandLog } from './CommandLog';
import { contentOf } from './MatchContent';
import { momentOf } from './Moment';
import { lastOf, type Recording } from './Recording';

/** A seek runs on from the moment before it, so a larger match has them closer together. */
const UNIT_TICKS_BETWEEN_MOMENTS = 350_000;
const CLOSEST = 1.75 * TICKS_PER_SECOND;
const FURTHEST = 10 * TICKS_PER_SECOND;

/** So that no one tick pays for a moment, an autosave and packing. */
const TICKS_BEFORE_COMPACTING = 10;

/** Notes down a match as it runs. It only reads the match. */
export class Recorder {
  readonly history: History;
  private readonly commands: CommandLog;
  private readonly digests: number[];
  private readonly album: Album;

  /** `earlier` is how the match came to be as it is now, unless it has only just begun. */
  constructor(
    private readonly match: Match,
    earlier?: Partial<Recording>,
  ) {
    const { game } = match;
    this.history = new History(game, earlier?.samples);
    this.commands = earlier?.commands?.copy() ?? new CommandLog();
    this.digests = Array.from(earlier?.digests ?? []);
    this.album = new Album(earlier?.moments);
    if (!earlier?.moments) this.album.add(match.borrowedState, 0);
    game.events.onObeyed((command) => this.commands.push([game.ticks, command]));
  }

  /** Runs the match one tick. Returns whether it stored a moment, which makes this a cheap time to save. */
  tick(): boolean {
    const { game } = this.match;
    this.match.tick();
    this.digests.push(digestOf(game));
    this.history.update();
    const gap = clamp(UNIT_TICKS_BETWEEN_MOMENTS / game.units.all.length, CLOSEST, FURTHEST);
    const since = game.ticks - lastOf(this.album).ticks;
    if (since === TICKS_BEFORE_COMPACTING) this.album.compact();
    if (since < gap) return false;
    this.album.add(this.match.borrowedState, this.commands.length);
    return true;
  }

  get recording(): Recording {
    const { match, album, commands } = this;
    const { moments } = album;
    const { ticks, outcome } = match.game;
    const last = lastOf(album);
    const isCurrent = last.ticks === ticks && last.commandCount === commands.length;
    return {
      ...contentOf(match.rules, match.setup),
      commands: commands.copy(),
      digests: Int32Array.from(this.digests),
      moments: isCurrent ? moments : [...moments, momentOf(match.borrowedState, commands.length)],
      samples: structuredClone(this.history.samples),
      isFinished: outcome !== undefined,
    };
  }
}
