import type { CellType } from '../../sim/design/CellType';
import type { Game } from '../../sim/Game';
import { distanceSquared } from '../../sim/map/Area';
import { awayFrom } from '../../sim/movement/awayFrom';
import type { Unit } from '../../sim/unit/Unit';

export type Evaluate = (unit: Unit, game: Game) => number;

export interface LogicFunction {
  readonly does: string;
  readonly takes: readonly CellType[];
  readonly gives: CellType;
  bind(...args: Evaluate[]): Evaluate;
}

const NO_DISTANCE = 0x7fffffff;

/** `design(id)` is not here, because its argument is not an expression. */
export const FUNCTIONS: ReadonlyMap<string, LogicFunction> = new Map(
  Object.entries<LogicFunction>({
    min: {
      does: 'The smaller',
      takes: ['number', 'number'],
      gives: 'number',
      bind: (a, b) => (unit, game) => Math.min(a(unit, game), b(unit, game)),
    },
    max: {
      does: 'The larger',
      takes: ['number', 'number'],
      gives: 'number',
      bind: (a, b) => (unit, game) => Math.max(a(unit, game), b(unit, game)),
    },
    abs: {
      does: 'Without its sign',
      takes: ['number'],
      gives: 'number',
      bind: (a) => (unit, game) => Math.abs(a(unit, game)) | 0,
    },
    random: {
      does: '0 to n - 1',
      takes: ['number'],
      gives: 'number',
      bind: (count) => (unit, game) => game.random.below(count(unit, game)),
    },
    distance: {
      does: 'In cells, rounded up; 2147483647 for nothing',
      takes: ['target'],
      gives: 'number',
      bind: (target) => (unit, game) => {
        const area = game.areaFor(unit, target(unit, game));
        return area ? Math.ceil(Math.sqrt(distanceSquared(unit, area))) | 0 : NO_DISTANCE;
      },
    },
    away: {
      does: 'A free place up to three cells further from it; 0 for nothing, or when cornered',
      takes: ['target'],
      gives: 'target',
      bind: (target) => (unit, game) => {
        const threat = game.areaFor(unit, target(unit, game));
        return threat ? awayFrom(game, unit, threat) : 0;
      },
    },
    at: {
      does: 'A place, moved on to the map if it is off it',
      takes: ['number', 'number'],
      gives: 'target',
      bind: (x, y) => (unit, game) => game.map.placeNear(x(unit, game), y(unit, game)),
    },
    x: {
      does: 'Its column; 0 for nothing',
      takes: ['target'],
      gives: 'number',
      bind: (target) => (unit, game) => game.areaFor(unit, target(unit, game))?.x ?? 0,
    },
    y: {
      does: 'Its row; 0 for nothing',
      takes: ['target'],
      gives: 'number',
      bind: (target) => (unit, game) => game.areaFor(unit, target(unit, game))?.y ?? 0,
    },
    hp: {
      does: "A unit's hit points; 0 for a place or nothing",
      takes: ['target'],
      gives: 'number',
      bind: (target) => (unit, game) => game.unitFor(unit, target(unit, game))?.hp ?? 0,
    },
  }),
);
