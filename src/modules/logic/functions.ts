import type { CellType } from '../../sim/design/CellType';
import { type Area, centreOf, distanceSquared } from '../../sim/map/Area';
import { awayFrom } from '../../sim/movement/awayFrom';
import { Ways } from '../../sim/paths/Ways';
import { targetOf } from '../../sim/target';
import { ControlPoints } from '../economy/ControlPoints';
import { Census } from './knowledge/Census';
import { KnownGround } from './knowledge/KnownGround';
import { budgeted } from './knowledge/SearchBudget';
import { findSite, SITE_RADIUS } from './knowledge/site';
import { NO_DISTANCE, travel, travelInTheOpen } from './knowledge/travel';
import { type LogicFunction, restless } from './LogicFunction';
import type { Run } from './Run';
import { UNIT_FUNCTIONS } from './unitFunctions';

const ofNumbers = (does: string, count: number, bind: LogicFunction['bind']): LogicFunction => ({
  does,
  takes: Array(count).fill('number'),
  gives: 'number',
  isSteady: true,
  bind,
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
      ofArea(
        "The player's depot that is nearest to it by the way that this unit would take, or 0",
        'target',
        0,
        (area, { unit, game }) =>
          targetOf(game.cache(Ways).nearest(unit, game.units.ableTo(unit.player, 'depot'), area)),
      ),
    ),
    holder: restless(
      ofArea(
        '1 if the team holds the point there, -1 if an enemy does, else 0',
        'number',
        0,
        (area, { unit, game }) => {
          const points = game.cache(ControlPoints);
          const point = points.all.find((each) => distanceSquared(each, area) === 0);
          const team = point && points.teamHolding(point);
          return team === undefined ? 0 : team === unit.team ? 1 : -1;
        },
      ),
    ),
    high: ofArea('Whether it is on high ground', 'number', 0, ({ x, y }, { game: { map } }) =>
      Number(map.isHigh(map.place(x, y))),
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

    ...UNIT_FUNCTIONS,
  }),
);
