import { type Area, cellArea, distanceSquared, grown } from '../../../sim/map/Area';
import type { PlayerView } from '../../../view/PlayerView';
import { blend, hasShades } from '../../drawing/blend';
import { BODY, type Canvas, GROUND_ONLY } from '../../drawing/Canvas';
import { FAINT, NIGHT } from '../../drawing/theme';
import { ZoomedCanvas } from '../../drawing/ZoomedCanvas';
import type { Colour } from '../../terminal/Colour';

/** How much of a light's colour the ground takes, by its strength. */
const GLOW_PERCENT = [0, 13, 26, 42];

/** In ASCII these would be letters, or the marks of health. */
const SPARSE_MARKS: Readonly<Record<string, string>> = {
  '°': '·',
  '•': '·',
  '○': "'",
  '▼': '│',
  v: '~',
  '▒': '~',
  '░': '~',
};

/** One mark to a cell, so that it is never as heavy as a unit. */
function sparse(text: string): string {
  const [mark = ' '] = text.includes('*') ? '*' : text.trim();
  return `${SPARSE_MARKS[mark] ?? mark} `;
}

/** Draws effects only on cells that are in sight, and round units rather than over them. */
export class EffectCanvas {
  /** A half block stands for several cells, so there is no room for glyphs or glows. */
  readonly isDistant: boolean;
  /** With no colour or in ASCII, every mark competes with the units' letters, so only shots and fire are drawn. */
  readonly isSparse: boolean;
  private readonly hasGlow: boolean;
  private readonly lights = new Map<number, { hue: Colour; strength: number }>();
  private readonly glyphs: Parameters<Canvas['cell']>[] = [];

  constructor(
    readonly canvas: Canvas,
    private readonly view: PlayerView,
  ) {
    this.isDistant = canvas instanceof ZoomedCanvas && canvas.scale > 1.5;
    this.isSparse = !canvas.frame.hasHalfBlocks;
    this.hasGlow = hasShades(canvas.frame) && !this.isDistant;
  }

  /** From afar, and with half blocks, it is a dot of its ink or paper. */
  glyph(x: number, y: number, text: string, ink: Colour, paper?: Colour): void {
    // From afar an army is one mass, and only fire on it shows where it fights.
    const isOverUnits = this.isDistant && paper !== undefined && this.canvas.frame.hasHalfBlocks;
    if (this.isOpen(x, y, isOverUnits ? BODY : GROUND_ONLY)) this.glyphs.push([x, y, text, ink, paper]);
  }

  /** It weakens by one for each cell from `area`. Where lights meet, the strongest counts. */
  glow(area: Area, hue: Colour, strength: number): void {
    if (!this.hasGlow) return;
    this.canvas.eachCell(grown(area, Math.max(0, Math.floor(strength - 1))), (x, y) => {
      const here = Math.min(
        GLOW_PERCENT.length - 1,
        Math.floor(strength - Math.sqrt(distanceSquared(area, cellArea(x, y)))),
      );
      if (here < 1 || !this.isOpen(x, y)) return;
      const place = this.view.map.place(x, y);
      if (here > (this.lights.get(place)?.strength ?? 0)) this.lights.set(place, { hue, strength: here });
    });
  }

  /** Lights first, so that glyphs stand on lit ground. */
  finish(): void {
    const { canvas, view } = this;
    for (const [place, { hue, strength }] of this.lights)
      canvas.shade(...view.map.pointOf(place), hue, GLOW_PERCENT[strength]);
    const hasDots = canvas.isZoomed && canvas.frame.hasHalfBlocks;
    for (const [x, y, text, ink, paper] of this.glyphs)
      if (hasDots) canvas.tint(x, y, paper ?? blend(ink, NIGHT, 25));
      else if (this.isSparse) canvas.cell(x, y, sparse(text), canvas.frame.colours === 'none' ? FAINT : ink);
      else canvas.cell(x, y, text, ink, paper);
  }

  private isOpen(x: number, y: number, mostClaimed = GROUND_ONLY): boolean {
    const { canvas, view } = this;
    if (!canvas.shows(x, y) || canvas.claimAt(canvas.column(x), canvas.row(y)) > mostClaimed) return false;
    return view.map.contains(cellArea(x, y)) && view.isVisible(view.map.place(x, y));
  }
}
