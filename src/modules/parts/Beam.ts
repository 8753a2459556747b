import type { FromSchema } from 'json-schema-to-ts';
import { hit, markFired, type Shot, showShot } from '../../sim/actions/Attack';
import { armorOf } from '../../sim/Damage';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { cellArea, nearestPlace } from '../../sim/map/Area';
import { enemyPlanes, type Filter } from '../../sim/map/SpatialIndex';
import { radiusOf, toReach } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { amount } from './fields';

/** What only a gun whose shots land at once, on one unit, can do. */
export const BEAM_FIELDS = {
  piercing: { type: 'boolean', description: 'Armor takes nothing off its shots' },
  buildsUp: amount('Damage added for each shot in a row at one unit, up to ten times', 0),
  chain: {
    type: 'integer',
    minimum: 0,
    maximum: 16,
    description: 'How many more enemies a shot leaps to, each within 2.5 cells of the last',
  },
  penetrates: { type: 'boolean', description: 'A shot goes on to the end of its range, and hits every enemy in line' },
  hacks: {
    type: 'boolean',
    description:
      'Its damage is hacking: a unit changes sides once that adds up to its hit points, with no gap of 3 seconds',
  },
} as const;

type Figures = FromSchema<{ type: 'object'; properties: typeof BEAM_FIELDS }>;

const MOST_BUILD_UPS = 10;
const LEAP_REACH = toReach(2.5);

export class Beam {
  /** How many shots in a row have gone to one unit. */
  private readonly streak: number;

  constructor(
    private readonly figures: Figures,
    private readonly shot: Shot,
    private readonly layers: number,
    wiring: Wiring,
  ) {
    this.streak = wiring.state('streak');
  }

  static fieldsIn = (figures: Figures): string[] =>
    (Object.keys(BEAM_FIELDS) as (keyof typeof BEAM_FIELDS)[]).filter((field) => figures[field]);

  fire(game: Game, unit: Unit, enemy: Unit, reach: number, isInARow: boolean): void {
    const { buildsUp = 0, chain = 0, penetrates } = this.figures;
    const { map } = game;
    const streak = isInARow ? Math.min(MOST_BUILD_UPS, unit.get(this.streak) + 1) : 0;
    const damage = this.shot.damage + buildsUp * streak;
    const from = nearestPlace(map, unit, enemy);
    const victims = penetrates ? this.inLine(game, unit, enemy, reach) : [enemy];
    unit.set(this.streak, streak);
    markFired(game, unit);
    let last = victims[victims.length - 1];
    showShot(game, from, nearestPlace(map, last, unit), this.shot.style);
    const unhit: Filter = { accepts: (_game, _last, other) => !victims.includes(other) };
    for (let leaps = 0; leaps < chain; leaps++) {
      const next = game.spatialIndex.nearest(last, LEAP_REACH, enemyPlanes(unit.team, this.layers), unhit);
      if (!next) break;
      showShot(game, nearestPlace(map, last, next), nearestPlace(map, next, last), this.shot.style);
      victims.push(next);
      last = next;
    }
    for (const victim of victims) this.strike(game, unit, victim, damage, from);
  }

  private strike(game: Game, unit: Unit, victim: Unit, damage: number, from: number): void {
    const { piercing, hacks } = this.figures;
    if (hacks) game.conditions.hack(victim, damage, unit);
    // Hacking scratches, so that its victim knows of it.
    hit(game, victim, hacks ? 1 : piercing ? damage + armorOf(victim) : damage, unit.id, from, this.shot);
  }

  /** Nearest first. */
  private inLine(game: Game, unit: Unit, enemy: Unit, reach: number): Unit[] {
    const { map, units, vision } = game;
    const [x, y] = map.pointOf(nearestPlace(map, unit, enemy));
    const [toX, toY] = map.pointOf(nearestPlace(map, enemy, unit));
    const steps = Math.max(1, Math.abs(toX - x), Math.abs(toY - y));
    const victims = new Set<Unit>();
    for (let step = 1; step <= radiusOf(reach); step++) {
      // Halves round away from the gun, or a line would differ from its mirror image.
      const along = (span: number) => Math.sign(span) * Math.round((Math.abs(span) * step) / steps);
      const cell = cellArea(x + along(toX - x), y + along(toY - y));
      if (!map.contains(cell) || unit.distanceTo(cell) > reach) break;
      const other = units.byId(map.occupants[enemy.layer][map.place(cell.x, cell.y)]);
      if (other && other.team !== unit.team && vision.lineOfSight.isClear(unit, other)) victims.add(other);
    }
    return [...victims.add(enemy)];
  }
}
