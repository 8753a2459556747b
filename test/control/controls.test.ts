import { describe, expect, test } from 'vitest';
import { BuildList } from '../../src/control/BuildList';
import { Controls } from '../../src/control/Controls';
import { KeyMap } from '../../src/control/KeyMap';
import { PlayerData } from '../../src/control/PlayerData';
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
    ['s', ['move', 'attack-move', 'move', 'patrol', 'stop', 'hold', 'stance: defend']],
    ['m', ['move', 'build', 'move', 'stop', 'hold']],
    ['f', ['rally here', 'produce', 'demolish']],
    ['b', ['demolish']],
  ])('%s', (letter, labels) => {
    const { press, offered } = seated(letter);
    expect(offered().filter((label) => label !== 'build')).toEqual([]);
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
