import { widthOf } from '../../../content/text';
import type { Area } from '../../../sim/map/Area';
import { wrap } from '../../drawing/text';
import { BRIGHT } from '../../drawing/theme';
import { colour } from '../../terminal/Colour';
import type { Frame } from '../../terminal/Frame';
import type { Scene } from '../Scene';

const ON_HEADLINE = colour(0x7a1010, 88, 'red', 'inverse');

/** Grave losses, across the top of the map. A click goes there. */
export function drawHeadlines(frame: Frame, box: Area, { data, messages }: Scene): void {
  const lines = messages.headlines
    .toReversed()
    .flatMap(({ text, at }) => wrap(`!! ${text}`, box.width - 2).map((line) => ({ line: ` ${line} `, at })));
  lines.slice(0, Math.max(2, box.height >> 3)).forEach(({ line, at }, row) => {
    const area = { x: box.x + ((box.width - widthOf(line)) >> 1), y: box.y + row, width: widthOf(line), height: 1 };
    frame.text(area.x, area.y, line, BRIGHT, ON_HEADLINE);
    if (at) frame.onClick(area, () => data.centreOn(at));
  });
}
