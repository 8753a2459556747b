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
  drive: Drive;
  /** Cells a second; 0 for a building. */
  topSpeed: number;
  thrust: number;
  /** The reach of its longest gun. */
  gunReach: number;
}

const SLOWEST_SPEED = 0.05;

export const slotsFor = (cells: number): number => 3 + cells;

export const powerFor = (cells: number): number => 3 + 2 * cells;

export const hullMass = ({ hp, armor }: UnitDefinition): number => hp / 20 + 2 * armor;

/** Armour multiplies what every hit point is worth, those of modules too, and sight covers an area. A building's walls come cheaper. */
export function hullCost({ hp, sight }: UnitDefinition, body: Body, isMobile: boolean): number {
  const walls = (5 * hp + body.armor * (body.hp + body.shielding)) / (isMobile ? 20 : 60);
  return Math.ceil(walls + (sight * sight) / 8);
}

/** A giant keeps every gun until it dies, as an army of its price does not. So each ore past one of these costs half an ore more. */
const SURCHARGED_PAST = [170, 700];

export const withSurcharge = (price: number): number =>
  SURCHARGED_PAST.reduce((sum, limit) => sum + Math.ceil(Math.max(0, price - limit) / 2), price);

/** In thousandths of a cell a second. */
export function speedFor({ topSpeed, thrust }: Body, mass: number): number {
  if (topSpeed === 0) return 0;
  return toThousandths(mass <= thrust ? topSpeed : Math.max(SLOWEST_SPEED, (topSpeed * thrust) / mass));
}
