import type { Area } from '../../sim/map/Area';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { Panel } from './Panel';
import { PixelMap } from './PixelMap';
import { grouped } from './text';
import { PANEL } from './theme';

export interface ChartLine {
  readonly values: readonly number[];
  readonly ink: Colour;
  /** For a screen with no colour. */
  readonly mark: string;
}

/** Lines over time, from 0 up to the highest value. The first line lies on top. */
export function drawChart(frame: Frame, box: Area, title: string, lines: readonly ChartLine[]): void {
  if (box.height < 3) return;
  const peak = Math.max(0, ...lines.map(({ values }) => values.reduce((most, value) => Math.max(most, value), 0)));
  new Panel(frame, box).heading(`${title} (peak ${grouped(peak)})`);
  const room = { ...box, y: box.y + 1, height: box.height - 1 };
  const pixels = new PixelMap(room, { width: room.width, height: 2 * room.height });
  for (let y = 0; y < pixels.height; y++) for (let x = 0; x < pixels.width; x++) pixels.set(x, y, PANEL, ' ', 0);
  for (const { values, ink, mark } of lines.filter(({ values }) => values.length > 0).toReversed()) {
    const rowAt = (x: number) =>
      Math.round(
        (1 - values[Math.round((x / (pixels.width - 1)) * (values.length - 1))] / (peak || 1)) * (pixels.height - 1),
      );
    for (let x = 0; x < pixels.width; x++) {
      const [row, before] = [rowAt(x), rowAt(Math.max(0, x - 1))];
      for (let y = Math.min(row, before + 1); y <= Math.max(row, before - 1); y++) pixels.set(x, y, ink, mark, 1);
    }
  }
  pixels.draw(frame, PANEL);
}
