import { MAX_PLAYERS } from '../Player';
import type { Unit } from '../unit/Unit';

/** What each team's shots in flight will take from the units that they are aimed at, after armour. */
export class HarmInFlight {
  /** By team, and then by id. */
  private readonly byTeam = Array.from({ length: MAX_PLAYERS + 1 }, () => new Float64Array(0));

  of(team: number, { id }: Unit): number {
    const harms = this.byTeam[team];
    return id < harms.length ? harms[id] : 0;
  }

  add(team: number, { id }: Unit, harm: number): void {
    if (id >= this.byTeam[team].length) {
      const longer = new Float64Array(2 * id);
      longer.set(this.byTeam[team]);
      this.byTeam[team] = longer;
    }
    this.byTeam[team][id] += harm;
  }
}
