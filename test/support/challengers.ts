import { isFighter } from '../../src/modules/roles';
import { DesignSpace } from '../../src/search/DesignSpace';
import { checkedDesign } from '../../src/sim/design/assemble';
import { shipped } from './shipped';

const { catalogue } = shipped.library.rules();
const space = new DesignSpace(catalogue, { tier: Infinity });

export const fighters = catalogue.designs.filter((design) => isFighter(design) && design.definition.buildable);

export function designOf({ side, modules, ...body }) {
  const genome = { ...body, width: side, height: side, modules: modules.map((use) => ({ use })), triggers: {} };
  const design = checkedDesign(space.definitionOf(genome), catalogue.contextFor(0, ''));
  if (typeof design === 'string') throw new Error(design);
  return design;
}

const plain = { side: 1, hp: 200, armor: 0, sight: 7, modules: ['treads', 'cannon', 'rockets'] };

/** Legal designs at the extremes, and the strongest that searches have found. */
export const CHALLENGERS = {
  'huge hp': { ...plain, hp: 9999, modules: ['treads', 'rockets'] },
  'hardly any hp': { ...plain, hp: 10, modules: ['legs', 'rockets', 'machine-gun'] },
  'thick armour': { ...plain, armor: 30, modules: ['treads', 'rockets'] },
  'the thickest armour': { ...plain, hp: 20, armor: 100, modules: ['treads', 'rockets'] },
  'far sight and the longest range': { ...plain, sight: 40, modules: ['treads', 'mortar', 'rockets', 'kite'] },
  'speed and range': { ...plain, hp: 60, sight: 10, modules: ['wheels', 'railgun', 'reactor', 'flak-gun', 'kite'] },
  'wings and range': { ...plain, hp: 100, sight: 10, modules: ['rotor', 'railgun', 'reactor', 'rockets', 'kite'] },
  'a cloak': { ...plain, modules: ['legs', 'cloak', 'rockets', 'rockets'] },
  'cheap bulk': { ...plain, hp: 318, sight: 4, modules: ['legs', 'machine-gun', 'rockets', 'focus-fire'] },
  'two long guns and a retreat': { ...plain, hp: 273, sight: 6, modules: ['legs', 'cannon', 'rockets', 'kite'] },
  'armour over cheap plating': {
    ...plain,
    hp: 13,
    armor: 18,
    sight: 5,
    modules: ['rotor', 'autocannon', 'plating', 'plating'],
  },
  'stacked plating': {
    ...plain,
    side: 2,
    hp: 600,
    modules: ['heavy-treads', 'cannon', 'rockets', 'rockets', 'plating', 'plating', 'plating'],
  },
  'a giant body': {
    ...plain,
    side: 3,
    hp: 2000,
    modules: ['heavy-treads', 'plating', ...Array(4).fill('cannon'), ...Array(3).fill('rockets')],
  },
};
