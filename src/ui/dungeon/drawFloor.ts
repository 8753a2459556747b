import { Behaviour } from '../../modes/dungeon/Behaviour';
import { isCreature } from '../../modes/dungeon/Creature';
import type { Drop } from '../../modes/dungeon/Drop';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { figuresOf } from '../../modes/dungeon/Item';
import type { Design } from '../../sim/design/Design';
import type { SeenUnit } from '../../view/SeenUnit';
import type { Canvas } from '../drawing/Canvas';
import { drawShape } from '../drawing/drawShape';
import { BAD, BLACK, BRIGHT, FAINT, GOLD, GOOD, healthColour, INFO, NIGHT, SIDES, WARNING } from '../drawing/theme';
import { type Colour, colour } from '../terminal/Colour';

const FLOOR = { lit: colour(0x2b2620, 235, 'black'), dim: colour(0x14141a, 233, 'black') };
const WALL = { lit: colour(0x8a7a62, 101, 'white', 'inverse'), dim: colour(0x3b3f4d, 238, 'brightBlack') };
const DUST = { lit: colour(0x6b5f4c, 241, 'white'), dim: colour(0x2c2e3a, 236, 'black', 'dim') };
export const WOOD = colour(0xd9a066, 179, 'yellow');
const STRUCK = colour(0x8f1d1d, 88, 'red');
const MARKED = colour(0xb35900, 130, 'magenta', 'underline');
const TEMPERS = { aggressive: BAD, passive: GOOD, cowardly: WARNING };
/** Taller ones would be a wall's # in ASCII. */
const HEALTH_BARS = '▁▂▃▄▅';

export const inkOf = ({ design }: Pick<SeenUnit, 'design'>): Colour =>
  TEMPERS[design.modulesOf(Behaviour)[0]?.figures.temper] ?? WOOD;

export const glyphOf = ({ definition }: Design): string => [...definition.shape[0].trim()][0] ?? ' ';

export const lookOf = (view: DungeonPlayerView, { item, state }: Drop) => ({
  glyph: figuresOf(view, item).glyph,
  ink: state.spurned ? FAINT : item.enchantment ? INFO : GOLD,
});

export const healthShare = ({ hp, maxHp }: SeenUnit): number => hp / maxHp;

/**
 * What the heroes see is lit, and what they remember is dim. `struck` are those hit since the player's last move.
 * A hero's partners are shown by their numbers.
 */
export function drawFloor(
  canvas: Canvas,
  view: DungeonPlayerView,
  struck: ReadonlySet<SeenUnit>,
  hero?: SeenUnit,
): void {
  const { map } = view;
  canvas.frame.fill(canvas.box, NIGHT);
  for (const place of map.placesIn(canvas.shown)) {
    const terrain = view.knownTerrain(place);
    if (!terrain) continue;
    const [x, y] = map.pointOf(place);
    const light = view.isVisible(place) ? 'lit' : 'dim';
    const drop = view.dropsAt(place).at(-1);
    if (terrain.opaque) canvas.cell(x, y, canvas.frame.hasHalfBlocks ? '  ' : '##', BLACK, WALL[light]);
    else if (terrain.name === 'stairs') canvas.cell(x, y, view.guardians.length > 0 ? '><' : '>>', INFO, FLOOR[light]);
    else if (drop) {
      const { glyph, ink } = lookOf(view, drop);
      canvas.cell(x, y, glyph + (drop.item.enchantment ? '★' : ' '), ink, FLOOR[light]);
    } else canvas.cell(x, y, '· ', DUST[light], FLOOR[light]);
  }
  for (const seen of view.rememberedBuildings()) drawShape(canvas, seen.design, seen, FAINT, FLOOR.dim);
  for (const unit of view.units()) {
    const isHero = unit.design.can('hero');
    const paper = struck.has(unit) ? STRUCK : isHero ? SIDES[[0, 3, 2, 4][(unit.player - 1) % 4]].unit : FLOOR.lit;
    drawShape(canvas, unit.design, unit, isHero || struck.has(unit) ? BRIGHT : inkOf(unit), paper);
    if (isHero && unit !== hero) canvas.mark(unit.x, unit.y, 0, String(unit.player), BRIGHT);
    const share = healthShare(unit);
    if (isCreature(unit) && share < 1)
      canvas.mark(unit.x, unit.y, 1, HEALTH_BARS[Math.floor(share * HEALTH_BARS.length)], healthColour(share));
  }
  for (const place of [...view.markedPlaces].filter((marked) => view.isVisible(marked))) {
    flagCell(canvas, ...map.pointOf(place), '!', MARKED);
    // One sign alone is a potion.
    if (view.unitsIn(map.areaAt(place)).length === 0) canvas.mark(...map.pointOf(place), 0, '!', BRIGHT);
  }
}

/** The sign tells it where there is no colour. */
export function flagCell(canvas: Canvas, x: number, y: number, sign: string, paper: Colour): void {
  canvas.tint(x, y, paper);
  canvas.mark(x, y, 1, sign, BRIGHT, paper);
}
