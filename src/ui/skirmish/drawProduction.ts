import type { SeenUnit } from '../../view/SeenUnit';
import type { Panel } from '../drawing/Panel';
import { FAINT, INFO } from '../drawing/theme';
import type { Scene } from './Scene';

export function drawProduction(panel: Panel, { view }: Scene, factories: readonly SeenUnit[]): void {
  panel.heading('Production');
  for (const unit of factories) {
    const { queue = [], isRepeating, progress = 0 } = view.detailsOf(unit)?.production ?? {};
    const [making, ...waiting] = queue;
    const note = (waiting.length > 0 ? `+${waiting.length}` : '') + (isRepeating ? ' ∞' : '');
    if (making) panel.gauge(making.name, note, progress, INFO);
    else panel.line(unit.design.name, FAINT, isRepeating ? 'no ore ∞' : 'idle');
  }
}
