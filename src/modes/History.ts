import type { Account } from '../modules/economy/Account';
import type { Game } from '../sim/Game';
import { TICKS_PER_SECOND } from '../sim/measures';
import { armyValueOf } from '../view/armyValue';

export const TICKS_BETWEEN_SAMPLES = 5 * TICKS_PER_SECOND;
/** Ore comes in by the load, so income is averaged over several samples. */
const SAMPLES_AVERAGED = 4;

/** By player number, and then in order of time. */
export type Samples = Record<'army' | 'income' | 'gathered', number[][]>;

/** Each player's army and income as the match went on. */
export class History {
  readonly samples: Samples = { army: [], income: [], gathered: [] };

  /** Of `stored`, it keeps what came before the game's own tick. */
  constructor(
    private readonly game: Game,
    stored?: Samples,
  ) {
    const count = 1 + Math.floor(game.ticks / TICKS_BETWEEN_SAMPLES);
    for (const { number } of game.players)
      for (const series of ['army', 'income', 'gathered'] as const)
        this.samples[series][number] = stored?.[series][number]?.slice(0, count) ?? [];
    if (!stored) this.sample();
  }

  /** Called after every tick. */
  update(): void {
    if (this.game.ticks % TICKS_BETWEEN_SAMPLES === 0) this.sample();
  }

  private sample(): void {
    const { players, units } = this.game;
    for (const { number, tally } of players) {
      const { gathered: total = 0 } = tally as Partial<Account['tally']>;
      const gathered = this.samples.gathered[number];
      gathered.push(total);
      const span = Math.min(SAMPLES_AVERAGED, gathered.length - 1);
      const seconds = (span * TICKS_BETWEEN_SAMPLES) / TICKS_PER_SECOND;
      this.samples.income[number].push(span === 0 ? 0 : (total - gathered[gathered.length - 1 - span]) / seconds);
      this.samples.army[number].push(0);
    }
    for (const unit of units.all) {
      const army = this.samples.army[unit.player];
      army[army.length - 1] += armyValueOf(unit);
    }
  }
}
