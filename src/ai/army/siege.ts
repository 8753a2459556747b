import { nearestTo } from '../../sim/map/Area';
import { GROUND, type Layer } from '../../sim/map/Layer';
import { canHitLayer, oreValue, rangeOf } from '../appraisal';
import type { Foe } from '../judgement/intel';
import type { OwnUnit, Situation } from '../Situation';
import { refugeOf } from './engagement';
import type { Force } from './Force';

/** A gun must outrange a building's by this much to shell it in safety. */
const SPARE_CELLS = 1.5;

/** Shells turrets from beyond their range while the rest stand guard. Returns false if it cannot, or fighters are about. */
export function besiege(situation: Situation, force: Force, foes: readonly Foe[]): boolean {
  const { leader, core } = force;
  const towers = foes.filter(({ design }) => !design.isMobile);
  const tower = nearestTo(leader, towers);
  if (!tower || situation.profile.foresight === 0) return false;
  if (oreValue(foes) - oreValue(towers) > 0.25 * force.ore) return false;
  const rangeAgainst = (layer: Layer) =>
    Math.max(0, ...towers.map(({ design }) => (canHitLayer(design, layer) ? rangeOf(design) : 0)));
  const isBattery = ({ design }: OwnUnit) =>
    canHitLayer(design, GROUND) &&
    Math.min(rangeOf(design), Math.sqrt(design.sightReach) + 1) >= rangeAgainst(design.layer) + SPARE_CELLS;
  const battery = core.filter(isBattery);
  if (oreValue(battery) < 0.1 * force.ore) return false;
  force.take('fight');
  situation.controller.order(
    'attack',
    battery.filter(({ order }) => order !== 'attack'),
    { target: tower.id },
  );
  const post = situation.mapAnalysis.routes.straightOn(
    tower,
    refugeOf(situation),
    rangeAgainst(GROUND) + 5 + Math.sqrt(core.length) / 2,
  );
  force.send(
    'move',
    post,
    force.units.filter((unit) => !battery.includes(unit)),
  );
  return true;
}
