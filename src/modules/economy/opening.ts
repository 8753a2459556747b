import type { Design } from '../../sim/design/Design';
import { FLOOR } from '../../sim/map/Layer';
import { cloak } from '../kinds/Cloak';
import { isVital } from '../roles';

export const OPENING_ORE = 300;
export const MOST_IN_OPENING = 40;

export const isHidden = (design: Design): boolean =>
  design.layer === FLOOR || design.parts.some(({ kind }) => kind === cloak);

/** Whether a design keeps its player in a match. A hidden one does only if it is of the usual opening, which a mod may hide. */
export const isBase = (design: Design): boolean =>
  isVital(design) && (design.definition.opening > 0 || !isHidden(design));

/** What each base starts with, of these designs. */
export const openingAmong = (designs: readonly Design[]): Design[] =>
  designs.flatMap((design) => Array<Design>(design.definition.opening).fill(design));

export const usualOpening = (designs: readonly Design[]): Design[] =>
  openingAmong(designs.filter(({ definition }) => !definition.personal));

const priceOf = (units: readonly Design[]) => units.reduce((sum, { cost }) => sum + cost, 0);

/** What is left of the usual opening's worth, ore included, when it has bought another. */
export const oreAfter = (opening: readonly Design[], usual: readonly Design[]): number =>
  OPENING_ORE + priceOf(usual) - priceOf(opening);

export function whyNotOpenWith(opening: readonly Design[], usual: readonly Design[]): string | undefined {
  const isUsual = (design: Design) => usual.includes(design);
  const advanced = opening.find((design) => design.tier > 1 && !isUsual(design));
  const unsold = opening.find((design) => !design.definition.buildable && !isUsual(design));
  const ore = oreAfter(opening, usual);
  if (opening.length > MOST_IN_OPENING) return `an opening has at most ${MOST_IN_OPENING} units`;
  if (advanced) return `"${advanced.id}" is of tier ${advanced.tier}, and an opening is of tier 1`;
  if (unsold) return `"${unsold.id}" says "buildable: false", so it cannot be bought`;
  if (ore < 0) return `the opening costs ${priceOf(opening)} ore, which is ${-ore} more than there is`;
  return opening.some(isBase)
    ? undefined
    : 'the opening needs an HQ, a depot or a factory that is not cloaked or on the floor, or its side is out at once';
}
