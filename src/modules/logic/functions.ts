import type { CellType } from '../../sim/design/CellType';
import type { Game } from '../../sim/Game';
import { distanceSquared } from '../../sim/map/Area';
import { awayFrom } from '../../sim/movement/awayFrom';
import type { Unit } from '../../sim/unit/Unit';

export type Evaluate = (unit: Unit, game: Game) => number;

export interface LogicFunction {
  readonly takes: readonly CellType[];
  readonly gives: CellType;
  bind(...args: Evaluate[]): Evaluate;
}

const NO_DISTANCE = 0x7fffffff;

/** `design(id)` is not here, because its argument is not an expression. */
export const FUNCTIONS: ReadonlyMap<string, LogicFunction> = new Map(
  Object.entries<LogicFunction>({
    min: {
      takes: ['number', 'number'],
      gives: 'number',
      bind: (a, b) => (unit, game) => Math.min(a(unit, game), b(unit, game)),
    },
    max: {
      takes: ['number', 'number'],
      gives: 'number',
      bind: (a, b) => (unit, game) => Math.max(a(unit, game), b(unit, game)),
    },
    abs: { takes: ['number'], gives: 'number', bind: (a) => (unit, game) => Math.abs(a(unit, game)) | 0 },
    random: {
      takes: ['number'],
      gives: 'number',
      bind: (count) => (unit, game) => game.random.below(count(unit, game)),
    },
    distance: {
      takes: ['target'],
      gives: 'number',
      bind: (target) => (unit, game) => {
        const area = game.areaFor(unit, target(unit, game));
        return area ? Math.ceil(Math.sqrt(distanceSquared(unit, area))) | 0 : NO_DISTANCE;
      },
    },
    away: {
      takes: ['target'],
      gives: 'target',
      bind: (target) => (unit, game) => {
        const threat = game.areaFor(unit, target(unit, game));
        return threat ? awayFrom(game, unit, threat) : 0;
      },
    },
    at: {
      takes: ['number', 'number'],
      gives: 'target',
      bind: (x, y) => (unit, game) => game.map.placeNear(x(unit, game), y(unit, game)),
    },
  }),
);
