import type { Design } from '../../sim/design/Design';
import { isWithin, nearestTo } from '../../sim/map/Area';
import { GROUND, type Layer } from '../../sim/map/Layer';
import { canHitLayer, oreValue, rangeOf } from '../appraisal';
import type { Foe } from '../judgement/intel';
import type { OwnUnit, Situation } from '../Situation';
import { refugeOf } from './engagement';
import type { Force } from './Force';

/** A gun must outrange a building's by this much to shell it in safety. */
const SPARE_CELLS = 1.5;

/** Shares of a squad: what its battery must be, the fighters that it takes no heed of, and those that it dares to come out. */
const SHARE = { battery: 0.1, ignored: 0.25, dared: 0.8 };

const rangeAgainst = (towers: readonly Foe[], layer: Layer) =>
  Math.max(0, ...towers.map(({ design }) => (canHitLayer(design, layer) ? rangeOf(design) : 0)));

export const outranges = (design: Design, towers: readonly Foe[]): boolean =>
  canHitLayer(design, GROUND) &&
  Math.min(rangeOf(design), Math.sqrt(design.sightReach) + 1) >= rangeAgainst(towers, design.layer) + SPARE_CELLS;

/** Those of a squad that could shell turrets in safety, if they are enough. */
export function batteryOf(force: Force, towers: readonly Foe[]): OwnUnit[] {
  const battery = force.core.filter(({ design }) => outranges(design, towers));
  return oreValue(battery) < SHARE.battery * force.ore ? [] : battery;
}

/** Shells turrets from beyond their range while the rest stand guard. Returns false if it cannot, or fighters have come out. */
export function besiege(situation: Situation, force: Force, foes: readonly Foe[]): boolean {
  const { leader, core } = force;
  const towers = foes.filter(({ design }) => !design.isMobile);
  const tower = nearestTo(leader, towers);
  if (!tower || situation.profile.foresight === 0) return false;
  const fighters = foes.filter(({ design }) => design.isMobile);
  const hasComeOut = (foe: Foe) => foe.age < 2 && core.some((unit) => isWithin(rangeOf(foe.design) + 1, foe, unit));
  if (oreValue(fighters) > SHARE[fighters.some(hasComeOut) ? 'ignored' : 'dared'] * force.ore) return false;
  const battery = batteryOf(force, towers);
  if (battery.length === 0) return false;
  force.take('fight');
  situation.controller.order(
    'attack',
    battery.filter(({ order }) => order !== 'attack'),
    { target: tower.id },
  );
  const post = situation.mapAnalysis.routes.straightOn(
    tower,
    refugeOf(situation),
    rangeAgainst(towers, GROUND) + 5 + Math.sqrt(core.length) / 2,
  );
  force.send(
    'move',
    post,
    force.units.filter((unit) => !battery.includes(unit)),
  );
  return true;
}
