import type { Drive } from '../map/Terrain';
import { toThousandths } from '../measures';
import type { UnitDefinition } from './definitions';

/** The figures of a unit that its modules may change. */
export interface Body {
  hp: number;
  armor: number;
  /** What shields take before the hit points do. */
  shielding: number;
  sight: number;
  readonly mass: number;
  drive: Drive;
  /** Routes go round a unit that is not. */
  isMobile: boolean;
  /** Cells a second, and the mass that it can carry at that speed. */
  topSpeed: number;
  thrust: number;
  /** The mass that an aircraft can take off with. */
  lift: number;
  /** The reach of its longest gun. */
  gunReach: number;
  /** A bit for each layer that a gun of its can aim at. */
  gunLayers: number;
}

const SLOWEST_SPEED = 0.05;

export const slotsFor = (cells: number): number => 3 + cells;

export const powerFor = (cells: number): number => 3 + 2 * cells;

export function bodyOf({ hp, armor, sight, parts }: UnitDefinition): Body {
  const mass = hp / 20 + 2 * armor + parts.reduce((sum, { module }) => sum + module.mass, 0);
  return {
    hp,
    armor,
    shielding: 0,
    sight,
    mass,
    drive: 'ground',
    isMobile: false,
    topSpeed: 0,
    thrust: 0,
    lift: 0,
    gunReach: 0,
    gunLayers: 0,
  };
}

/** In thousandths of a cell a second. With no thrust, it is moved by other means and its mass does not slow it. */
export const speedOfBody = ({ topSpeed, thrust, mass }: Body): number =>
  toThousandths(thrust === 0 || mass <= thrust ? topSpeed : Math.max(SLOWEST_SPEED, (topSpeed * thrust) / mass));
