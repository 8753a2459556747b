import { setImmediate as pause } from 'node:timers/promises';
import { checkIntention } from '../../content/checking/checkIntention';
import { bomberSetup } from '../../modes/bomber/bomber';
import type { Progress } from '../../modes/bomber/progress';
import { Match } from '../../modes/Match';
import type { Rules } from '../../sim/Game';
import { InputError } from '../../sim/support/InputError';
import { type HighScores, newScore, type Score } from '../../storage/HighScores';
import type { Claim } from '../protocol';

const MOST_WAITING = 8;
/** The lobby's games get their ticks at least this often while a replay is run. */
const SLICE_MS = 3;

/** A lobby's table for Bomber. It believes no score: it plays the moves again, by its own rules. */
export class Scoreboard {
  private waiting = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly rules: Rules,
    readonly table: HighScores,
  ) {}

  /** Claims are checked one at a time. Returns the table with this one in it. */
  async enter(claim: Claim): Promise<Score[]> {
    if (this.waiting >= MOST_WAITING) throw new InputError('The server is busy checking other scores');
    this.waiting++;
    const verified = this.last.then(() => this.verified(claim));
    this.last = verified.catch(() => {}).then(() => this.waiting--);
    return this.table.add(await verified);
  }

  private async verified({ name, seed, heroes, ticks, score, commands }: Claim): Promise<Score> {
    const { rules } = this;
    const { game } = new Match(rules, bomberSetup(rules.catalogue, Array(heroes).fill('human'), seed));
    let next = 0;
    let pausedAt = performance.now();
    while (!game.outcome && game.ticks < ticks) {
      for (; next < commands.length && commands[next].tick <= game.ticks; next++) {
        const { player, intention } = commands[next];
        if (player <= heroes) game.events.deliver({ ...checkIntention(intention, rules.mode), player });
      }
      game.tick();
      if (performance.now() < pausedAt + SLICE_MS) continue;
      await pause();
      pausedAt = performance.now();
    }
    const progress = game.state as Progress;
    if (!game.outcome || progress.score !== score)
      throw new InputError(`The replay does not give that score by this server's rules, which give ${progress.score}`);
    return newScore(name, progress, seed, game.ticks);
  }
}
