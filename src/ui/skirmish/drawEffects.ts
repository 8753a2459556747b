import { Fire } from '../../modules/parts/Fire';
import { Attack } from '../../sim/actions/Attack';
import { cellArea, centreOf, distanceSquared, grown, type Point } from '../../sim/map/Area';
import { radiusOf } from '../../sim/measures';
import { steer } from '../../sim/paths/directions';
import { type Canvas, cellsBetween } from '../drawing/Canvas';
import { GOOD } from '../drawing/theme';
import { type Colour, colour } from '../terminal/Colour';
import { type Effect, LIFETIMES } from './Effects';
import type { Scene } from './Scene';

const TRACER = colour(0xfff2a8, 229, 'brightYellow', 'bold');
const SMOKE = colour(0x9a948c, 246, 'white', 'dim');
/** By direction, modulo 4. */
const STREAKS = ['──', '╲', '│', '╱'];

const FIRE: readonly { text: string; ink: Colour; paper?: Colour }[] = [
  { text: '**', ink: colour(0xffffff, 231, 'brightWhite', 'bold'), paper: colour(0xffb020, 214, 'brightYellow') },
  { text: '**', ink: TRACER, paper: colour(0xe8590c, 202, 'brightRed') },
  { text: '··', ink: colour(0xffa040, 215, 'brightYellow'), paper: colour(0x7a2e0e, 94, 'red') },
  { text: '░░', ink: SMOKE },
];

export function drawEffects(canvas: Canvas, { view, effects }: Scene): void {
  const { map } = view;
  const isSeen = (x: number, y: number) =>
    canvas.shows(x, y) && map.contains(cellArea(x, y)) && view.isVisible(map.place(x, y));
  const isOpen = (x: number, y: number) => isSeen(x, y) && view.unitsIn(cellArea(x, y)).length === 0;

  const burn = ({ area, reach = 0, type }: Effect, age: number) => {
    const { text, ink, paper } = FIRE[Math.floor(age * FIRE.length)];
    canvas.eachCell(grown(area, radiusOf(reach)), (x, y) => {
      if (distanceSquared(area, cellArea(x, y)) > reach || !isOpen(x, y)) return;
      // A shell with no splash only kicks up dust where it misses.
      if (type === 'blast' && reach === 0) canvas.cell(x, y, age < 0.5 ? '*' : '·', SMOKE);
      else canvas.cell(x, y, text, ink, paper);
    });
  };

  const streak = ({ area, from }: Effect, age: number) => {
    const [start, end] = [from as Point, centreOf(area)];
    const cells = cellsBetween(start, end);
    const first = Math.floor(age * cells.length);
    for (const [x, y] of cells.slice(first, first + Math.ceil(cells.length / LIFETIMES.tracer)))
      if (isOpen(x, y)) canvas.cell(x, y, STREAKS[steer(end[0] - start[0], end[1] - start[1]) % 4], TRACER);
  };

  for (const effect of effects.current) {
    const age = Math.max(0, view.ticks - effect.born - 1) / LIFETIMES[effect.type];
    const { x, y, width } = effect.area;
    if (effect.type === 'tracer') streak(effect, age);
    else if (effect.type === 'sparks') canvas.mark(x, y, 2 * width - 1, '+', GOOD);
    else if (effect.type === 'order') canvas.cell(x, y, age < 0.5 ? '><' : '··', GOOD);
    else burn(effect, age);
  }
  for (const action of view.actions()) {
    const [x, y] = map.pointOf(action.state.place);
    if (action instanceof Attack && isOpen(x, y)) canvas.cell(x, y, action.state.lobbed ? '○' : '•', TRACER);
    else if (action instanceof Fire && isOpen(x, y))
      canvas.cell(x, y, (x + y + (view.ticks >> 2)) % 2 ? '^ ' : ' ^', FIRE[2].ink, FIRE[2].paper);
  }
}
