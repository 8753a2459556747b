import { Gun } from '../../modules/kinds/Gun';
import { gunTraits } from '../../modules/parts/gunTraits';
import type { Design } from '../../sim/design/Design';
import type { Panel } from './Panel';
import { FAINT } from './theme';

export const shortNumber = (figure: number): string => String(Number(figure.toFixed(1)));

export function drawFigures(panel: Panel, design: Design): void {
  for (const line of figuresOf(design)) panel.paragraph(line, FAINT);
}

/** What a design can do: a line on its body, and one on each kind of gun. */
export function figuresOf(design: Design): string[] {
  const facts = [
    design.isMobile &&
      `speed ${shortNumber(design.speed / 1000)}${design.drive === 'ground' ? '' : ` (${design.drive})`}`,
    design.armor > 0 && `armor ${design.armor}`,
    `sight ${shortNumber(design.body.sight)}`,
  ];
  const guns = design.modulesOf(Gun).map(({ figures }) => {
    const { damage, reload, range, minRange } = figures;
    return [
      `${damage} dmg/${reload}s`,
      `range ${minRange > 1 ? `${minRange}-` : ''}${range}`,
      ...gunTraits(figures),
    ].join(', ');
  });
  return [facts.filter(Boolean).join(', '), ...withCounts(guns)];
}

/** Each once, such as "2× Cannon". */
export const withCounts = (names: readonly string[]): string[] =>
  [...new Set(names)].map((name) => {
    const { length } = names.filter((other) => other === name);
    return length > 1 ? `${length}× ${name}` : name;
  });
