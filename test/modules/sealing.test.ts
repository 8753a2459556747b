import { expect, test } from 'vitest';
import { field, scene } from '../support/scene';

const units = {
  gate: { shape: 'XXXX', hp: 12, sight: 0 },
  miner: { glyph: 'm', hp: 100, sight: 12, modules: ['fast', 'crane'] },
};

/** A room with a mouth two cells wide at 1,0 below it, above a plain of 300 cells. */
function closeMouth(room, { mouth = '#..', plain = '.m' } = {}) {
  const rows = [
    ...room.map((row) => row.padEnd(30, '#')),
    mouth.padEnd(30, '#'),
    plain.padEnd(30, '.'),
    ...field(30, 9),
  ];
  const stage = scene(rows.join('\n'), { units });
  stage.order(stage.one('m'), 'build', { design: 'gate', at: [1, room.length] });
  stage.runUntil(() => stage.isIdle(stage.one('m')));
  return { ...stage, isBuilt: stage.one('x')?.isFinished === true, isOut: ({ y }) => y > room.length };
}

test.each([
  ['on the site', ['#..'], { mouth: '#m.', plain: '' }],
  ['inside', ['#..', '#m.'], { plain: '' }],
  ['inside a large dead end', [...field(20, 6), '#m.'], { plain: '' }],
])('a builder %s ends on the open side', (_, room, rest) => {
  const { one, isBuilt, isOut, heard } = closeMouth(room, rest);
  expect([isBuilt, isOut(one('m')), heard]).toEqual([true, true, []]);
});

test('bystanders of any size come out of a nook that is closed', () => {
  const { one, isBuilt, isOut } = closeMouth(['w.g..', '.....', '.....', 'h....']);
  expect([isBuilt, ...['w', 'g', 'h'].map(one).map(isOut)]).toEqual([true, true, true, true]);
});

test('a large unit comes out when only a small one could still leave', () => {
  const { one, isOut } = closeMouth(['w.g..', '.....', '.....', '.....'], { mouth: '#...' });
  expect([isOut(one('w')), isOut(one('g'))]).toEqual([false, true]);
});

test.each([
  ['factory', ['f...', '....']],
  ['walker', ['w'.padEnd(20, '.'), ...field(20, 6)]],
])('a building that would seal in a %s is refused, and paid back', (name, room) => {
  const { game, isBuilt, heard } = closeMouth(room);
  expect([isBuilt, game.player(1).ore, heard[0]]).toEqual([false, 300, `${name}: gate would seal it in`]);
});

test('a base may be walled off', () => {
  const { one, isBuilt, isOut } = closeMouth(['w.f'.padEnd(20, '.'), ...field(20, 6)]);
  expect([isBuilt, isOut(one('w'))]).toEqual([true, false]);
});

test('a factory between a yard and the open lets its units out in the open', () => {
  const rows = field(40, 8).map((row, y) => `${row.slice(0, 29)}${y === 3 ? 'f' : '#'}${row.slice(30)}`);
  const { one, order, runUntil } = scene(
    rows.map((row) => `${row.slice(0, 24).replaceAll('.', '#')}${row.slice(24)}`).join('\n'),
  );
  order(one('f'), 'produce', { design: 'walker' });
  runUntil(() => one('w'));
  expect(one('w').x).toBe(30);
});

test('a large unit waits in its factory while only small ones could get away', () => {
  const { game, all, one, order, run, runUntil, heard } = scene(
    ['f..', '...', 'bb.']
      .map((row) => row.padEnd(30, '#'))
      .concat(field(30, 9))
      .join('\n'),
  );
  order(one('f'), 'produce', { design: 'giant' });
  run(200);
  expect([all('g'), heard]).toEqual([[], ['factory: its exit is blocked']]);
  game.remove(all('b')[1]);
  runUntil(() => one('g'));
});

test('a transport that is refitted as something larger sets its passengers down clear of itself', () => {
  const modules = { hold: { kind: 'transport', capacity: 4 } };
  const van = { glyph: 'v', hp: 100, modules: ['fast', 'hold'] };
  const { game, all, one, order, runUntil } = scene('fvww\n..ww\n....', { modules, units: { van } });
  const walkers = all('w');
  order(walkers, 'board', { target: one('v').id });
  runUntil(() => walkers.every(({ isOnMap }) => !isOnMap));
  order(one('v'), 'refit', { design: 'giant' });
  runUntil(() => one('g'));
  expect(all('w').map((unit) => game.map.occupantUnder(unit, unit.place))).toEqual(walkers.map(({ id }) => id));
});
