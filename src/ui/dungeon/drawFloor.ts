import { Behaviour } from '../../modes/dungeon/Behaviour';
import { creatureOf, isCreature } from '../../modes/dungeon/Creature';
import { Drop } from '../../modes/dungeon/Drop';
import { mostHealth } from '../../modes/dungeon/formulas';
import { figuresOf } from '../../modes/dungeon/Item';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import type { Canvas } from '../match/Canvas';
import { drawShape } from '../match/drawShape';
import { type Colour, colour } from '../terminal/Colour';
import { BAD, BLACK, BRIGHT, FAINT, GOLD, GOOD, healthColour, INFO, NIGHT, SIDES, WARNING } from '../theme';

const FLOOR = { lit: colour(0x2b2620, 235, 'black'), dim: colour(0x14141a, 233, 'black') };
const WALL = { lit: colour(0x8a7a62, 101, 'white', 'inverse'), dim: colour(0x3b3f4d, 238, 'brightBlack') };
const DUST = { lit: colour(0x6b5f4c, 241, 'white'), dim: colour(0x2c2e3a, 236, 'black', 'dim') };
const WOOD = colour(0xd9a066, 179, 'yellow');
const STRUCK = colour(0x8f1d1d, 88, 'red');
const TEMPERS = { aggressive: BAD, passive: GOOD, cowardly: WARNING };
/** Taller ones would be a wall's # in ASCII. */
const HEALTH_BARS = '▁▂▃▄▅';

export const inkOf = ({ design }: Unit): Colour => TEMPERS[design.modulesOf(Behaviour)[0]?.figures.temper] ?? WOOD;

export const healthShare = (unit: Unit): number =>
  unit.hp / (isCreature(unit) ? mostHealth(creatureOf(unit).traitsOf(unit)) : unit.design.hp);

/** What a team sees is lit, and what it remembers is dim. `struck` are those hit since the player's last move. */
export function drawFloor(canvas: Canvas, game: Game, team: number, struck: ReadonlySet<Unit>): void {
  const { map, vision, units } = game;
  canvas.frame.fill(canvas.box, NIGHT);
  for (const place of map.placesIn(canvas.view)) {
    const terrain = vision.knownTerrain(team, place);
    if (!terrain) continue;
    const [x, y] = map.pointOf(place);
    const light = vision.isVisible(team, place) ? 'lit' : 'dim';
    const item = Drop.at(game, place).at(-1);
    if (terrain.opaque) canvas.cell(x, y, canvas.frame.hasHalfBlocks ? '  ' : '##', BLACK, WALL[light]);
    else if (terrain.name === 'stairs') canvas.cell(x, y, '>>', INFO, FLOOR[light]);
    else if (item)
      canvas.cell(x, y, `${figuresOf(game, item.item).glyph} `, item.state.spurned ? FAINT : GOLD, FLOOR[light]);
    else canvas.cell(x, y, '· ', DUST[light], FLOOR[light]);
  }
  for (const seen of game.sightings.of(team))
    if (units.byId(seen.id)) drawShape(canvas, game.catalogue.design(seen.design), seen, FAINT, FLOOR.dim);
  for (const unit of units.all.filter((candidate) => vision.sees(team, candidate))) {
    const isHero = unit.design.can('hero');
    const paper = struck.has(unit) ? STRUCK : isHero ? SIDES[[0, 3, 2, 4][(unit.player - 1) % 4]].unit : FLOOR.lit;
    drawShape(canvas, unit.design, unit, isHero || struck.has(unit) ? BRIGHT : inkOf(unit), paper);
    const share = healthShare(unit);
    if (isCreature(unit) && share < 1)
      canvas.mark(unit.x, unit.y, 1, HEALTH_BARS[Math.floor(share * HEALTH_BARS.length)], healthColour(share));
  }
}
