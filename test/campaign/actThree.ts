import { GUNNER, SNIPER } from './actTwo';
import type { Script } from './play';

const HAWK = { hp: 200, sight: 8, modules: ['rotor', 'heat-ray', 'dynamo', 'scatter'] };

export const ACT_THREE: Record<string, Script> = {
  'act3-barrage': {
    designs: {
      roof: { shape: 'RRRR\nRRRR', hp: 300, sight: 4, modules: [...Array(5).fill('point-defence')] },
      sniper: SNIPER,
    },
    make: (turn) => (turn.all('roof').length < 3 ? [] : ['sniper', 'sniper', 'light-tank']),
    post: [19, 20],
    sally: (turn) => (turn.step > 1 ? 800 : 2400),
    target: (turn, unit) => turn.nearest(unit, 'launcher', 'magazine') ?? turn.nearest(unit, 'spare'),
    also: (turn) =>
      turn.build(
        'roof',
        [
          [13, 20],
          [11, 18],
          [11, 24],
        ][turn.all('roof').length],
        3,
      ),
  },
  'act3-lean-year': {
    designs: { gleaner: { ...SNIPER, modules: ['wheels', 'railgun', 'dynamo', 'salvage-arm', 'standoff', 'volley'] } },
    make: ['gleaner'],
    workers: 0,
    post: [28, 20],
  },
  'act3-skyfall': {
    designs: { fowler: { hp: 60, sight: 12, modules: ['wheels', 'sky-lance', { use: 'kite', within: 9 }] } },
    make: ['fowler'],
    post: [26, 22],
    sally: (turn) => (turn.step > 1 ? 0 : Infinity),
  },
  'act3-early-risers': {
    designs: { hawk: HAWK },
    make: ['hawk'],
    post: [22, 20],
    sally: (turn) => (turn.step > 1 ? 0 : 2300),
    target: (turn, unit) =>
      turn.nearest(turn.all('canteen', 3)[0] ?? unit, 'canon') ??
      turn.nearest(unit, 'dean', 'chapter', 'pulpit') ?? [70, 20],
  },
  'act3-press-gang': {
    designs: {
      carrier: {
        hp: 40,
        sight: 12,
        modules: ['legs', 'detector', 'drone-bay', 'drone-bay', { use: 'kite', within: 11 }],
      },
      sniper: { ...SNIPER, modules: [...SNIPER.modules, 'detector'] },
    },
    make: ['carrier', 'carrier', 'sniper'],
    post: [27, 21],
    sally: (turn) => (turn.step > 1 ? 800 : Infinity),
  },
  'act3-quiet-hours': {
    designs: { mouse: { hp: 120, sight: 10, modules: ['wheels', 'cloak'] } },
    make: (turn) => (turn.all('mouse').length === 0 ? ['mouse'] : []),
    sally: 0,
    also(turn) {
      const [lantern] = turn.all('lantern', 2);
      const [usher] = turn.all('usher', 2);
      const walkers = [...turn.all('mouse'), ...turn.all('ledger')];
      for (const unit of walkers.filter((each) => turn.isIdle(each))) {
        const { step } = turn;
        const go = (...route) => turn.drive(unit.design.id, ...route);
        if (unit.design.id === 'ledger') {
          if (unit.x > 64 && lantern.y > 24 && lantern.y < 30)
            go([59, 8], [59, 20], [46, 23], [43, 21], [42, 14], [39, 7], [36, 7]);
          else if (step === 6 && unit.y < 12) go([39, 7], [42, 14], [43, 21], [42, 28], [39, 36], [36, 37]);
          else if (step === 7 && unit.y > 30) go([39, 36], [42, 28], [43, 21], [42, 14], [39, 7], [36, 7]);
          else if (step === 7 && usher.y > 24) go([24, 8], [21, 21], [8, 21]);
        } else if (unit.x < 20) go([21, 21], [24, 8], [39, 7], [42, 14], [43, 21], [46, 23]);
        else if (step === 1 && unit.x < 50 && lantern.y > 30) go([58, 20], [59, 8], [68, 7]);
        else if (step === 2 && unit.y < 12 && lantern.y > 30) go([59, 8], [59, 20], [72, 24]);
        else if (step === 3 && unit.y < 30 && lantern.y < 14) go([59, 24], [59, 36], [68, 36]);
        else if (step === 4 && unit.y > 30 && lantern.y < 14) go([59, 36], [59, 24], [72, 24]);
        else if (step === 4 && unit.y < 30 && lantern.y > 30) go([59, 20], [59, 8], [68, 7]);
      }
      return walkers;
    },
  },
  'act3-exodus': {
    designs: Object.fromEntries(
      Object.entries({
        outrider: GUNNER,
        guard: { hp: 200, armor: 3, sight: 11, modules: ['treads', 'cannon'] },
        marksman: SNIPER,
      }).map(([id, design]) => [
        id,
        {
          ...design,
          modules: [
            ...design.modules,
            'ward = highest(friends, maxHp(it), mobile(it))',
            'while maxHp(ward) > 1000 copy ward -> team.convoy',
            'while enemy copy enemy -> team.foe',
            'post = distance(team.foe, team.convoy) < 16 and team.foe or offset(team.convoy, 3, 0)',
            'while distance(post) > 4 and not enemy order attackMove(post)',
          ],
        },
      ]),
    ),
    make: ['outrider', 'outrider', 'guard', 'marksman'],
  },
  'act3-sign-here': {
    designs: { hawk: HAWK, sniper: SNIPER },
    make: (turn) =>
      turn.step === 2
        ? ['hawk']
        : ['light-tank', 'flak-truck', 'light-tank', 'hawk', 'sniper', 'flak-truck', 'light-tank'],
    workers: 12,
    post: [19, 24],
    sally: (turn) => (turn.step > 1 ? 900 : 3600),
    target: (turn, unit) => {
      const isWaiting = turn.step === 2 && turn.all('foreman', 2)[0].x > 34;
      return isWaiting ? undefined : (turn.nearest(unit, 'pylon', 'foreman') ?? [82, 24]);
    },
    also(turn) {
      const tally = turn.all('tally');
      if (turn.all('turret', 2).length === 0) turn.order(tally, { type: 'move', at: [84, 24] });
      return [...tally, ...(turn.step === 1 ? turn.all('hawk') : [])];
    },
  },
};
