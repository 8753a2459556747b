import { Gun } from '../../modules/kinds/Gun';
import type { Design } from '../../sim/design/Design';
import type { Panel } from './Panel';
import { FAINT } from './theme';

const AIMS = { ground: '', air: ', air only', both: ', air too' };

export const shortNumber = (figure: number): string => String(Number(figure.toFixed(1)));

/** What a design can do, in a few lines. */
export function drawFigures(panel: Panel, design: Design): void {
  const facts = [
    design.isMobile &&
      `speed ${shortNumber(design.speed / 1000)}${design.drive === 'ground' ? '' : ` (${design.drive})`}`,
    design.armor > 0 && `armor ${design.armor}`,
    `sight ${shortNumber(design.body.sight)}`,
  ];
  panel.paragraph(facts.filter(Boolean).join(', '), FAINT);
  const guns = design
    .modulesOf(Gun)
    .map(
      ({ figures: { damage, reload, range, splash, hits } }) =>
        `${damage} dmg/${reload}s, range ${range}${splash > 0 ? ', splash' : ''}${AIMS[hits]}`,
    );
  for (const gun of new Set(guns)) {
    const count = guns.filter((other) => other === gun).length;
    panel.paragraph(count > 1 ? `${count}× ${gun}` : gun, FAINT);
  }
}
