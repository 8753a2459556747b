import { describe, expect, test } from 'vitest';
import { NO_DISTANCE } from '../../src/modules/logic/knowledge/travel';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { field } from '../support/scene';
import { thinker } from '../support/thinker';

const modules = {
  lobber: { kind: 'gun', damage: 10, range: 9.5, reload: 60, shotSpeed: 5, lobbed: true },
  sniper: { kind: 'gun', damage: 1, range: 9, reload: 60 },
};
const units = {
  artillery: { glyph: 'a', hp: 100, sight: 12, modules: ['lobber'] },
  nest: { glyph: 'n', hp: 100, sight: 12, modules: ['sniper'] },
  knight: { glyph: 'k', hp: 200, armor: 3, modules: ['legs', 'gun'] },
  hall: { shape: 'cccc\ncccc', hp: 100 },
};
const seeing = (drawing, lines, sight = 20) => thinker(drawing, lines, { modules, units, body: { sight } });

function valueIn(drawing, expression, parts = ['legs']) {
  const { run, read } = seeing(drawing, [...parts, `result = ${expression}`]);
  run(1);
  return read('result');
}

describe('functions', () => {
  test.each([
    ['type(enemy) == design(knight) and type(self) == design(thinker)', 1],
    ['health(enemy) + maxHp(enemy) + armor(enemy)', 303],
    ['cost(design(block))', 10],
    ['cost(enemy) == cost(design(knight)) > 0', 1],
    ['100 * range(enemy) + speed(enemy)', 320],
    ['100 * flies(nearest(friends)) + 10 * mobile(enemy) + armed(enemy)', 111],
    ['10 * canHit(enemy, self) + canHit(enemy, nearest(friends)) + canHit(self, enemy)', 10],
    ['doing(self, idle) + doing(enemy, idle) + doing(self, move)', 1],
    ['health(here) + maxHp(0) + cost(here) + cost(0) + speed(here) + mobile(0) + incoming(here) + targeting(0)', 0],
    ['type(here) == 0 and ahead(here, 5) == 0 and toward(0, 1) == 0 and offset(0, 1, 1) == 0', 1],
    ['distance(enemy, at(6, 4))', 4],
    ['distance(enemy, 0)', NO_DISTANCE],
    ['toward(at(3, 4), 5) == at(3, 4) and toward(enemy, 2) == at(2, 0) and toward(enemy, -2) == here', 1],
    ['offset(enemy, -1, 2) == at(5, 2)', 1],
    ['ahead(enemy, 50) == at(6, 0)', 1],
    ['1000 * passable(here) + 100 * passable(at(1, 2)) + 10 * passable(at(3, 3)) + passable(0)', 1000],
    ['owned(design(plane)) + owned(design(knight))', 1],
    ['1000 * tier + ore + ticks', 1300],
  ])('%s is %i', (expression, value) => {
    expect(valueIn('x.....K\np......\n.~.....\n...b...\n.......', expression)).toBe(value);
  });

  test('travel goes round what is in the way, and says when there is no way', () => {
    const drawing = 'x.~..~.\n..~..~.\n..~..~.\n..~..~.\n.....~.';
    // Down to the gap by 1 diagonal and 3 straight steps, 2 through it, and up by 1 diagonal and 3 straight.
    expect(valueIn(drawing, 'travel(at(4, 0))')).toBe(11);
    expect(valueIn(drawing, 'travel(at(4, 0))', ['wings'])).toBe(4);
    expect(valueIn(drawing, 'travel(at(6, 0))')).toBe(NO_DISTANCE);
    expect(valueIn(drawing, 'travel(0)')).toBe(NO_DISTANCE);
    expect(valueIn('x....b', 'travel(nearest(buildings))')).toBe(5);
  });

  test('passable and travel remember a building under the fog, and do not know that it has gone', () => {
    const { run, order, unit, read, game, one } = seeing(
      '.......x.B.W',
      ['fast', 'open = passable(at(9, 0))', 'way = travel(at(10, 0))'],
      3,
    );
    order(unit, 'move', { at: [0, 0] });
    run(40);
    game.remove(one('B'));
    run(20);
    expect([read('open'), read('way')]).toEqual([0, NO_DISTANCE]);
  });

  test('site is the nearest place that shuts no way', () => {
    const siteIn = (drawing, near) => {
      const { run, pointIn } = seeing(drawing, ['legs', `spot = site(design(block), ${near})`]);
      run(1);
      return pointIn('spot');
    };
    expect(siteIn('x....\n.....\n.....', 'at(3, 1)')).toEqual([3, 1]);
    expect(siteIn('x..~~~~\n.......\n...~~~~', 'at(4, 1)')).toEqual([6, 1]);
    expect(siteIn('x$$$\n$$$$', 'at(3, 1)')).toEqual([0, 0]);
    expect(siteIn('$.x.$', 'here')).toBeUndefined();
    expect(siteIn('x....\n.....\n....b', 'at(4, 2)')).toEqual([4, 0]);
  });

  test('ahead is where a unit then is', () => {
    const { run, order, one, pointIn, read } = seeing('x...............\nR...............', [
      'if ticks == 10 copy ahead(enemy, 30) -> spot',
    ]);
    order(one('R'), 'move', { at: [15, 1] });
    run(40);
    expect(read('spot')).not.toBe(0);
    expect(pointIn('spot')).toEqual([one('R').x, 1]);
  });

  test('incoming counts shots in flight after armor, and targeting the others that aim', () => {
    const { run, read, all } = seeing('xxx.a.....K', [
      'target = enemy',
      'due = incoming(enemy)',
      'others = targeting(enemy)',
    ]);
    run(2);
    expect(all('x').map((unit) => [read('due', unit), read('others', unit)])).toEqual(Array(3).fill([7, 2]));
    run(30);
    expect(read('due')).toBe(0);
  });

  test('owned counts those queued, and rank closes up after a loss', () => {
    const { run, read, all, order, one, game } = seeing('xxxf\n....\n...X', [
      'legs',
      'have = owned(design(thinker))',
      'place = rank',
    ]);
    order(one('f'), 'produce', { design: 'thinker' });
    order(one('f'), 'produce', { design: 'thinker' });
    run(1);
    expect([read('have'), ...all('x').map((unit) => read('place', unit)), read('place', one('X'))]).toEqual([
      5, 0, 1, 2, 0,
    ]);
    game.remove(all('x')[1]);
    run(1);
    expect(all('x').map((unit) => read('place', unit))).toEqual([0, 1]);
  });
});

describe('senses', () => {
  test('attacker is the unit if it is seen, or else where it shot from, for three seconds', () => {
    for (const [sight, isUnit] of [
      [9, 1],
      [2, 0],
    ]) {
      const { watch, read } = seeing('x.....N', ['from = x(attacker)', 'seen = hp(attacker) > 0'], sight);
      expect(watch(62, () => [read('from'), read('seen')])).toEqual([[0, 0], ...Array(60).fill([6, isUnit]), [0, 0]]);
    }
  });

  test("enemyBase is an enemy's start until the team has seen a building, which it then remembers", () => {
    const { run, game, pointIn, order, unit, read } = seeing(
      'x........D..........',
      ['fast', 'base = enemyBase', 'known = count(enemyBuildings)'],
      3,
    );
    game.player(2).start = game.map.place(19, 0);
    run(1);
    expect([pointIn('base'), read('known')]).toEqual([[19, 0], 0]);
    order(unit, 'move', { at: [8, 0] });
    order(unit, 'move', { at: [0, 0], queue: true });
    run(100);
    expect([unit.x, pointIn('base'), read('known')]).toEqual([0, [9, 0], 1]);
  });

  test('a port can be wired to a sense', () => {
    const { run, unit, game } = seeing('x.......\n.......D', [{ use: 'fast', goal: 'enemyBase' }], 0);
    game.player(2).start = game.map.place(5, 0);
    run(40);
    expect(unit.x).toBe(5);
  });
});

describe('team cells', () => {
  test("a read gives the value as the tick began, the oldest writer wins, and each player's are their own", () => {
    const { watch, read, all, one } = seeing('xxx.X', ['team.n = team.n + 1 + 10 * x(here)', 'heard = team.n']);
    const readers = [...all('x'), one('X')];
    expect(watch(3, () => readers.map((unit) => read('heard', unit)))).toEqual([
      [0, 0, 0, 0],
      [1, 1, 1, 41],
      [2, 2, 2, 82],
    ]);
  });

  test('they keep their value, through a snapshot too', () => {
    const { run, game, rules } = seeing('x.B', [
      'if 1 copy enemy -> team.foe',
      'if 1 copy 7 -> team.__proto__',
      'total = total + hp(team.foe) + team.__proto__',
    ]);
    run(2);
    const copy = restoreSnapshot(rules, takeSnapshot(game));
    run(2);
    for (const _ of [1, 2]) copy.tick();
    expect(copy.units.all[0].get(copy.units.all[0].design.cellNamed('total').index)).toBe(3 * 127);
    expect(hashOf(copy)).toBe(hashOf(game));
    const forged = { ...takeSnapshot(game), teamCells: [{ player: 1, name: 'team.foe', type: 'target', value: -5 }] };
    expect(() => restoreSnapshot(rules, forged)).toThrow('a team cell cannot hold');
  });

  test('a design that only passes a value from one to another keeps its type', () => {
    const others = {
      eye: { glyph: 'e', hp: 9, modules: ['team.foe = enemy', 'team.sort = type(enemy)', 'team.n = 7'] },
      relay: {
        glyph: 'y',
        hp: 9,
        modules: ['team.a = team.none or team.foe', 'team.b = team.n and team.sort', 'team.c = team.n or team.foe'],
      },
    };
    const lines = ['a = hp(team.a)', 'b = team.b == type(enemy) and team.b != 0', 'c = team.c + 1'];
    const { run, read } = thinker('yex.B', lines, { units: others });
    run(3);
    expect([read('a'), read('b'), read('c')]).toEqual([120, 1, 8]);
  });

  test('cost takes a unit or a design from a cell that another design wrote', () => {
    const others = {
      eye: { glyph: 'e', hp: 9, modules: ['team.foe = enemy', 'team.sort = type(enemy)', 'team.spot = here'] },
    };
    const { run, read } = thinker('ex.B', ['sum = cost(team.foe) + cost(team.sort) + cost(team.spot)'], {
      units: others,
    });
    run(2);
    expect(read('sum')).toBe(20);
  });

  test('ports write and read them, a dead unit reads as 0, and a number is never taken for a place', () => {
    const others = {
      eye: {
        glyph: 'e',
        hp: 9,
        modules: [{ use: 'scanner', find: 'weakest-enemy', out: 'team.foe' }, 'team.odd = 99999'],
      },
    };
    const { run, read, one, game } = thinker(
      'xBR\ne..',
      [{ use: 'gun', target: 'team.foe' }, 'far = distance(team.odd)', 'any = team.foe != 0'],
      { units: others },
    );
    run(30);
    expect([one('R').hp, read('far'), read('any')]).toEqual([90, NO_DISTANCE, 1]);
    game.remove(one('R'));
    run(1);
    expect(read('any')).toBe(0);
  });
});

describe('queries', () => {
  test.each([
    ['x(nearest(enemies))', 2],
    ['x(nearest(enemies, mobile(it)))', 4],
    ['x(lowest(enemies, hp(it)))', 4],
    ['x(highest(enemies, hp(it)))', 8],
    ['x(highest(enemies, hp(it), not armed(it)))', 2],
    ['x(highest(enemies, 0))', 2],
    ['lowest(enemies, hp(it), 0) == 0 and middle(enemies, 0) == 0', 1],
    ['count(enemies)', 4],
    ['count(friends) + 10 * count(buildings)', 12],
    ['sum(enemies, hp(it), mobile(it))', 400],
    ['middle(enemies) == at(5, 0)', 1],
    ['count(fields)', 2],
    ['nearest(fields) == at(1, 2)', 1],
    ['count(enemyBuildings) + hp(nearest(enemyBuildings))', 121],
    ['count(shots)', 0],
  ])('%s is %i', (expression, value) => {
    expect(valueIn('x.B.R.W.K\nwd.......\n$$$....$$', expression)).toBe(value);
  });

  test('enemies and friends are those in its own sight, not behind rock or seen only by the team', () => {
    const { run, read } = seeing('x#Rw\n.#..\n....\n....\n....\nRw..', ['n = count(enemies) + count(friends)'], 4);
    run(1);
    expect(read('n')).toBe(0);
  });

  test('they weigh the nearest 32', () => {
    const crowd = [`x${'W'.repeat(9)}`, ...field(10, 4, 'W')].join('\n');
    expect(valueIn(crowd, 'count(enemies)')).toBe(32);
    expect(valueIn(crowd, 'count(enemies, x(it) == 9)')).toBe(0);
    expect(valueIn(`x${'b'.repeat(50)}`, 'sum(buildings, x(it))')).toBe((32 * 33) / 2);
  });

  test('shots are where those in sight will land', () => {
    const { watch, pointIn } = seeing('w.......A\nx........', ['spot = nearest(shots)'], 4);
    const seen = watch(40, () => String(pointIn('spot')));
    expect([seen[1], seen[25], seen[39]]).toEqual(['undefined', '0,0', 'undefined']);
  });
});
