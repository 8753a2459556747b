import type { Port } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { centreOf, distanceSquared } from '../../sim/map/Area';
import { toReach, toTicks } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { distance, seconds } from './fields';

export const LAUNCHER_FIELDS = {
  reload: seconds('Time between two'),
  range: { ...distance('How far from the unit it can put one'), default: 0 },
} as const;

export const launcherPorts = (trigger: string): Record<string, Port> => ({
  [trigger]: { default: 0, isOffered: true, description: 'While it is not 0, one is made after each reload' },
  at: { default: 0, description: 'Where, if that is in range; 0 is under the unit' },
});

/** The trigger, aim and reload of a module that puts things on the map. */
export class Launcher {
  private readonly reach: number;
  private readonly reloadTicks: number;
  private readonly trigger: number;
  private readonly at: number;
  private readonly readyAt: number;

  constructor({ reload, range }: { reload: number; range: number }, trigger: string, wiring: Wiring) {
    this.reach = toReach(range);
    this.reloadTicks = toTicks(reload);
    this.trigger = wiring.input(trigger, undefined);
    this.at = wiring.input('at', 'target');
    this.readyAt = wiring.state('readyAt');
  }

  /** Where to put one now, or 0. */
  aim(unit: Unit, game: Game): number {
    if (game.ticks < unit.get(this.readyAt) || !game.isSet(unit, this.trigger)) return 0;
    const area = game.areaFor(unit, unit.get(this.at)) ?? unit;
    return distanceSquared(unit, area) <= this.reach ? game.map.place(...centreOf(area)) : 0;
  }

  reload(unit: Unit, game: Game): void {
    unit.set(this.readyAt, game.ticks + this.reloadTicks);
  }
}
