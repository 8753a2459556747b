import { isCreature } from '../../modes/dungeon/Creature';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { sortsOf } from '../../modes/dungeon/treasure';
import type { Area } from '../../sim/map/Area';
import type { SeenUnit } from '../../view/SeenUnit';
import { Panel } from '../drawing/Panel';
import { BRIGHT, FAINT, GOLD, INFO, RULE } from '../drawing/theme';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { glyphOf, inkOf, lookOf, WOOD } from './drawFloor';

const LEGEND_WIDTH = 22;

interface Mark {
  readonly glyph: string;
  readonly ink: Colour;
  /** Where several cells share a character, the highest is shown. */
  readonly rank: number;
}

/** All that is known of the floor, a character to a cell if it fits, and who lives on it. */
export function drawFloorMap(frame: Frame, body: Area, view: DungeonPlayerView, hero?: SeenUnit): void {
  const { map } = view;
  const room = body.width - LEGEND_WIDTH - 3;
  const [across, down] = [Math.ceil(map.width / room), Math.ceil(map.height / body.height)];
  const ranks = new Uint8Array(room * body.height);
  const mark = (x: number, y: number, { glyph, ink, rank }: Mark) => {
    const [column, row] = [Math.floor(x / across), Math.floor(y / down)];
    if (rank <= ranks[row * room + column]) return;
    ranks[row * room + column] = rank;
    frame.text(body.x + 1 + column, body.y + row, glyph, ink);
  };
  for (let y = 0; y < map.height; y++)
    for (let x = 0; x < map.width; x++) {
      const found = markAt(view, map.place(x, y));
      if (found) mark(x, y, found);
    }
  for (const seen of view.rememberedBuildings()) mark(seen.x, seen.y, { glyph: '&', ink: WOOD, rank: 3 });
  for (const unit of [...view.units().filter(isCreature), ...view.guardians]) {
    const isHero = unit.design.can('hero');
    const glyph = isHero && unit !== hero ? String(unit.player) : glyphOf(unit.design);
    mark(unit.x, unit.y, {
      glyph,
      ink: isHero ? BRIGHT : inkOf(unit),
      rank: 6 + Number(isHero) + Number(unit === hero),
    });
  }
  const panel = new Panel(frame, {
    ...body,
    x: body.x + Math.min(room, Math.ceil(map.width / across)) + 2,
    width: LEGEND_WIDTH,
  });
  panel.line(`> stairs${view.guardians.length > 0 ? ', shut' : ''}`, INFO);
  panel.line('& something to break', WOOD);
  for (const [kind, name] of [
    ['equipment', 'gear'],
    ['supply', 'supplies'],
  ])
    panel.line(
      `${[...new Set(sortsOf<{ glyph: string }>(view, kind).map(({ figures }) => figures.glyph))].join('')} ${name}`.trim(),
      GOLD,
    );
  panel.heading('On this floor');
  for (const design of [...view.guardians.map((unit) => unit.design), ...view.dwellers])
    panel.line(`${glyphOf(design)} ${design.name}`, inkOf({ design }));
}

function markAt(view: DungeonPlayerView, place: number): Mark | undefined {
  const terrain = view.knownTerrain(place);
  if (!terrain) return undefined;
  if (terrain.opaque) return WALL;
  if (terrain.name === 'stairs') return { glyph: '>', ink: INFO, rank: 5 };
  const drop = view.dropsAt(place).at(-1);
  return drop ? { ...lookOf(view, drop), rank: 4 } : FLOOR;
}

const FLOOR: Mark = { glyph: '·', ink: RULE, rank: 1 };
const WALL: Mark = { glyph: '#', ink: FAINT, rank: 2 };
