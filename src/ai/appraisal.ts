import { Gun } from '../modules/Gun';
import type { Design } from '../sim/design/Design';
import { layerBit } from '../sim/map/Layer';

/** The AI knows no unit by name. It judges each design by its modules, so it can play any mod. */

export const isWorker = (design: Design): boolean => design.isMobile && (design.can('harvest') || design.can('build'));

export const isFighter = (design: Design): boolean => design.isMobile && design.can('attack') && !isWorker(design);

export const isMedic = (design: Design): boolean =>
  design.isMobile && design.can('repair') && !isWorker(design) && !isFighter(design);

export const isSpotter = (design: Design): boolean => design.isMobile && design.abilities.size === 1;

const damageRates = new WeakMap<Design, Map<Design, number>>();

/** Hit points a second, through the target's armour, with some credit for splash and for shooting first. */
export function damageRate(attacker: Design, target: Design): number {
  const known = damageRates.get(attacker) ?? new Map<Design, number>();
  let rate = known.get(target);
  if (rate === undefined) {
    rate = 0;
    for (const { layers, figures } of attacker.modulesOf(Gun)) {
      if ((layers & layerBit(target.layer)) === 0) continue;
      const bonus = (1 + figures.splash / 2) * (0.5 + figures.range / 10);
      rate += (Math.max(1, figures.damage - target.armor) / figures.reload) * bonus;
    }
    damageRates.set(attacker, known.set(target, rate));
  }
  return rate;
}

/** How much of a mixed enemy army one ore's worth of a design can beat; 1 is an even trade. */
export function worthAgainst(design: Design, army: readonly { design: Design; share: number }[]): number {
  // A little of each is added so that what cannot hit, or be hit, does not score zero or infinity.
  const killRate = army.reduce(
    (sum, foe) => sum + (foe.share * damageRate(design, foe.design) * foe.design.cost) / foe.design.hp,
    0.1,
  );
  const lossRate = army.reduce(
    (sum, foe) => sum + (foe.share * (damageRate(foe.design, design) + 3)) / (foe.design.cost + 1),
    0.001,
  );
  return Math.sqrt((killRate * design.hp) / lossRate) / (design.cost + 1);
}

/** What units are worth as they stand, in ore. */
export const oreValue = (units: readonly { design: Design; hp: number }[]): number =>
  units.reduce((sum, { design, hp }) => sum + (design.cost * hp) / design.hp, 0);
