import type { CellType } from '../../sim/design/CellType';
import { AIR, layerBit } from '../../sim/map/Layer';
import { radiusOf, WHOLE } from '../../sim/measures';
import { speedOf, strideOf } from '../../sim/movement/stride';
import { DX, DY, STRAIGHT_LENGTH, stepLength } from '../../sim/paths/directions';
import { targetOf } from '../../sim/target';
import { HEADING, STALLED } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Census } from './knowledge/Census';
import { Shots } from './knowledge/Shots';
import { type LogicFunction, restless } from './LogicFunction';
import { IT, type Run } from './Run';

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

/** By its heading and speed, which anyone can watch, and not by its route, which only its own side knows. */
function ahead(unit: Unit, { game }: Run, ticks: number): number {
  const direction = unit.get(HEADING) - 1;
  if (direction < 0 || ticks <= 0 || unit.get(STALLED) > 0) return unit.place;
  const beyondFirst = strideOf(unit, game.ticks - 1) + speedOf(unit) * ticks - WHOLE;
  const steps = Math.max(0, 1 + Math.floor((beyondFirst * STRAIGHT_LENGTH) / (WHOLE * stepLength(direction))));
  return game.map.placeNear(unit.x + DX[direction] * steps, unit.y + DY[direction] * steps) | 0;
}

/** The functions that ask about a unit. */
export const UNIT_FUNCTIONS: Record<string, LogicFunction> = {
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
        const shooter = run.unitOf(a(run));
        const victim = run.unitOf(b(run));
        return shooter && victim && shooter.design.gunLayers & layerBit(victim.layer) ? 1 : 0;
      },
  },
  incoming: restless(
    ofUnit('The damage, after armor, that the team has in flight to a unit', (victim, { unit, game }) =>
      Shots.incoming(game, unit.team, victim),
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
};
