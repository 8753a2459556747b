import { Gun } from '../modules/kinds/Gun';
import type { Design } from '../sim/design/Design';
import { layerBit } from '../sim/map/Layer';

const toughness = ({ hp, body }: Design) => hp + body.shielding;

/** The weights were fitted to 2,000 duels of random designs, of which they call 85% right. */
function workOutDamageRate(attacker: Design, target: Design): number {
  const guns = attacker.modulesOf(Gun).filter(({ layers }) => layers & layerBit(target.layer));
  const rangeOf = ({ reach }: Gun) => Math.sqrt(Math.min(reach, attacker.sightReach));
  const longest = Math.max(...guns.map(rangeOf));
  return guns.reduce((sum, gun) => {
    const { damage, reload, splash, shotSpeed = Infinity } = gun.figures;
    const range = rangeOf(gun);
    const blow = Math.max(1, damage - target.armor);
    const overkill = 1 + (0.5 * blow) / toughness(target);
    const firstShot = 0.15;
    const spread = 1 + (0.65 * splash) / (target.width * target.height);
    const dodging = 1 + (0.1 * (target.speed / 1000) * range) / shotSpeed;
    // A unit stops as soon as one gun reaches, so its shorter ones are often silent.
    const standingOff = 1 + longest - range;
    return sum + (blow * (1 / reload + firstShot) * spread * (0.3 + range / 10)) / (overkill * dodging * standingOff);
  }, 0);
}

const damageRates = new WeakMap<Design, WeakMap<Design, number>>();

/** About the hit points a second that it takes off a target in a battle. */
export function damageRate(attacker: Design, target: Design): number {
  const known = damageRates.get(attacker) ?? new WeakMap<Design, number>();
  const rate = known.get(target) ?? workOutDamageRate(attacker, target);
  damageRates.set(attacker, known.set(target, rate));
  return rate;
}

/** Designs, and the share of the army's price that each makes up. */
export type Army = readonly { readonly design: Design; readonly share: number }[];

export function sharesOf(amounts: readonly (readonly [Design, number])[]): Army {
  const total = amounts.reduce((sum, [, amount]) => sum + amount, 0);
  return amounts.map(([design, amount]) => ({ design, share: amount / (total || 1) }));
}

/** How much of a mixed enemy army one ore's worth of a design can beat; 1 is an even trade. */
export function worthAgainst(design: Design, army: Army): number {
  // A little of each is added so that what cannot hit, or be hit, does not score zero or infinity.
  let [killRate, lossRate] = [0.1, 0.001];
  for (const { design: foe, share } of army) {
    killRate += (share * damageRate(design, foe) * priceOf(foe)) / toughness(foe);
    lossRate += (share * (damageRate(foe, design) + 1)) / priceOf(foe);
  }
  return Math.sqrt((killRate * toughness(design)) / lossRate) / priceOf(design);
}

/** Less than the price for a large unit, which keeps all of its guns until it dies. */
const priceOf = ({ cost }: Design) => (cost + 1) / Math.sqrt(Math.sqrt(Math.sqrt(cost + 1)));

/** What units are worth as they stand, in ore. */
export const oreValue = (units: readonly { design: Design; hp: number }[]): number =>
  units.reduce((sum, { design, hp }) => sum + (design.cost * hp) / design.hp, 0);
