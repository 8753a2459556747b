import type { Ability } from '../../../sim/design/Module';
import { type Area, isWithin } from '../../../sim/map/Area';
import { TICKS_PER_SECOND } from '../../../sim/measures';
import type { Scene } from '../Scene';

const EXPAND_BY = 3 * 60 * TICKS_PER_SECOND;
const TIPS_UNTIL = 5 * 60 * TICKS_PER_SECOND;
/** With more workers than this, a depot that has one within so many cells is short of them. */
const [CROWD, FIELD_CELLS] = [10, 10];

/** The next thing that a new player needs to know. It shows where the groups will, until there is one. */
export function tipFor({ view }: Scene): string {
  const count = (ability: Ability) => view.ableTo(ability).length;
  if (view.isSandbox) return '{enemy} finds the enemy, and {back} leaves. Files reload here as you save them.';
  if (count('produce') > 0 && count('harvest') < 6)
    return 'Tip: {building} picks your HQ and {build} lists what it makes. Start with workers.';
  if (count('produce') === 1)
    return 'Tip: {worker} picks a worker and {build} lists buildings. You will need a factory.';
  if (count('depot') === 1 && view.ticks > EXPAND_BY)
    return 'Tip: {expand} offers the next ore field, and {order} sends a worker there.';
  const workers = view.ableTo('harvest');
  const isLonely = (depot: Area) => workers.filter((worker) => isWithin(FIELD_CELLS, worker, depot)).length === 1;
  if (workers.length > CROWD && view.ableTo('depot').some(isLonely))
    return 'Tip: a depot has just one worker. Select more, and press {order} on its ore.';
  return view.ticks < TIPS_UNTIL
    ? 'Tip: {army} picks your army, {enemy} finds the enemy, {attackMove} attacks, {bindGroup} groups.'
    : '';
}
