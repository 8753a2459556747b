import { Factory } from '../../modules/Factory';
import type { Unit } from '../../sim/unit/Unit';
import type { Panel } from '../Panel';
import { FAINT, INFO } from '../theme';
import type { Scene } from './Scene';

export function drawProduction(panel: Panel, { game }: Scene, factories: readonly Unit[]): void {
  panel.heading('Production');
  for (const unit of factories) {
    const [factory] = unit.design.modulesOf(Factory);
    const [making, ...waiting] = factory.queueOf(unit, game);
    const isRepeating = unit.get(factory.repeating) !== 0;
    const note = (waiting.length > 0 ? `+${waiting.length}` : '') + (isRepeating ? ' ∞' : '');
    if (making) panel.gauge(making.name, note, factory.progressOf(unit, game), INFO);
    else panel.line(unit.design.name, FAINT, isRepeating ? 'no ore ∞' : 'idle');
  }
}
