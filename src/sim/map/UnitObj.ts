import { type Area, gap } from './Area';
import { GROUND, type Layer } from './Layer';

/** A unit's footprint: all that the map knows of it. Only the map moves one. */
export class UnitObj implements Area {
  x = 0;
  y = 0;
  /** The top left cell. */
  place = 0;
  width = 1;
  height = 1;
  layer: Layer = GROUND;
  /** It never moves, so routes must go round it. */
  isObstacle = false;

  constructor(readonly id: number) {}

  /** `distanceSquared`, in a copy that V8 can fit to units. */
  distanceTo(other: Area): number {
    const dx = gap(this.x, this.width, other.x, other.width);
    const dy = gap(this.y, this.height, other.y, other.height);
    return dx * dx + dy * dy;
  }
}
