import type { Game } from '../Game';
import { type Area, centreOf } from '../map/Area';
import { steer, turn } from '../paths/directions';
import type { Unit } from '../unit/Unit';
import { seemsTaken } from './rightOfWay';

const STEPS = 3;
/** Straight away first, then further and further to either side. */
const TURNS = [0, 1, -1, 2, -2];

/** What it goes by, if not the map as it really is. */
interface Ground {
  canStep(place: number, direction: number): boolean;
  isFree(unit: Unit, place: number): boolean;
}

/** A free place a few straight steps further from a threat, or 0 for a unit that is cornered. */
export function awayFrom(game: Game, unit: Unit, threat: Area, known?: Ground): number {
  const { grid } = game.navigation.of(unit.design, unit.team);
  const [x, y] = centreOf(unit);
  const [threatX, threatY] = centreOf(threat);
  const away = steer(x - threatX, y - threatY);
  let best = 0;
  let mostSteps = 0;
  for (const eighths of TURNS) {
    const direction = turn(away, eighths);
    let place = unit.place;
    for (let steps = 1; steps <= STEPS && (known ?? grid).canStep(place, direction); steps++) {
      place += grid.offsets[direction];
      if (steps > mostSteps && (known ? known.isFree(unit, place) : !seemsTaken(game, unit, place))) {
        best = place;
        mostSteps = steps;
      }
    }
    if (mostSteps === STEPS) break;
  }
  return best;
}
