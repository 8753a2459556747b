import { Attack } from '../../../sim/actions/Attack';
import type { Game } from '../../../sim/Game';
import { GROUND } from '../../../sim/map/Layer';
import type { Unit } from '../../../sim/unit/Unit';
import { type Landmark, landmark, NearestIndex } from './NearestIndex';

/** The shots in flight on this tick. */
export class Shots {
  /** By team: those of its enemies that it sees, each where it is now, with where it will land as its target. */
  private readonly seen: NearestIndex[] = [];

  constructor(private readonly game: Game) {}

  /** The nearest in a unit's own sight. */
  seenBy(unit: Unit, limit: number): readonly Landmark[] {
    const { lineOfSight } = this.game.vision;
    this.seen[unit.team] ??= this.indexFor(unit.team);
    return this.seen[unit.team].nearest(unit, limit, unit.design.sightReach, (shot) =>
      lineOfSight.isClearTo(unit, shot, GROUND),
    );
  }

  /** After armour. It counts those fired earlier in this tick, so that a volley need not all go to one enemy. */
  static incoming(game: Game, team: number, victim: Unit): number {
    // A shot that lands at once is on its way until the tick's damage is settled.
    const landing = game.units.byId(victim.pendingAttacker)?.team === team ? victim.pendingDamage : 0;
    return Math.min(landing + game.actions.harmInFlight.of(team, victim), 0x7fffffff);
  }

  private indexFor(team: number): NearestIndex {
    const { actions, map, vision } = this.game;
    const seen: Landmark[] = [];
    for (const shot of actions.all) {
      // One that has not flown was fired in this tick, and who saw it would depend on who ran first.
      if (!(shot instanceof Attack) || shot.finished || shot.state.team === team || shot.state.flown === 0) continue;
      if (vision.isVisible(team, shot.state.place)) seen.push(landmark(map.areaAt(shot.state.place), shot.state.to));
    }
    return new NearestIndex(seen);
  }
}
