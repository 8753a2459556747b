import type { Script } from './play';

export const SNIPER = { hp: 90, sight: 10, modules: ['legs', 'railgun', 'dynamo', 'standoff', 'volley'] };
export const GUNNER = { hp: 110, sight: 7, modules: ['wheels', 'autocannon', 'machine-gun', 'standoff'] };

export const ACT_TWO: Record<string, Script> = {
  'act2-tidewater': {
    designs: { punt: { hp: 70, sight: 8, modules: ['hover-skirt', 'rockets', 'rockets', 'standoff', 'volley'] } },
    make: (turn) => (turn.step > 1 ? ['brawler', 'light-tank'] : ['punt']),
    post: [17, 20],
    sally: (turn) => (turn.step > 1 ? 0 : 1700),
    target: (turn, unit) =>
      unit.design.id === 'punt' ? turn.nearest(unit, 'rig', 'dredger', 'barge', 'yard') : turn.nearest(unit, 'dredger'),
  },
  'act2-static': {
    designs: {
      pilgrim: {
        hp: 170,
        armor: 3,
        sight: 7,
        modules: [
          'treads',
          'autocannon',
          'machine-gun',
          'if count(friends, armed(it)) >= 9 copy 1 -> going',
          'while going order attackMove(nearest(points, holder(it) < 1))',
        ],
      },
    },
    make: ['pilgrim'],
    sally: 1300,
    target: () => [47, 21],
  },
  'act2-bulwark': {
    designs: { howitzer: { hp: 160, armor: 1, sight: 13, modules: ['treads', 'mortar', 'machine-gun'] } },
    make: ['howitzer'],
    post: [19, 17],
    sally: 1800,
  },
  'act2-mirror': {
    designs: { folly: { hp: 10, sight: 24, modules: ['legs', 'machine-gun'] }, sniper: SNIPER, gunner: GUNNER },
    make: ['folly', 'folly', 'gunner', 'light-tank', 'cutter'],
    post: [18, 16],
    sally: (turn) => (turn.step > 1 ? 800 : Infinity),
  },
  'act2-ghosts': {
    designs: {
      hound: { hp: 100, sight: 10, modules: ['wheels', 'laser', 'dynamo', 'detector', { use: 'kite', within: 5 }] },
    },
    make: ['hound'],
    post: [17, 20],
    sally: 3000,
  },
  'act2-turncoat': {
    designs: { talker: { hp: 170, sight: 7, modules: ['legs', 'legs', 'hijacker', 'nanites'] } },
    make: ['talker'],
    post: [10, 21],
    sally: (turn) => (turn.seconds > 70 ? 0 : Infinity),
    target(turn, unit) {
      const [leader = unit] = turn.all('talker');
      const ox = turn.nearest(leader, 'ox');
      if (turn.step === 5) return unit.design.id === 'talker' ? [24, 28] : turn.nearest(unit, 'school');
      if (turn.step > 2)
        return (
          (unit.design.id === 'talker' && turn.nearest(unit, 'bull')) ||
          (turn.step === 3 ? [50, 18] : unit.design.id === 'bull' ? [70, 20] : [63, 20])
        );
      return unit.design.id === 'ox' ? (ox ? [10, 21] : [68, 20]) : (ox ?? [40, 21]);
    },
  },
  'act2-stampede': {
    designs: {
      pylon: {
        shape: 'TTTT\nTTTT',
        hp: 60,
        sight: 7,
        modules: [...Array(4).fill('flamethrower'), 'glue-gun'],
      },
    },
    make: [],
    workers: 0,
    post: [22, 12],
    also(turn) {
      const { length } = turn.all('pylon');
      turn.build('pylon', [29 - 2 * length, 12], 8);
    },
  },
  'act2-audit': {
    designs: { sniper: SNIPER },
    make: ['light-tank', 'light-tank', 'flak-truck', 'flak-truck', 'sniper'],
    post: [18, 21],
    sally: (turn) => (turn.step > 1 ? 1500 : Infinity),
  },
};
