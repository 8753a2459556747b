import { describe, expect, test } from 'vitest';
import { SkirmishPlayerView } from '../../src/modes/skirmish/SkirmishPlayerView';
import { ControlPoints } from '../../src/modules/economy/ControlPoints';
import { Game } from '../../src/sim/Game';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { PointsView } from '../../src/view/PointsView';
import { at, cell, scene } from '../support/scene';

const SECOND = 20;

describe('high ground', () => {
  test.each([
    ['w...%W+', {}, false],
    ['.w.%W++', {}, true],
    ['p...%W+', {}, true],
    ['+w%..%W+', { w: '+' }, true],
    ['w...%D+', { D: '+' }, true],
    ['w...%P+', { P: '+' }, true],
    ['+w%....W', { w: '+', W: '.' }, true],
  ])('in %s, whether the enemy is seen', (drawing, under, isSeen) => {
    const { game } = scene(drawing, { under: { W: '+', ...under } });
    expect(game.vision.sees(0, game.units.ownedBy(2)[0])).toBe(isSeen);
  });

  test('the view from above comes and goes with the climb, also after a restore', () => {
    const { game, rules, one, order, runUntil, isIdle } = scene('w=++++++W', { under: { W: '+' } });
    const sees = () =>
      [game, restoreSnapshot(rules, takeSnapshot(game))].map(({ vision, units }) =>
        vision.sees(0, units.ownedBy(2)[0]),
      );
    for (const [x, isSeen] of [
      [1, false],
      [2, true],
      [0, false],
    ]) {
      order(one('w'), 'move', { at: [x, 0] });
      runUntil(() => isIdle(one('w')));
      expect(sees()).toEqual([isSeen, isSeen]);
    }
  });

  test('a cliff stops walkers and hovercraft, but not shots', () => {
    const { one, order, run } = scene('s%W\nh%.');
    order(one('h'), 'move', { at: [2, 1] });
    run(2 * SECOND);
    expect(at(one('h'))).toEqual([0, 1]);
    expect(one('W').hp).toBeLessThan(100);
  });

  test('ore, forest and points are as high as the land round them, and stay so when mined', () => {
    const { game, rules } = scene('w.$$+$^*+%^');
    const heights = ({ map }) =>
      map
        .placesIn({ x: 0, y: 0, width: 11, height: 1 })
        .map((place) => Number(map.isHigh(place)))
        .join('');
    expect(heights(game)).toBe('00001111100');
    for (const x of [2, 5]) game.map.deposits.mine(game.map.place(x, 0), 250);
    expect([game, restoreSnapshot(rules, takeSnapshot(game))].map(heights)).toEqual(['00001111100', '00001111100']);
  });

  test('a start position on it is high', () => {
    expect(scene('+1+%2.').map.rows).toEqual(['+++%..']);
  });
});

describe('points', () => {
  const modules = { veil: { kind: 'cloak' }, popgun: { kind: 'gun', damage: 1, range: 1, reload: 60 } };
  const units = {
    guard: { glyph: 'u', hp: 100, sight: 3, modules: ['fast', 'popgun'] },
    ghost: { glyph: 'c', hp: 100, modules: ['legs', 'popgun', 'veil'] },
    bomber: { glyph: 'a', hp: 100, modules: ['wings', 'popgun'] },
    armedMiner: { glyph: 'e', hp: 100, modules: ['legs', 'popgun', 'drill'] },
    trap: { glyph: 'x', hp: 100, floor: true, modules: ['popgun'] },
  };
  const stage = (drawing, options = {}) => {
    const staged = scene(drawing, { modules, units, ...options });
    const points = staged.game.cache(ControlPoints);
    return { ...staged, points, holders: () => points.all.map(({ holder }) => holder) };
  };

  test('a fighter takes one in 10 seconds, and it pays 2 ore a second after the fighter has gone', () => {
    const { game, run, holders, heard, order, one } = stage('u..*...............B');
    run(10 * SECOND - 1);
    expect(holders()).toEqual([0]);
    run(1);
    expect(heard).toEqual(['You have taken point A', 'Player 1 has taken point A']);
    order(one('u'), 'move', { at: [12, 0] });
    run(30 * SECOND);
    expect([holders(), game.player(1).ore]).toEqual([[1], 360]);
  });

  test.each(['w.*', 'c.*', 'a.*', 'e.*', 'bx*', 't.*', 'u...*', 'u%*+', 'u.*.U'])(
    'nobody takes it in %s',
    (drawing) => {
      const { run, holders } = stage(`${drawing}..........B`);
      run(12 * SECOND);
      expect(holders()).toEqual([0]);
    },
  );

  test('an enemy retakes it, starting again after leaving, and only those concerned see that', () => {
    const { game, run, holders, heard, order, one, points } = stage('u.*...........U............', {
      placed: [{ unit: 'block', player: 3, at: [26, 0] }],
    });
    const send = (who, x, seconds) => {
      order(one(who), 'move', { at: [x, 0] });
      run(seconds * SECOND);
    };
    run(10 * SECOND);
    game.remove(one('u'));
    game.spawn(game.catalogue.find('block'), 1, game.map.place(25, 0));
    send('U', 4, 8);
    const takers = [1, 2, 3].map(
      (player) => new PointsView(game, new SkirmishPlayerView(game, { player })).all[0].taker,
    );
    expect(takers).toEqual([2, 2, 0]);
    send('U', 14, 3);
    send('U', 4, 8);
    expect(holders()).toEqual([1]);
    run(5 * SECOND);
    expect([holders(), points.leader]).toEqual([[2], 1]);
    expect(heard).toEqual(expect.arrayContaining(['Point A is being taken', 'Point A is lost to player 2']));
  });

  test('the most points win in 500 seconds, after warnings, and a restored match agrees', () => {
    const { game, rules, run, heard } = stage('*u*.........U*');
    run(5 * SECOND);
    const copy = restoreSnapshot(rules, takeSnapshot(game));
    run(505 * SECOND - 1);
    expect(game.outcome).toBeUndefined();
    run(1);
    expect(game.outcome).toEqual({ winner: 1 });
    expect(heard).toContain('Player 1 wins on points in 01:00: take some back');
    while (!copy.outcome) copy.tick();
    expect(hashOf(copy)).toBe(hashOf(game));
  });

  test('an even split scores nothing', () => {
    const { run, points, holders } = stage('*u.........U*');
    run(30 * SECOND);
    expect([holders(), points.scoreOf(0), points.scoreOf(1)]).toEqual([[1, 2], 0, 0]);
  });

  test('allies count together, and inherit', () => {
    const placed = [{ unit: 'guard', player: 3, at: [18, 0] }];
    const { game, run, points, holders } = stage('*u.......U*........*', { placed, teams: [1, 2, 1] });
    run(15 * SECOND);
    expect([holders(), points.scoreOf(0)]).toEqual([[1, 2, 3], 5]);
    game.events.send({ type: 'surrender', player: 1 });
    run(SECOND);
    expect(holders()).toEqual([3, 2, 3]);
  });

  test('with bases they open when the truce ends', () => {
    const { run, holders } = stage('1du.*..........2D');
    run(189 * SECOND);
    expect(holders()).toEqual([0]);
    run(SECOND);
    expect(holders()).toEqual([1]);
  });

  test('logic goes from point to point, and may still call a cell `points`', () => {
    const logic = ['goal = nearest(points, holder(it) < 1)', 'points = count(points, holder(it) == 1)'];
    const ranger = { glyph: 'n', hp: 100, modules: ['fast', 'popgun', ...logic] };
    const { run, holders, one } = stage('*...n.......*.........B', { units: { ...units, ranger } });
    run(25 * SECOND);
    expect([holders(), cell(one('n'), 'points')]).toEqual([[1, 1], 2]);
  });

  test('in a mission they pay and score nothing', () => {
    const { rules, map } = stage('*u.........B');
    const objectives = [{ text: '', message: '', units: [], survive: 100, count: 1, within: 2 }];
    const game = Game.start(rules, { map: { ...map, objectives }, players: [{ number: 1 }, { number: 2 }], seed: 1 });
    while (game.ticks < 20 * SECOND) game.tick();
    expect([game.player(1).ore, game.cache(ControlPoints).scoreOf(0)]).toEqual([320, 0]);
  });

  test.each([
    ['a split that nobody can break is a draw', '1d*u.####.U*2D', null],
    ['a lead is no stalemate', '1d*u.####.U.2D', 1],
  ])('%s', (_, drawing, winner) => {
    const { game, runUntil } = stage(drawing);
    runUntil(() => game.outcome, 700 * SECOND);
    expect(game.outcome).toEqual({ winner });
  });

  test('a state with a holder who is not playing is refused', () => {
    const { game, rules } = stage('*u.........U');
    expect(() => restoreSnapshot(rules, { ...takeSnapshot(game), modeState: { holderA: 5 } })).toThrow(
      'cannot be a game',
    );
  });
});
