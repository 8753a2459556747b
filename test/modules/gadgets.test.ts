import { describe, expect, test } from 'vitest';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { at, cell, scene } from '../support/scene';

const modules = {
  shield: { kind: 'shield', capacity: 25, recharge: 10, delay: 2 },
  cloak: { kind: 'cloak', seenWithin: 2, delay: 1 },
  charge: { kind: 'self-destruct', damage: 40, splash: 2 },
  volatile: { kind: 'self-destruct', damage: 200, splash: 1, onDeath: true },
  layer: { kind: 'mine-layer', lays: 'pad', reload: 1 },
  bay: { kind: 'transport', capacity: 2 },
  burner: { kind: 'emitter', action: 'fire', damage: 5, lasts: 3, reload: 10, range: 3 },
  thumper: { kind: 'emitter', action: 'blast', damage: 8, splash: 1, reload: 1 },
  radio: { kind: 'radio' },
  button: { kind: 'button', key: 'q', label: 'go' },
  timer: { kind: 'timer', every: 1 },
  stepper: { kind: 'stepper' },
};

/** The unit drawn as x has these parts, and the one drawn as y those. */
function rigged(drawing, parts, others = []) {
  const units = {
    pad: { glyph: 'z', hp: 120, sight: 0, floor: true },
    first: { glyph: 'x', hp: 100, modules: parts },
    second: { glyph: 'y', hp: 100, modules: others },
  };
  const setting = scene(drawing, { modules, units });
  return { ...setting, unit: setting.one('x') };
}

test('a shield takes the first hits, and recharges after its delay', () => {
  const { unit, run, game, one } = rigged('x.T.B', ['shield', 'left = charge']);
  run(41);
  expect(unit.hp).toBe(95);
  game.remove(one('T'));
  run(40);
  expect(cell(unit, 'left')).toBe(0);
  run(20);
  expect(cell(unit, 'left')).toBe(10);
});

test('a cloak hides a unit until an enemy is close, or for a while after it fires', () => {
  const isSeen = ({ game, unit }) => game.vision.sees(1, unit);
  expect([
    isSeen(rigged('x..W', ['cloak'])),
    isSeen(rigged('x.W', ['cloak'])),
    isSeen(rigged('x..W', [{ use: 'cloak', on: 0 }])),
  ]).toEqual([false, true, true]);

  const sniper = rigged('x..W', ['cloak', { use: 'gun', hold: 'fired' }, 'fired = fired or reloading']);
  sniper.run(21);
  expect(isSeen(sniper)).toBe(true);
  sniper.run(1);
  expect(isSeen(sniper)).toBe(false);
});

describe('a self-destruct', () => {
  test('hurts the enemies round it and kills its unit', () => {
    const { unit, all, one, run } = rigged('wxWWW', ['charge', 'detonate = enemy']);
    run(1);
    // At squared distances of 1 and 4, with a splash whose square is 4: 7/8 and 4/8 of 40.
    expect([unit.alive, one('w').hp, ...all('W').map(({ hp }) => hp)]).toEqual([false, 100, 65, 80, 100]);
  });

  test('that goes off on death sets off a chain within the tick', () => {
    const { game, unit, run } = rigged('xXxX.X', ['volatile']);
    game.damage.destroy(unit);
    run(1);
    expect(game.units.all.map(at)).toEqual([[5, 0]]);
  });
});

test('a mine layer pays for each, and lays none where one lies', () => {
  const { game, unit, all, order, run } = rigged('x....', ['legs', 'layer', 'lay = 1']);
  run(60);
  order(unit, 'move', { at: [4, 0] });
  run(80);
  expect([all('z').map(({ x }) => x), game.player(1).ore]).toEqual([[0, 1, 3, 4], 300 - 4 * 10]);
});

describe('a transport', () => {
  function loaded(drawing = 'wwwx~~~..T') {
    const setting = rigged(drawing, ['wings', 'bay']);
    setting.order(setting.all('w'), 'board', { target: setting.unit.id });
    setting.runUntil(() => setting.isIdle(setting.all('w')));
    return setting;
  }

  test('takes what it has room for, over water, and sets it down', () => {
    const { game, unit, all, order, runUntil, run, isIdle, heard } = loaded('wwwx~~~...');
    expect([all('w').filter(({ isOnMap }) => !isOnMap).length, heard]).toEqual([
      2,
      ['walker: there is no room for it'],
    ]);
    expect(game.spatialIndex.friendsWithin(unit, 100, 0, 7)).toHaveLength(2);
    order(unit, 'move', { at: [8, 0] });
    runUntil(() => isIdle(unit));
    order(unit, 'unload');
    run(1);
    expect(all('w').filter(({ x }) => x > 6)).toHaveLength(2);
  });

  test('that is lost over water takes its passengers with it, and over land lets them out', () => {
    const survivors = (x) => {
      const { game, unit, all, order, runUntil, run, isIdle } = loaded('wwx.~~~~~');
      order(unit, 'move', { at: [x, 0] });
      runUntil(() => isIdle(unit));
      game.damage.destroy(unit);
      run(1);
      return all('w').filter(({ isOnMap }) => isOnMap).length;
    };
    expect([survivors(7), survivors(2)]).toEqual([0, 2]);
  });

  test('keeps its passengers through a snapshot', () => {
    const { game, rules, unit, order, run } = loaded('wwx...');
    const copy = restoreSnapshot(rules, takeSnapshot(game));
    copy.events.send({ type: 'unload', player: 1, units: [unit.id] });
    order(unit, 'unload');
    copy.tick();
    run(1);
    expect([hashOf(copy), copy.units.all.every(({ isOnMap }) => isOnMap)]).toEqual([hashOf(game), true]);
  });

  test('can be run by logic', () => {
    const ferry = [
      'wings',
      'bay',
      { use: 'scanner', find: 'nearest-friend', out: 'fare' },
      'load = not done and fare',
      'done = done or passengers',
      'if done copy at(6, 0) -> goal',
      'unload = here == at(6, 0)',
    ];
    const { one, run } = rigged('wx~~~~..', ferry);
    run(60);
    expect([one('w').isOnMap, one('w').x]).toEqual([true, 7]);
  });
});

describe('an emitter', () => {
  test('makes a fire that hurts an enemy who crosses it, and then goes out', () => {
    const { game, one, order, run } = rigged('x....\n....R', [
      { use: 'burner', at: 'spot' },
      'spot = at(2, 1)',
      'emit = 1',
    ]);
    order(one('R'), 'move', { at: [0, 1] });
    run(60);
    expect([one('R').hp, game.cell(game.map.place(2, 1)).actions.length]).toEqual([95, 1]);
    run(1);
    expect(game.cell(game.map.place(2, 1)).actions).toEqual([]);
  });

  test('makes a blast after each reload', () => {
    const { one, run } = rigged('xW', ['thumper', 'emit = 1']);
    run(21);
    expect(one('W').hp).toBe(100 - 2 * 4);
  });
});

describe('a radio', () => {
  const heardBy = (drawing, says, hears, ticks = 2) => {
    const { run, all } = rigged(drawing, says, hears);
    run(ticks);
    return [...all('y'), ...all('Y')].map((unit) => cell(unit, 'got'));
  };

  test('is heard on the next tick, by its own team, on its own channel', () => {
    const [says, hears] = [
      ['radio', 'send = 42'],
      ['radio', 'got = heard + 0'],
    ];
    expect(heardBy('yxyY', says, hears, 1)).toEqual([0, 0, 0]);
    expect(heardBy('yxyY', says, hears)).toEqual([42, 42, 0]);
    expect(heardBy('xy', says, [{ use: 'radio', channel: 2 }, hears[1]])).toEqual([0]);
  });

  test('carries targets from the oldest sender, and never turns a number into one', () => {
    expect(heardBy('x..x.y', ['radio', 'send = here'], ['radio', 'got = distance(heard)'])).toEqual([5]);
    expect(heardBy('xy', ['radio', 'send = 3'], ['radio', 'got = distance(heard)'])).toEqual([2147483647]);
    expect(heardBy('xy', ['radio', 'send = here'], ['radio', 'got = heard + 0'])).toEqual([1]);
  });
});

test('a button writes a pulse, a toggle or the cursor', () => {
  const buttons = [
    { use: 'button', out: 'pulse' },
    { use: 'button', writes: 'toggle', out: 'on' },
    { use: 'button', key: 'z', writes: 'cursor', out: 'goal' },
  ];
  const { unit, order, run, heard } = rigged('x....', [
    'fast',
    ...buttons,
    'pulses = pulses + pulse',
    'ticks = ticks + on',
  ]);
  for (const key of 'qqzk') {
    order(unit, 'press', { key, at: [4, 0] });
    run(10);
  }
  expect([cell(unit, 'pulses'), cell(unit, 'ticks'), at(unit), heard]).toEqual([
    2,
    10,
    [4, 0],
    ['Nothing selected has that button'],
  ]);
});

test('a timer rings at its period, carrying the remainder, or once and for good', () => {
  const { unit, run } = rigged('x', [
    { use: 'timer', every: 0.12 },
    { use: 'timer', repeats: false, out: 'done' },
    'rings = rings + rung',
    'since = since + done',
  ]);
  run(24);
  expect([cell(unit, 'rings'), cell(unit, 'since')]).toEqual([10, 5]);
});

test('a stepper walks a direction, and says when it is blocked', () => {
  const { unit, runUntil } = rigged('x..#\n....\n....', [
    'fast',
    'stepper',
    'direction = direction or 3',
    'if blocked copy direction + 2 -> direction',
  ]);
  const corners = [];
  runUntil(() => {
    if (cell(unit, 'blocked')) corners.push(at(unit).join());
    return new Set(corners).size === 3;
  });
  expect([...new Set(corners)]).toEqual(['2,0', '2,2', '0,2']);
});

describe('offered ports', () => {
  test("let logic read a harvester's cargo and drive a factory", () => {
    const miner = rigged('x$', ['legs', 'drill', 'most = max(most, cargo)']);
    miner.run(40);
    expect(cell(miner.unit, 'most')).toBe(10);

    const { all, run } = rigged('x.....', [
      'line',
      'while ore > 230 and not queued copy design(walker) -> make',
      'rally = at(5, 0)',
    ]);
    run(400);
    // From 300 ore, at 33 each.
    expect(
      all('w')
        .map(({ x }) => x)
        .sort(),
    ).toEqual([3, 4, 5]);
  });

  test('leave alone a cell of that name which the author writes', () => {
    const { unit, run } = rigged('x.B', ['gun', 'reloading = reloading + 100']);
    run(3);
    expect(cell(unit, 'reloading')).toBe(300);
  });
});

describe('a refit', () => {
  const units = { heavy: { shape: 'YYYY\nYYYY', hp: 300, modules: ['legs'] } };

  test('happens at a factory, for the difference in price, and keeps the unit and its share of health', () => {
    const { game, one, order, runUntil } = scene('f......w\n........\n........', { units });
    const unit = one('w');
    unit.hp = 50;
    order(unit, 'refit', { design: 'heavy' });
    runUntil(() => unit.design.id === 'heavy');
    expect([unit.hp, unit.width, unit.x <= 2, game.player(1).ore]).toEqual([150, 2, true, 300 - 50]);
    order(unit, 'refit', { design: 'walker' });
    runUntil(() => unit.design.id === 'walker');
    // At half health, it gets half of the difference back.
    expect(game.player(1).ore).toBe(275);
  });

  test('says why when there is no factory, no ore or no room', () => {
    const heardIn = (drawing, ore) => {
      const { game, one, order, run, heard } = scene(drawing, { units });
      game.player(1).ore = ore;
      order(one('w'), 'refit', { design: 'heavy' });
      run(40);
      return heard;
    };
    expect([heardIn('w', 300), heardIn('fw', 10), heardIn('fw', 300)]).toEqual([
      ['A refit needs a factory'],
      ['heavy needs 40 more ore'],
      ['walker: there is no room for it'],
    ]);
  });
});

test('a repeating factory goes on until it is told to stop or the ore runs out', () => {
  const { one, all, order, run } = scene('f...........');
  order(one('f'), 'repeat', { design: 'walker' });
  run(100);
  order(one('f'), 'cancel');
  run(200);
  expect(all('w')).toHaveLength(4);
  order(one('f'), 'repeat', { design: 'walker' });
  run(400);
  expect(all('w')).toHaveLength(9);
});

test('by its stance an idle unit waits for an enemy, hunts it, or holds its fire', () => {
  const damageDone = (drawing, stance) => {
    const { one, order, run } = scene(drawing);
    order(one('s'), 'stance', { stance });
    run(60);
    return one('B').hp < 120;
  };
  expect(
    ['defend', 'hunt', 'ceaseFire'].map((stance) => [damageDone('s.B', stance), damageDone('s.....B', stance)]),
  ).toEqual([
    [true, false],
    [true, true],
    [false, false],
  ]);
});
