import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';

const TICKS_BETWEEN_SAMPLES = 5 * TICKS_PER_SECOND;
/** Ore comes in by the load, so income is averaged over several samples. */
const SAMPLES_AVERAGED = 4;

/** Each player's army and income as the match went on, by player number. */
export class History {
  readonly army: number[][] = [];
  readonly income: number[][] = [];
  private readonly gathered: number[][] = [];

  constructor(private readonly game: Game) {
    for (const { number } of game.players)
      for (const series of [this.army, this.income, this.gathered]) series[number] = [];
    this.sample();
  }

  /** Called after every tick. */
  update(): void {
    if (this.game.ticks % TICKS_BETWEEN_SAMPLES === 0) this.sample();
  }

  private sample(): void {
    const { players, units } = this.game;
    for (const { number, tally } of players) {
      const gathered = this.gathered[number];
      gathered.push(tally.gathered);
      const span = Math.min(SAMPLES_AVERAGED, gathered.length - 1);
      const seconds = (span * TICKS_BETWEEN_SAMPLES) / TICKS_PER_SECOND;
      this.income[number].push(span === 0 ? 0 : (tally.gathered - gathered[gathered.length - 1 - span]) / seconds);
      this.army[number].push(0);
    }
    for (const { design, player } of units.all) {
      const army = this.army[player];
      if (design.isMobile && design.can('attack')) army[army.length - 1] += design.cost;
    }
  }
}
