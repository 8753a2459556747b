import type { SeenUnit } from '../../view/SeenUnit';
import type { Production } from '../../view/UnitDetails';
import type { Panel } from '../Panel';
import { FAINT, INFO } from '../theme';
import type { Scene } from './Scene';

export function drawProduction(panel: Panel, { view }: Scene, factories: readonly SeenUnit[]): void {
  panel.heading('Production');
  for (const unit of factories) {
    const {
      queue: [making, ...waiting],
      isRepeating,
      progress,
    } = view.detailsOf(unit)?.production as Production;
    const note = (waiting.length > 0 ? `+${waiting.length}` : '') + (isRepeating ? ' ∞' : '');
    if (making) panel.gauge(making.name, note, progress, INFO);
    else panel.line(unit.design.name, FAINT, isRepeating ? 'no ore ∞' : 'idle');
  }
}
