import { describe, expect, test } from 'vitest';
import { BuildList } from '../../src/control/BuildList';
import { Controls } from '../../src/control/Controls';
import { KeyMap } from '../../src/control/KeyMap';
import { PlayerData } from '../../src/control/PlayerData';
import { plannedSites } from '../../src/modules/economy/sites';
import { Pointer } from '../../src/ui/skirmish/field/Pointer';
import { PlayerView } from '../../src/view/PlayerView';
import { at, field, scene } from '../support/scene';

/** A scene with player 1 at the keys, and the cursor at the top left. */
function seated(drawing, options) {
  const setting = scene(drawing, options);
  const data = new PlayerData(new PlayerView(setting.game, { player: 1 }));
  data.resizeView(20, 12);
  const controls = new Controls(
    data,
    setting.game.events,
    () => new KeyMap(),
    (text, tone) => tone === 'refusal' && setting.heard.push(text),
  );
  const press = (keys) => {
    for (const key of keys.split(' ')) controls.press(key === 'SPACE' ? ' ' : key);
    setting.game.obeyCommands();
    return { selected, offered };
  };
  const selected = () =>
    data.selection
      .map(({ design }) => design.definition.shape[0][0])
      .sort()
      .join('');
  const offered = () => controls.menu.offers().flatMap(({ label }) => label ?? []);
  return { ...setting, data, controls, press, selected, offered };
}

describe('the cursor', () => {
  test('goes by 1 or by 5, stays on the map, and the view follows', () => {
    const { data, press } = seated(['w'.padEnd(60, '.'), ...field(60, 29)].join('\n'));
    press('LEFT UP RIGHT SHIFT_DOWN');
    expect([data.point, data.shown.x]).toEqual([[1, 5], 0]);
    press('SHIFT_RIGHT SHIFT_RIGHT SHIFT_RIGHT SHIFT_RIGHT');
    // It keeps four cells between itself and the edge of a view 20 wide.
    expect([data.point, data.shown.x]).toEqual([[21, 5], 6]);
  });

  test('jumps to bookmarks, enemies, the base and labels, and leaves the selection alone', () => {
    const { data, press, selected } = seated('w..d....W.W');
    press('SPACE RIGHT k 4 n');
    expect(data.point).toEqual([8, 0]);
    press('n');
    expect(data.point).toEqual([10, 0]);
    press('HOME');
    expect(data.point).toEqual([3, 0]);
    press('j 4');
    expect(data.point).toEqual([1, 0]);
    press('f s');
    expect([data.point, selected()]).toEqual([[10, 0], 'w']);
  });
});

describe('selecting', () => {
  test('snaps within two cells, and again takes all of that design in view', () => {
    const { press, selected } = seated(`...w.r.w${'.'.repeat(30)}w`);
    press('SPACE');
    expect(selected()).toBe('');
    press('RIGHT SPACE');
    expect(selected()).toBe('w');
    press('SPACE');
    expect(selected()).toBe('ww');
  });

  test('a box takes own mobile units, and t adds or takes away one', () => {
    const { press, selected } = seated('wbW..r\nr.....');
    press('v DOWN RIGHT RIGHT ENTER');
    expect(selected()).toBe('rw');
    press('SHIFT_RIGHT t');
    expect(selected()).toBe('rrw');
    press('t');
    expect(selected()).toBe('rw');
  });

  test('e takes the army, w a worker, and Tab each building in turn', () => {
    const { press } = seated('d.m.s.r.f');
    expect(['e', 'w', 'TAB', 'TAB', 'TAB'].map((key) => press(key).selected())).toEqual(['rs', 'm', 'f', 'd', 'f']);
  });
});

describe('groups', () => {
  test('are bound, added to and recalled, and a second press jumps to them', () => {
    const { data, press, selected, heard } = seated('w.......r');
    press('SPACE g 1 SHIFT_RIGHT RIGHT RIGHT SPACE g 2 G 1 1');
    expect([selected(), data.point]).toEqual(['rw', [7, 0]]);
    press('2 2 7');
    expect([selected(), data.point, heard]).toEqual(['r', [8, 0], ['Group 7 is empty']]);
  });

  test('a bound factory feeds its group, and the dead leave it', () => {
    const { game, press, run, selected, one } = seated('f..');
    press('SPACE g 3 b w ESCAPE');
    run(40);
    press('3');
    expect(selected()).toBe('fw');
    game.remove(one('w'));
    press('3');
    expect(selected()).toBe('f');
  });

  test('work on AZERTY and under a Russian layout', () => {
    const { press, selected } = seated('s.m');
    press('у п é ц é');
    expect(selected()).toBe('s');
  });
});

describe('the menu follows the selection', () => {
  test.each([
    ['s', ['move', 'attack-move', 'move', 'patrol', 'stop', 'hold', 'stance: defend', 'route']],
    ['m', ['move', 'build', 'expand', 'move', 'stop', 'hold']],
    ['f', ['rally here', 'produce', 'demolish']],
    ['b', ['demolish']],
  ])('%s', (letter, labels) => {
    const { press, offered } = seated(letter);
    expect(offered().filter((label) => label !== 'build' && label !== 'expand')).toEqual([]);
    press('SPACE');
    expect(offered()).toEqual(labels);
  });

  test('a key that cannot work says why', () => {
    const { press, heard } = seated('b');
    press('a SPACE m');
    expect(heard).toEqual(['Select your units first: attack-move', 'The selection cannot do that: move']);
  });
});

describe('orders', () => {
  test('Enter attacks an enemy near the cursor, harvests ore, and otherwise moves', () => {
    const { press } = seated('sm..$....W');
    press('v RIGHT ENTER RIGHT');
    expect(['RIGHT', 'RIGHT', 'SHIFT_RIGHT', 'LEFT'].map((key) => press(key).offered()[0])).toEqual([
      'move',
      'harvest',
      'attack walker',
      'attack walker',
    ]);
  });

  test('a capital queues', () => {
    const { game, press, one } = seated('r.....');
    press('SPACE SHIFT_RIGHT m LEFT M LEFT A');
    expect(game.orders.of(one('r')).map(({ target }) => game.map.xOf(target))).toEqual([5, 4, 3]);
  });

  test('a building takes four presses, and stays in hand where it cannot go', () => {
    const { press, runUntil, one, heard, game, data } = seated('m^..');
    const { key } = new BuildList(new PlayerView(game, { player: 1 }), 'buildings', []).entries.find(
      ({ design }) => design.id === 'block',
    );
    press(`w RIGHT b ${key} ENTER`);
    expect([heard, data.prompt.type]).toEqual([['Nothing can be built on forest'], 'place']);
    press('RIGHT ENTER');
    runUntil(() => one('b')?.isFinished);
    expect(at(one('b'))).toEqual([2, 0]);
  });

  test('demolishing asks first', () => {
    const { press, all } = seated('bw');
    press('SPACE x x');
    expect(all('b')).toHaveLength(1);
    press('x y');
    expect(all('b')).toHaveLength(0);
  });
});

test('every design of a large mod is in the build list, and no key is used twice', () => {
  const units = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [`u${n}`, { name: `Юнит ${n}`, glyph: 'u', hp: 1, modules: ['legs'] }]),
  );
  const { entries } = new BuildList(new PlayerView(scene('f', { units }).game, { player: 1 }), 'units', []);
  expect([entries.length, new Set(entries.map(({ key, page }) => key + page)).size]).toEqual([67, 67]);
});

test("an author's button comes before the far cursor's letter", () => {
  const units = { pusher: { glyph: 'z', hp: 10, modules: [{ use: 'button', key: 'L', writes: 'toggle' }] } };
  const { data, press } = seated('z.........', {
    units,
    modules: { button: { kind: 'button', key: 'q', label: 'go' } },
  });
  expect([press('SPACE L').offered(), data.point]).toEqual([
    expect.arrayContaining([expect.stringMatching(/^go/)]),
    [0, 0],
  ]);
  press('SHIFT_RIGHT');
  expect(data.point).toEqual([5, 0]);
});

test("a player's binding takes a newer action's only key without a clash", () => {
  const keys = new KeyMap({ stop: ['Z'] });
  expect([keys.firstClash(), keys.actionOf('Z'), keys.keysOf('zoom')]).toEqual([undefined, 'stop', []]);
});

test('any key that 0.1.0 left free can still be bound', () => {
  const taken = '+,./<=>?ABGHMRST[]abcdefghijkmnoprstuvwxyz{}0123456789';
  const printable = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
  const free = [
    ...printable.filter((key) => !taken.includes(key)),
    'BACKSPACE',
    'CTRL_D',
    'CTRL_F',
    'CTRL_O',
    'CTRL_S',
  ];
  expect(free.filter((key) => new KeyMap({ stop: [key] }).firstClash())).toEqual([]);
});

const padded = (...rows) => [...rows, ...field(1, 11 - rows.length)].map((row) => row.padEnd(60, '.')).join('\n');
const plans = (game) => plannedSites(game, 1).map(({ design, area }) => `${design.id} ${at(area)}`);
const targetsOf = (game, unit) => game.orders.of(unit).map(({ target }) => String(game.map.pointOf(target)));

describe('building from anywhere', () => {
  const base = () => seated(padded('s', '', '', '', `..dm$${'.'.repeat(20)}$${'.'.repeat(20)}$`));

  test('E offers each free field, and Enter sends a worker and leaves cursor and selection as they were', () => {
    const { game, data, press, selected } = base();
    game.player(1).ore = 0;
    press('SPACE E');
    expect(Math.abs(data.point[0] - 25)).toBeLessThanOrEqual(1);
    press('E');
    const offered = data.point;
    press('ENTER');
    expect([offered[0] > 40, plans(game), data.point, selected()]).toEqual([true, [`depot ${offered}`], [0, 0], 's']);
    press('x');
    expect(plans(game)).toEqual([]);
  });

  test.each([
    ['from the far side of the map', 'L L L L L L L L L L L b f BACKSPACE ENTER'],
    ['from the base itself', 'BACKSPACE b f BACKSPACE ENTER'],
  ])('a factory finds a site by the base %s', (_, keys) => {
    const { press, runUntil, one } = base();
    press(keys);
    runUntil(() => one('f'));
    expect(one('f').distanceTo(one('d'))).toBeLessThanOrEqual(9);
  });

  test('v stretches a row', () => {
    const { game, press } = base();
    press('RIGHT DOWN b b v RIGHT RIGHT ENTER');
    expect(plans(game)).toEqual(['block 1,1', 'block 2,1', 'block 3,1']);
  });
});

describe('lines, routes and areas', () => {
  test.each([
    ['ENTER', 'move'],
    ['a', 'attackMove'],
  ])('V, a stretch and %s', (key, type) => {
    const { game, press, all } = seated(padded('s', 's'));
    press(`e L V K ${key}`);
    expect(all('s').map((unit) => [unit.task.type, ...targetsOf(game, unit)])).toEqual([
      [type, '5,0'],
      [type, '5,5'],
    ]);
  });

  test('C takes places until Esc, and R adds one', () => {
    const { game, press, one } = seated(padded('s'));
    press('e L m C L ENTER K ENTER ESCAPE J R');
    expect(targetsOf(game, one('s'))).toEqual(['10,0', '10,5', '5,5', '0,0']);
  });

  test('the mouse drags a line or clicks its ends, and clicks a route', () => {
    const { game, controls, press, all } = seated(padded('s', 's'));
    const pointer = new Pointer(controls);
    const mouse = (...events) => {
      for (const [type, ...point] of events) pointer.onMap({ type, isModified: false }, point);
      game.obeyCommands();
      return all('s').flatMap((unit) => targetsOf(game, unit));
    };
    const click = (...point) => [
      ['press', ...point],
      ['release', ...point],
    ];
    press('e V');
    expect(mouse(['press', 4, 1], ['drag', 4, 2], ['release', 4, 5])).toEqual(['4,1', '4,5']);
    press('V');
    expect(mouse(...click(8, 1), ...click(8, 5))).toEqual(['8,1', '8,5']);
    press('C');
    expect(mouse(...click(9, 1), ...click(9, 7), ['rightPress', 0, 0])).toHaveLength(6);
  });

  test('an area that is not stretched is round the cursor', () => {
    const { game, press, run, runUntil, one } = seated(padded('r...w'));
    game.damage.destroy(one('w'));
    run(1);
    expect(press('SPACE').offered()).toContain('salvage');
    press('Y ENTER');
    runUntil(() => game.player(1).ore > 300);
  });
});

test('O splits a selection by health or design, and then takes the rest', () => {
  const { press, all } = seated('ssrrr');
  all('s')[0].hp = all('r')[0].hp = 50;
  const parts = ['e O h', 'O r', 'O 2', 'O r', 'e O f'].map((keys) => press(keys).selected());
  expect(parts).toEqual(['rs', 'rrs', 'rr', 's', 'rrs']);
});

test.each([
  ['busy', '$'],
  ['idle', '.'],
])(
  'w takes a worker that is %s and leaves the cursor, goes to it when pressed again, and then to the next',
  (_, ore) => {
    const { data, press } = seated(`.......m..m${ore}d`);
    const steps = ['w', 'w', 'w'].map((key) => press(key) && [data.selection[0].x, data.point[0]]);
    expect(steps).toEqual([
      [7, 0],
      [7, 7],
      [10, 10],
    ]);
  },
);

test.each([
  ['the base', '', 40],
  ['a force', `${'.'.repeat(25)}SSS`, 25],
  ['a raid', `${'.'.repeat(30)}Sd`, 30],
])('n goes for %s, and not for a passing scout', (_, row, x) => {
  const units = { eye: { glyph: 'e', hp: 10, sight: 60 } };
  const { data, press, one } = seated(padded(`ssssse....S${'.'.repeat(29)}D`, row), { units });
  if (one('d')) one('d').hp = 50;
  press('e n');
  expect(data.point[0]).toBe(x);
});

test('a building in hand goes by the first base, wherever the cursor was, and then by the next', () => {
  const { data, press } = seated(padded('', '', '', '', `...dm${'.'.repeat(30)}d`));
  const columns = ['BACKSPACE b f BACKSPACE', 'BACKSPACE'].map((keys) => press(keys) && data.point[0]);
  expect([columns[0] < 10, columns[1] > 30]).toEqual([true, true]);
});

test('going to the army goes to its main body, and not to a straggler nearer to its mean', () => {
  const { data, press } = seated(
    [`${'s'.repeat(5)}${'.'.repeat(15)}s${'.'.repeat(36)}sss`, ...field(60, 9)].join('\n'),
  );
  press('e e');
  expect(data.point).toEqual([4, 0]);
});
