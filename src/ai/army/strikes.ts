import { type Area, cornerOf, isWithin } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { lowest } from '../../sim/support/lowest';
import type { SeenUnit } from '../../view/SeenUnit';
import { oreValue } from '../appraisal';
import type { Situation } from '../Situation';

const SECONDS_BETWEEN_STRIKES = 4;
const BLAST_CELLS = 3;
/** Ore's worth of enemies that is worth a missile. One that is kept too long finds a building by itself. */
const WORTH_A_STRIKE = 500;
const MOST_WEIGHED = 60;

/** Aims missiles at the thickest crowd in sight, unless that is on the move. */
export function strike(situation: Situation): void {
  const { buildings, controller, plans } = situation;
  if (!situation.isDue(SECONDS_BETWEEN_STRIKES)) return;
  const silos = buildings.filter(({ design, isFinished }) => isFinished && design.can('strike'));
  if (silos.length === 0) return;
  const earlier = new Map(plans.contacts.map((contact) => [contact.id, contact]));
  const isStill = ({ id, x, y }: SeenUnit) => (earlier.get(id)?.x ?? x) === x && (earlier.get(id)?.y ?? y) === y;
  const marks = situation.enemies.filter((enemy) => enemy.layer === GROUND && isStill(enemy)).slice(0, MOST_WEIGHED);
  const harmAt = (mark: Area) =>
    oreValue(marks.filter((other) => other.design.isMobile && isWithin(BLAST_CELLS, mark, other)));
  const best = lowest(marks, (mark) => -harmAt(mark));
  if (best && harmAt(best) >= WORTH_A_STRIKE) controller.order('strike', silos, { at: cornerOf(best) });
}
