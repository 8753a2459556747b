import type { CellType } from '../../sim/design/CellType';
import { type Area, centreOf, distanceSquared, nearestTo } from '../../sim/map/Area';
import { AIR } from '../../sim/map/Layer';
import { radiusOf, WHOLE } from '../../sim/measures';
import { awayFrom } from '../../sim/movement/awayFrom';
import { speedOf, strideOf } from '../../sim/movement/stride';
import { DX, DY, STRAIGHT_LENGTH, stepLength } from '../../sim/paths/directions';
import { targetOf } from '../../sim/target';
import { HEADING, STALLED } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Gun } from '../kinds/Gun';
import { Census } from './knowledge/Census';
import { KnownGround } from './knowledge/KnownGround';
import { budgeted } from './knowledge/SearchBudget';
import { Shots } from './knowledge/Shots';
import { findSite, SITE_RADIUS } from './knowledge/site';
import { NO_DISTANCE, travel, travelInTheOpen } from './knowledge/travel';
import { type Evaluate, IT, type Run } from './Run';
import type { Call } from './syntax';

export interface LogicFunction {
  readonly does: string;
  readonly takes: readonly (CellType | 'target or design')[];
  /** Its last argument may be left out. */
  readonly hasOptional?: boolean;
  readonly gives: CellType;
  /** Given places, numbers or the unit itself, its answer changes only with what wakes the unit. */
  readonly isSteady?: boolean;
  /** It draws on the player's budget, and remembers its last answer for when that is spent. */
  readonly isSearch?: boolean;
  bind(args: readonly Evaluate[], call: Call): Evaluate;
}

const ofNumbers = (does: string, count: number, bind: LogicFunction['bind']): LogicFunction => ({
  does,
  takes: Array(count).fill('number'),
  gives: 'number',
  isSteady: true,
  bind,
});

/** It gives 0 for a place or nothing. */
const ofUnit = (does: string, read: (unit: Unit, run: Run) => number, gives: CellType = 'number'): LogicFunction => ({
  does,
  takes: ['target'],
  gives,
  isSteady: true,
  bind([target]) {
    if (target === IT)
      return (run) => {
        const unit = run.members.units[run.member];
        return unit ? read(unit, run) : 0;
      };
    return (run) => {
      const unit = run.unitOf(target(run));
      return unit ? read(unit, run) : 0;
    };
  },
});

/** It gives 0 for nothing. Any further arguments are numbers. */
const ofArea = (
  does: string,
  gives: CellType,
  numbers: number,
  read: (area: Area, run: Run, first: number, second: number) => number,
): LogicFunction => ({
  does,
  takes: ['target', ...Array(numbers).fill('number')],
  gives,
  isSteady: true,
  bind:
    ([target, first, second]) =>
    (run) => {
      const area = run.areaOf(target(run));
      return area ? read(area, run, first ? first(run) : 0, second ? second(run) : 0) : 0;
    },
});

const restless = (steady: LogicFunction): LogicFunction => ({ ...steady, isSteady: false });

const distanceBetween = (a: Area | undefined, b: Area | undefined) =>
  a && b ? Math.ceil(Math.sqrt(distanceSquared(a, b))) | 0 : NO_DISTANCE;

function toward(area: Area, { unit, game }: Run, cells: number): number {
  const [[x, y], [toX, toY]] = [centreOf(unit), centreOf(area)];
  const [dx, dy] = [toX - x, toY - y];
  const share = cells / (Math.sqrt(dx * dx + dy * dy) || 1);
  // Halves round away from 0, so that no direction is favoured.
  const along = (offset: number) => Math.sign(offset * share) * Math.round(Math.abs(offset * share));
  return game.map.placeNear(unit.x + along(dx), unit.y + along(dy)) | 0;
}

/** By its heading and speed, which anyone can watch, and not by its route, which only its own side knows. */
function ahead(unit: Unit, { game }: Run, ticks: number): number {
  const direction = unit.get(HEADING) - 1;
  if (direction < 0 || ticks <= 0 || unit.get(STALLED) > 0) return unit.place;
  const beyondFirst = strideOf(unit, game.ticks - 1) + speedOf(unit) * ticks - WHOLE;
  const steps = Math.max(0, 1 + Math.floor((beyondFirst * STRAIGHT_LENGTH) / (WHOLE * stepLength(direction))));
  return game.map.placeNear(unit.x + DX[direction] * steps, unit.y + DY[direction] * steps) | 0;
}

/** `design(id)` and `doing(t, TYPE)` are not here, because each takes a word and not an expression. */
export const FUNCTIONS: ReadonlyMap<string, LogicFunction> = new Map(
  Object.entries<LogicFunction>({
    min: ofNumbers(
      'The smaller',
      2,
      ([a, b]) =>
        (run) =>
          Math.min(a(run), b(run)),
    ),
    max: ofNumbers(
      'The larger',
      2,
      ([a, b]) =>
        (run) =>
          Math.max(a(run), b(run)),
    ),
    abs: ofNumbers(
      'Without its sign',
      1,
      ([a]) =>
        (run) =>
          Math.abs(a(run)) | 0,
    ),
    random: restless(
      ofNumbers(
        '0 to n - 1',
        1,
        ([count]) =>
          (run) =>
            run.game.random.below(count(run)),
      ),
    ),

    at: {
      ...ofNumbers(
        'A place, moved on to the map if it is off it',
        2,
        ([x, y]) =>
          (run) =>
            run.game.map.placeNear(x(run), y(run)),
      ),
      gives: 'target',
    },
    x: ofArea('Its column; 0 for nothing', 'number', 0, ({ x }) => x),
    y: ofArea('Its row; 0 for nothing', 'number', 0, ({ y }) => y),
    distance: {
      does: 'In cells, rounded up, from the unit or between the two; 2147483647 for nothing',
      takes: ['target', 'target'],
      hasOptional: true,
      gives: 'number',
      isSteady: true,
      bind([a, b]) {
        if (b) return (run) => distanceBetween(run.areaOf(a(run)), run.areaOf(b(run)));
        return (run) => {
          const target = a(run);
          const area = target !== 0 && run.areaOf(target);
          return area ? Math.ceil(Math.sqrt(run.unit.distanceTo(area))) | 0 : NO_DISTANCE;
        };
      },
    },
    toward: ofArea('The place that many cells from here in its direction; 0 for nothing', 'target', 1, toward),
    offset: ofArea('The place that far across and down from it; 0 for nothing', 'target', 2, ({ x, y }, run, dx, dy) =>
      run.game.map.placeNear(x + dx, y + dy),
    ),
    away: restless(
      ofArea(
        'A free place up to three cells further from it; 0 for nothing, or when cornered',
        'target',
        0,
        (threat, { unit, game }) => awayFrom(game, unit, threat, KnownGround.of(game, unit)),
      ),
    ),
    home: restless(
      ofArea("The player's depot that is nearest to it, or 0", 'target', 0, (area, { unit, game }) =>
        targetOf(nearestTo(area, game.units.ableTo(unit.player, 'depot'))),
      ),
    ),
    passable: restless(
      ofArea(
        'Whether the terrain and buildings that the team knows of let this unit stand there',
        'number',
        0,
        ({ x, y }, { unit, game }) => Number(KnownGround.of(game, unit).canStand(game.map.place(x, y))),
      ),
    ),
    travel: {
      does: 'About how many cells the way is, with unexplored ground taken as open; 2147483647 if there is none',
      takes: ['target'],
      gives: 'number',
      isSearch: true,
      bind:
        ([target], { memory = 0 }) =>
        (run) => {
          const goal = target(run);
          const area = run.areaOf(goal);
          if (!area) return NO_DISTANCE;
          return budgeted(run, memory, goal, () => travel(run.game, run.unit, area)) ?? travelInTheOpen(run.unit, area);
        },
    },
    site: {
      does: `The nearest place, within ${SITE_RADIUS} cells of the target, where it could be built without shutting a way; or 0`,
      takes: ['design', 'target'],
      gives: 'target',
      isSearch: true,
      bind:
        ([design, near], { memory = 0 }) =>
        (run) => {
          const { unit, game } = run;
          const [number, target] = [design(run), near(run)];
          const area = run.areaOf(target);
          if (number === 0 || !area) return 0;
          const search = () => findSite(game, unit, game.catalogue.design(number), area);
          return budgeted(run, memory, target ^ (number << 22), search) ?? 0;
        },
    },
    owned: {
      does: 'How many the player has, with those being made, queued or ordered',
      takes: ['design'],
      gives: 'number',
      bind:
        ([design]) =>
        (run) =>
          run.game.tickCache(Census).owned(run.unit.player, design(run)),
    },

    type: ofUnit(
      "A unit's design, to compare with design(id)",
      ({ design }, run) => run.game.catalogue.numberOf(design),
      'design',
    ),
    hp: ofUnit("A unit's hit points", (unit) => unit.hp),
    health: ofUnit("A unit's hit points, from 0 to 100", (unit) => unit.health),
    maxHp: ofUnit("A unit's hit points when it is whole", (unit) => unit.maxHp),
    armor: ofUnit("A unit's armor", ({ design }) => design.armor),
    cost: {
      does: 'The price of a unit or a design',
      takes: ['target or design'],
      gives: 'number',
      isSteady: true,
      bind: ([arg], { given }) =>
        given?.type === 'design'
          ? (run) => {
              const number = arg(run);
              return number && run.game.catalogue.design(number).cost;
            }
          : (run) => (given?.type === 'target' && run.unitOf(arg(run))?.design.cost) || 0,
    },
    range: ofUnit("A unit's longest gun, in whole cells", ({ design }) => radiusOf(design.gunReach)),
    speed: ofUnit("A unit's speed, in tenths of a cell a second", ({ design }) => (design.speed / 100) | 0),
    flies: ofUnit('Whether a unit flies', (unit) => Number(unit.layer === AIR)),
    mobile: ofUnit('Whether a unit can move', ({ design }) => Number(design.isMobile)),
    armed: ofUnit('Whether a unit has a gun', ({ design }) => Number(design.can('attack'))),
    canHit: {
      does: "Whether a gun of the first unit can aim at the second's layer",
      takes: ['target', 'target'],
      gives: 'number',
      isSteady: true,
      bind:
        ([a, b]) =>
        (run) => {
          const modules = run.unitOf(a(run))?.design.modules;
          const victim = run.unitOf(b(run));
          return victim && modules?.some((module) => module instanceof Gun && module.canAimAt(victim)) ? 1 : 0;
        },
    },
    incoming: restless(
      ofUnit('The damage, after armor, that the team has in flight to a unit', (victim, { unit, game }) =>
        game.tickCache(Shots).incoming(unit.team, victim),
      ),
    ),
    targeting: restless(
      ofUnit("How many of the player's other units have a unit in `target`", (victim, { unit, game }) =>
        game.tickCache(Census).othersTargeting(unit, targetOf(victim)),
      ),
    ),
    ahead: {
      does: 'The place where a unit will be after that many ticks, if it keeps its course',
      takes: ['target', 'number'],
      gives: 'target',
      bind:
        ([target, ticks]) =>
        (run) => {
          const unit = run.unitOf(target(run));
          return unit ? ahead(unit, run, ticks(run)) : 0;
        },
    },
  }),
);

export const usageOf = (name: string, { takes, hasOptional }: LogicFunction): string =>
  hasOptional ? `${name}(${takes.slice(0, -1).join(', ')}[, ${takes.at(-1)}])` : `${name}(${takes.join(', ')})`;
