import { Wreck } from '../../../modules/economy/Wreck';
import { Fire } from '../../../modules/parts/Fire';
import { Attack } from '../../../sim/actions/Attack';
import type { ShotStyle } from '../../../sim/actions/shotStyle';
import { type Area, cellArea, centreOf, cornerOf, distanceSquared, grown, type Point } from '../../../sim/map/Area';
import { DX, DY, steer } from '../../../sim/paths/directions';
import { type Canvas, cellsBetween, LETTER } from '../../drawing/Canvas';
import { scatter } from '../../drawing/terrainLooks';
import { BLACK, BRIGHT, GOOD } from '../../drawing/theme';
import { ZoomedCanvas } from '../../drawing/ZoomedCanvas';
import { type Colour, colour } from '../../terminal/Colour';
import type { FieldScene } from '../Scene';
import { EffectCanvas } from './EffectCanvas';
import { type Effect, LIFETIMES } from './Effects';
import { drawShot, HUES, hueOf, SMOKE } from './weaponLooks';

const WRECK = colour(0x8a7358, 101, 'brightBlack', 'dim');
const ASH = colour(0x6b645c, 242, 'brightBlack', 'dim');
const EMBER = colour(0xc2410c, 166, 'red');
const WRECKS = ['%,', '.%', '%.', ',%'];
const RUBBLE = [':,', ';.', ' :', '.░', '░,', ',;', '░░'];
const PUFFS = ['▒░', '░░', '░ ', ' ·'];
/** From coolest to hottest. */
const FIRE: readonly { texts: readonly string[]; ink: Colour; paper?: Colour }[] = [
  { texts: ['░░', '░ ', ' ░'], ink: SMOKE },
  { texts: ['▒░', '░▒', '*░', '^·'], ink: EMBER },
  { texts: ['*^', '^*', '▒*', '*▒'], ink: HUES.yellow, paper: colour(0xc07a14, 172, 'yellow') },
  { texts: ['**', '▒*', '*▒'], ink: BRIGHT, paper: colour(0xffd75f, 221, 'brightYellow') },
];
/** Slow effects change only this often, which is easier on the eye and on the line. */
const TICKS_A_STAGE = 3;
const TICKS_A_PUFF = 12;

/** What lies on the ground, under the units. */
export function drawRemains(canvas: Canvas, { view, effects }: FieldScene): void {
  const { map } = view;
  for (const [place, { isRubble }] of effects.decals) {
    const [x, y] = map.pointOf(place);
    if (!canvas.shows(x, y) || (canvas instanceof ZoomedCanvas && canvas.scale > 1)) continue;
    canvas.shade(x, y, BLACK, 40);
    if (isRubble && !canvas.isZoomed && canvas.frame.hasHalfBlocks)
      canvas.cell(x, y, RUBBLE[scatter(x, y) % RUBBLE.length], ASH);
  }
  for (const action of view.actions()) {
    if (!(action instanceof Wreck)) continue;
    const [x, y] = map.pointOf(action.state.place);
    if (canvas.isZoomed && canvas.frame.hasHalfBlocks) canvas.tint(x, y, ASH);
    else canvas.cell(x, y, canvas.frame.hasHalfBlocks ? WRECKS[scatter(x, y) % WRECKS.length] : '% ', WRECK);
  }
}

export function drawEffects(under: Canvas, { view, data, effects }: FieldScene): void {
  const canvas = new EffectCanvas(under, view);
  const { map, ticks } = view;
  const ageOf = ({ born }: Effect) => Math.max(0, ticks - born - 1);
  const hasDetail = !under.isZoomed && !canvas.isSparse;
  if (hasDetail) {
    for (const effect of effects.current) if (effect.type === 'smoke') drawSmoke(canvas, effect.area, ageOf(effect));
    for (const unit of data.shownUnits)
      if (unit.width * unit.height > 1 && unit.isFinished && 2 * unit.hp < unit.design.hp)
        for (const lag of [0, 2 * TICKS_A_PUFF])
          drawSmoke(canvas, cellArea(centreOf(unit)[0], unit.y - 1), (ticks + lag + unit.id) % LIFETIMES.smoke);
  }
  for (const effect of effects.current) {
    const { type, area } = effect;
    const age = ageOf(effect);
    if (type === 'explosion' || type === 'blast') drawBlast(canvas, effect, age);
    else if (type === 'shot') drawHit(canvas, effect, age);
    else if (type === 'order' && under.isFree(area.x, area.y)) under.cell(area.x, area.y, age < 5 ? '><' : '··', GOOD);
    else if (type === 'sparks' && hasDetail) {
      const offset = 2 * area.width - 1;
      if (under.claimAt(under.column(area.x) + offset, under.row(area.y)) !== LETTER)
        under.mark(area.x, area.y, offset, '+', GOOD);
    }
  }
  for (const action of view.actions()) {
    const [x, y] = map.pointOf(action.state.place);
    if (!under.shows(x, y)) continue;
    if (action instanceof Fire) {
      canvas.glow(cellArea(x, y), HUES.orange, 2);
      canvas.glyph(x, y, (x + y + (ticks >> 3)) % 2 ? '^ ' : ' ^', HUES.orange);
    } else if (action instanceof Attack && !canvas.isDistant) {
      const [from, to] = [map.pointOf(action.state.from), map.pointOf(action.state.to)];
      const head = Math.max(Math.abs(x - from[0]), Math.abs(y - from[1])) - 1;
      const flight = { ...wayBetween(from, to), head, tail: head - 1, seed: ticks >> 1 };
      drawShot(canvas, action.style, { ...flight, isLobbed: action.state.lobbed !== 0 });
    }
  }
  canvas.finish();
}

const wayBetween = (from: Point, to: Point) => ({
  path: [...cellsBetween(from, to), to],
  direction: steer(to[0] - from[0], to[1] - from[1]),
});

/** A shot that landed at once is still seen to cross the gap. From afar, only a spark shows where it struck. */
function drawHit(canvas: EffectCanvas, { area, from, style, born }: Effect, age: number): void {
  const way = wayBetween(from as Point, cornerOf(area));
  const reached = (ticks: number) => Math.ceil((way.path.length * ticks) / (canvas.isSparse ? 2 : LIFETIMES.shot)) - 1;
  if (canvas.isSparse && (age > 1 || canvas.isDistant)) return;
  if (!canvas.isDistant)
    drawShot(canvas, style as ShotStyle, { ...way, head: reached(age + 1), tail: reached(age), age, seed: born });
  else canvas.glyph(...way.path[way.path.length >> 1], '·', hueOf(style as ShotStyle));
}

/** A puff drifts with the wind, and thins. */
function drawSmoke(canvas: EffectCanvas, area: Area, age: number): void {
  const stage = Math.min(PUFFS.length - 1, Math.floor(age / TICKS_A_PUFF));
  canvas.canvas.eachCell(area, (x, y) =>
    canvas.glyph(x + ((stage + (scatter(x, y) & 1)) >> 1), y - stage, PUFFS[stage], SMOKE),
  );
}

/** A fireball that cools from its rim, on ground that it lights. An energy weapon's is a ring that spreads. */
function drawBlast(canvas: EffectCanvas, { type, area, reach = 0, style, born }: Effect, ticks: number): void {
  const age = (ticks - (ticks % TICKS_A_STAGE)) / LIFETIMES[type];
  const isEnergy = style !== undefined && ['pulse', 'arc', 'beam'].includes(style.look);
  const hue = style && (isEnergy || style.color) ? hueOf(style) : HUES.orange;
  if (type === 'blast' && reach === 0) {
    // With no splash, it only kicks up dust where it misses.
    if (!canvas.isDistant && !canvas.isSparse && age < 0.5)
      canvas.glyph(area.x, area.y, age === 0 ? '*' : '·', isEnergy ? hue : SMOKE);
    return;
  }
  const radius = type === 'blast' ? Math.sqrt(reach) : area.width > 1 ? 1.5 : 0;
  if (type === 'explosion' && !canvas.canvas.isZoomed && !canvas.isSparse) drawDebris(canvas, area, ticks, born);
  if (age < 0.7) canvas.glow(area, hue, (radius + (type === 'blast' ? 2 : 3.5)) * (1 - age));
  canvas.canvas.eachCell(grown(area, Math.floor(radius)), (x, y) => {
    const distance = Math.sqrt(distanceSquared(area, cellArea(x, y)));
    if (distance > radius) return;
    if (isEnergy) {
      if (Math.abs(distance - radius * Math.min(1, 0.4 + age)) < 0.7) canvas.glyph(x, y, age < 0.5 ? '°°' : '··', hue);
      return;
    }
    const noise = scatter(x + born, y);
    const heat = 1.15 - age - (0.65 * distance) / (radius + 0.5) - (noise % 4) / 10;
    const fire = FIRE[Math.min(FIRE.length - 1, Math.floor(heat * FIRE.length))];
    if (fire && (fire.paper || !canvas.isSparse))
      canvas.glyph(x, y, fire.texts[(noise >> 2) % fire.texts.length], fire.ink, fire.paper);
  });
}

function drawDebris(canvas: EffectCanvas, area: Area, ticks: number, seed: number): void {
  const [x, y] = centreOf(area);
  const flown = 1 + (area.width >> 1) + Math.floor(ticks / TICKS_A_STAGE);
  for (let direction = 0; direction < 8 && ticks < 3 * TICKS_A_STAGE; direction++)
    if (area.width > 1 || scatter(x + seed, y + direction) % 2)
      canvas.glyph(
        x + flown * DX[direction],
        y + flown * DY[direction],
        ticks < TICKS_A_STAGE ? '*' : '·',
        HUES.orange,
      );
}
