import type { Sense } from '../../sim/design/Module';
import { ENTERED_AT } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { distanceSquared } from '../../sim/map/Area';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { Ways } from '../../sim/paths/Ways';
import { lowest } from '../../sim/support/lowest';
import { targetOf } from '../../sim/target';
import { MINDS_STEPS, ORIGIN } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { IN_OWN_SIGHT } from '../../sim/vision/Vision';
import { accountOf } from '../economy/Account';
import { Census } from './knowledge/Census';
import { Landmarks } from './knowledge/Landmarks';
import { wasRefused } from './orders';

const ATTACKER_TICKS = 3 * TICKS_PER_SECOND;

const always = () => true;
const untilItSteps: Sense['isSteady'] = (unit) => {
  unit.set(MINDS_STEPS, 1);
  return true;
};
const whileZero: Sense['isSteady'] = (_unit, _game, value) => value === 0;

function enemyBase(unit: Unit, game: Game): number {
  const [building] = game.tickCache(Landmarks).enemyBuildingsOf(unit.team).nearest(unit, 1);
  if (building) return building.target;
  const rivals = game.players.filter(({ team, out, start }) => team !== unit.team && !out && start !== 0);
  return lowest(rivals, ({ start }) => distanceSquared(unit, game.map.areaAt(start)))?.start ?? 0;
}

export const SENSES: ReadonlyMap<string, Sense> = new Map(
  Object.entries<Sense>({
    health: {
      type: 'number',
      description: 'hit points left, from 0 to 100',
      isReserved: true,
      read: (unit) => unit.health,
      isSteady: always,
    },
    here: {
      type: 'target',
      description: 'the place where it stands',
      isReserved: true,
      read: (unit) => unit.place,
      isSteady: untilItSteps,
    },
    home: {
      type: 'target',
      description: 'the nearest own depot by the way there, else where it first stood',
      isReserved: true,
      read: (unit, game) => targetOf(game.cache(Ways).nearestAbleTo(unit, 'depot')) || unit.get(ORIGIN),
    },
    enemy: {
      type: 'target',
      description: 'the nearest enemy in its own sight',
      isReserved: true,
      read: (unit, { spatialIndex }) =>
        spatialIndex.isCalm(unit, unit.design.sightReach)
          ? 0
          : targetOf(spatialIndex.nearestEnemy(unit, unit.design.sightReach, ALL_LAYERS, IN_OWN_SIGHT)),
      isSteady: (unit, { lookouts }, value) => value === 0 && lookouts.watch(unit),
    },
    self: { type: 'target', description: 'the unit itself', read: targetOf, isSteady: untilItSteps },
    attacker: {
      type: 'target',
      description:
        'who last hurt it, for three seconds: the unit if it is seen, or else the place that the shot came from',
      remembers: { unit: 'target', from: 'target', until: 'number' },
      onHurt(unit, { ticks }, { index }, attacker, from) {
        unit.set(index + 1, attacker);
        unit.set(index + 2, from);
        unit.set(index + 3, ticks + 1 + ATTACKER_TICKS);
      },
      read: (unit, game, { index }) =>
        game.ticks < unit.get(index + 3) ? game.readTarget(unit, index + 1) || unit.get(index + 2) : 0,
      isSteady: whileZero,
    },
    ticks: { type: 'number', description: 'ticks since the match began', read: (_unit, game) => game.ticks },
    elapsed: {
      type: 'number',
      description: 'ticks since it entered its state, from 0',
      read(unit, game) {
        const enteredAt = unit.design.cellNamed(ENTERED_AT);
        return game.ticks - (enteredAt ? unit.get(enteredAt.index) : 0);
      },
    },
    rank: {
      type: 'number',
      description: "0, 1, 2 ... among its player's living units of its design, oldest first",
      read: (unit, game) => game.tickCache(Census).rankOf(unit),
    },
    ore: {
      type: 'number',
      description: "its player's ore",
      read: (unit, game) => accountOf(game, unit.player).ore | 0,
    },
    tier: {
      type: 'number',
      description: "its player's tier",
      read: (unit, game) => accountOf(game, unit.player).tier | 0,
    },
    enemyBase: {
      type: 'target',
      description: "the nearest enemy building that the team remembers, or else an enemy's start",
      read: enemyBase,
    },
    commanded: {
      type: 'number',
      description: "1 while it has a player's order, so that its logic's are passed over",
      read: (unit, { orders }) => Number(orders.isCommanded(unit)),
      isSteady: always,
    },
    refused: {
      type: 'number',
      description: '1 if an order of its logic was refused on the last tick',
      remembers: { at: 'number' },
      read: (unit, { ticks }, { index }) => wasRefused(unit.get(index + 1), ticks),
      isSteady: whileZero,
    },
  }),
);
