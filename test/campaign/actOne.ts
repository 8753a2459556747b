import { cellArea, centreOf, isWithin } from '../../src/sim/map/Area';
import type { Script } from './play';

const fromStep = (step, ore) => (turn) => (turn.step >= step ? ore : Infinity);
const wreckFlag = (turn) => turn.flags.find(({ sort }) => sort === 'wreck')?.at;

export const ACT_ONE: Record<string, Script> = {
  'act1-cold-start': {
    designs: { dancer: { hp: 80, sight: 7, modules: ['wheels', 'machine-gun', 'kite'] } },
    make: (turn) => (turn.all('factory').length > 0 ? ['dancer'] : []),
    post: [18, 12],
    sally: fromStep(3, 600),
    target: (turn, unit) =>
      turn.nearest(unit, 'burrow') ?? turn.nearest(unit, 'nest', 'queen') ?? turn.where('cart') ?? [48, 19],
    also(turn) {
      turn.build('factory', [14, 16]);
      if (turn.step === 9) turn.build('depot', [18, 10]);
      if (turn.step === 7) turn.order(turn.all('worker').slice(0, 1), { type: 'move', at: [50, 21] });
      return turn.drive('cart', [15, 12]);
    },
  },
  'act1-hard-shell': {
    designs: { both: { hp: 130, sight: 7, modules: ['legs', 'laser', 'machine-gun'] } },
    make: (turn) => (turn.game.state.salvaged0 ? ['both'] : []),
    post: [19, 23],
    sally: (turn) => [0, Infinity, 1300][turn.step - 1] ?? 600,
    target: (turn, unit) =>
      wreckFlag(turn) ??
      (turn.step === 2
        ? undefined
        : (turn.nearest(unit, 'surveyor', 'kiln', 'clamp') ?? turn.nearest(unit, 'scarab', 'pegger'))),
  },
  'act1-long-haul': {
    designs: {
      gunner: { hp: 90, sight: 7, modules: ['wheels', 'machine-gun', 'machine-gun', 'escort'] },
      medic: { hp: 60, sight: 6, modules: ['wheels', 'welder', 'machine-gun'] },
    },
    make: ['gunner', 'gunner', 'trapper', 'gunner', 'gunner', 'medic'],
    sally: 0,
    target: (turn, unit) => (unit.id % 3 > 0 && turn.nearest(unit, 'kennel')) || centreOf(turn.all('hauler', 3)[0]),
  },
  'act1-night-shift': {
    designs: { torch: { hp: 140, sight: 7, modules: ['legs', 'legs', 'flamethrower', 'flamethrower'] } },
    make: ['torch', 'torch', 'raider'],
    post: [31, 20],
    sally: fromStep(2, 0),
  },
  'act1-tin-raid': {
    designs: { flea: { hp: 100, sight: 7, modules: ['wheels', 'jump-jets', 'machine-gun', 'machine-gun'] } },
    make: ['flea'],
    post: [10, 20],
    sally: (turn) => (turn.step === 1 ? 650 : turn.game.player(1).ore < 100 ? 0 : Infinity),
    target(turn, unit) {
      if (turn.step === 1) return turn.nearest(unit, 'shed');
      if (turn.game.map.isHigh(unit.place)) return turn.nearest(unit, 'pump') ?? [54, 30];
      if (turn.step > 2) return turn.nearest(unit, 'standby') ?? turn.where('tanker');
      if (turn.seconds < 200) return [14, 20];
      return unit.y > 8 && unit.x < 32 ? [27, 4] : [50, 3];
    },
    also(turn) {
      const isLeaving = turn.step > 2;
      const [from, at] = isLeaving ? [cellArea(54, 30), [56, 35]] : [cellArea(50, 3), [51, 9]];
      const ready = turn
        .all('flea')
        .filter((unit) => turn.game.map.isHigh(unit.place) === isLeaving && isWithin(isLeaving ? 2 : 4, unit, from));
      turn.order(ready, { type: 'jump', at });
      const isHome = turn.where('tanker')?.[0] < 12;
      return [...ready, ...(isHome ? turn.all('tanker') : turn.drive('tanker', [27, 4], [9, 20]))];
    },
  },
  'act1-slag-heaps': {
    designs: { picket: { hp: 190, armor: 3, sight: 7, modules: ['legs', 'legs', 'cannon', 'point-defence'] } },
    needsDesign: true,
    make: ['picket'],
    sally: 0,
    target(turn, unit) {
      const heaps = [
        [26, 9],
        [26, 32],
        [33, 21],
      ];
      if (turn.step !== 2) return heaps[unit.id % (turn.step === 1 ? 2 : 3)];
      const isGathered = turn.all().filter(({ x }) => x > 44).length >= 14;
      return isGathered && unit.x > 44 ? turn.nearest({ ...cellArea(0, 0), team: 0 }, 'hut') : [50, 18];
    },
  },
  'act1-wasps': {
    make: (turn) =>
      turn.step > 1
        ? ['cutter', 'cutter', 'flak-truck']
        : ['flak-truck', 'light-tank', 'flak-truck', 'light-tank', 'light-tank'],
    post: [10, 15],
    sally: (turn) => (turn.step > 1 ? 600 : 2000),
    target: (turn, unit) => turn.nearest(unit, 'hive', 'comb', 'queen'),
    also: (turn) =>
      turn.build(
        'flak-tower',
        [
          [7, 15],
          [7, 24],
          [8, 15],
        ][turn.all('flak-tower').length] ?? [0, 0],
        3,
      ),
  },
  'act1-the-breaker': {
    designs: { gadfly: { hp: 110, sight: 8, modules: ['legs', 'rockets', 'rockets'] } },
    make: ['trapper', 'trapper', 'gadfly'],
    post: [20, 27],
    sally: 800,
    target: (turn, unit) => turn.nearest(unit, 'breaker', 'offcut') ?? turn.nearest(unit, 'slipway'),
  },
};
