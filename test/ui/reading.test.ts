import { describe, expect, test } from 'vitest';
import { LOOKS } from '../../src/sim/actions/shotStyle';
import { toAscii } from '../../src/ui/terminal/ascii';
import { PALETTE } from '../../src/ui/terminal/Colour';
import { battlefield } from '../support/battlefield';

const unit = (name, glyph, hp, sight, modules) => JSON.stringify({ name, glyph, hp, sight, modules });
const gun = (fields) => JSON.stringify({ kind: 'gun', cost: 10, mass: 0, power: 0, reload: 1, ...fields });

/** Of their own, so that no change of balance moves these tests. */
const FILES = {
  'modules/pop.yaml': gun({ name: 'Pop', damage: 50, range: 5 }),
  'modules/far.yaml': gun({ name: 'Far', damage: 50, range: 14 }),
  'units/dummy.yaml': unit('Dummy', 'D', 100, 8, ['wheels']),
  'units/post.yaml': unit('Post', 'Q', 100, 8, []),
  'units/popper.yaml': unit('Popper', 'N', 100, 8, ['wheels', 'pop']),
  'units/sniper.yaml': unit('Sniper', 'Y', 100, 16, ['far']),
};
/** Each side has one in a corner, which keeps it in. */
const BASES = [
  ['hq', 1, 0, 0],
  ['hq', 2, 56, 36],
];
const stage = (units, options = {}) =>
  battlefield([...BASES, ...units], { ...options, files: { ...FILES, ...options.files } });
const costOf = (game, id) => game.catalogue.find(id).cost;
const logOf = ({ messages }) => messages.log.entries.map(({ text }) => text);
const mapText = (desk) =>
  desk.text
    .split('\n')
    .slice(2, -4)
    .map((row) => row.slice(0, 54))
    .join('\n');
const paperAt = (desk, [x, y]) => PALETTE[desk.frame.paperAt(x, y)];

describe('losses', () => {
  test('are told by name, worth and killer, one line a fight, and the log goes to each and back', async () => {
    const { desk, game, view, run } = stage([
      ['dummy', 1, 30, 20],
      ['dummy', 1, 30, 21],
      ['popper', 2, 33, 20],
    ]);
    for (const each of game.units.ownedBy(1)) each.hp = Math.min(each.hp, each.design.isMobile ? 50 : Infinity);
    await desk.goTo(1, 1);
    run(40);
    const loss = `Lost Dummy ×2 (◆${2 * costOf(game, 'dummy')}) to Popper`;
    expect([desk.text.includes(loss), logOf(view).filter((text) => text.startsWith('Lost'))]).toEqual([true, [loss]]);
    await desk.press(';');
    expect([view.data.cursor.x > 20, desk.text.includes('Log 1/')]).toEqual([true, true]);
    await desk.press('ESCAPE');
    expect([view.data.point, desk.text.includes('Log 1/')]).toEqual([[1, 1], false]);
  });

  test('a factory gets a headline that a click goes to, and a gun under the fog is not named', () => {
    const { desk, game, view, run, find, click } = stage([
      ['factory', 1, 30, 20],
      ['sniper', 2, 45, 21],
    ]);
    game.units.ownedBy(1)[1].hp = 10;
    view.data.centreOn([0, 0]);
    run(30);
    expect(desk.text).toContain('!! Lost Factory');
    expect(logOf(view).at(-1)).toBe(`Lost Factory (◆${costOf(game, 'factory')}) to something unseen`);
    expect([view.view.ledger.seenDesigns(), view.view.ledger.resultsOf(1)]).toEqual([[], undefined]);
    click(find('!! Lost'));
    expect(view.data.point).toEqual([31, 21]);
  });

  test('demolishing is none', () => {
    const { game, view, run } = stage([['factory', 1, 30, 20]]);
    game.events.send({ type: 'demolish', player: 1, units: [game.units.ownedBy(1)[1].id] });
    run(2);
    expect([game.units.countOf(1), logOf(view)]).toEqual([1, []]);
  });
});

test('nothing under the fog changes the screen, at any zoom, in the log or among the designs', async () => {
  const screensWith = async (hidden) => {
    const { desk, run } = stage([['popper', 1, 20, 20], ['post', 2, 27, 20], ...hidden], {
      seats: ['human', 'idle', 'idle'],
      width: 120,
      height: 40,
    });
    const frames = [];
    await desk.goTo(40, 20);
    for (const key of ['e', 'Z', 'Z', 'Z', ';', 'N']) {
      run(11);
      await desk.press(key);
      const { codes, styles } = desk.frame;
      frames.push(desk.text, codes.join(), styles.join());
    }
    return frames;
  };
  const third = ['hq', 3, 56, 0];
  const fight = [
    ['popper', 2, 40, 20],
    ['popper', 3, 43, 20],
    ['factory', 2, 40, 30],
    ['sniper', 3, 50, 30],
  ];
  expect(await screensWith([third, ...fight])).toEqual(await screensWith([third]));
});

describe('a unit', () => {
  test('keeps its side in its colour when it is hit or selected, and its letter beside the cursor', async () => {
    const { desk, game, view, run, find } = stage([
      ['dummy', 1, 30, 20],
      ['post', 2, 31, 20],
      ['popper', 1, 29, 20],
    ]);
    game.events.send({ type: 'stance', player: 1, units: [game.units.ownedBy(1)[2].id], stance: 'ceaseFire' });
    view.data.centreOn([30, 20]);
    const [x, y] = find('N[D]Q');
    const hues = () =>
      [x + 2, x + 4]
        .map((column) => paperAt(desk, [column, y]).rgb)
        .map((rgb) => (rgb >> 16 > (rgb & 0xff) ? 'red' : 'blue'));
    const before = paperAt(desk, [x + 2, y]);
    for (const each of game.units.all) game.damage.hurt(each, 10, 0);
    run(1);
    expect([hues(), paperAt(desk, [x + 2, y]) === before]).toEqual([['blue', 'red'], false]);
    view.data.selection = game.units.all;
    expect(hues()).toEqual(['blue', 'red']);
  });

  test('keeps its name however badly it is hurt', () => {
    const { desk, game, view } = stage([['lab', 1, 30, 20]]);
    game.units.ownedBy(1)[1].hp = 1;
    view.data.centreOn([30, 21]);
    expect(mapText(desk)).toContain('LAB');
  });
});

test('each look of a weapon draws something of its own, and all of it has ASCII', () => {
  const drawn = LOOKS.map((look) => {
    const files = {
      'modules/far.yaml': gun({ damage: 1, range: 14, look, ...(look === 'rocket' && { shotSpeed: 20, splash: 2 }) }),
    };
    const { desk, view, run } = stage(
      [
        ['sniper', 1, 24, 20],
        ['post', 2, 34, 20],
      ],
      { files },
    );
    view.data.centreOn([28, 15]);
    const seen = new Set();
    for (let tick = 0; tick < 20; tick++, run(1)) for (const character of mapText(desk)) seen.add(character);
    return [...seen].sort().join('');
  });
  expect(new Set(drawn).size).toBe(LOOKS.length);
  expect([...drawn.join('')].filter((character) => toAscii(character.codePointAt(0)) === 0x3f)).toEqual([]);
});

test('a range is drawn on the last cells that the gun reaches', async () => {
  const { desk, view, find } = stage([['popper', 1, 30, 20]]);
  desk.draw.setLook({ colours: 'none', ascii: false, mouse: true });
  await desk.press('e');
  view.data.centreOn([30, 21]);
  const [x, y] = find('N*');
  const row = desk.text.split('\n')[y];
  expect([...row.slice(0, 54).matchAll(/:/g)].map(({ index }) => (index - 1 - x) / 2)).toEqual([-5, 5]);
});

describe('the card', () => {
  test('of an enemy leaves the selection, and names what wins real bouts against it', async () => {
    const { desk, view } = stage([
      ['dummy', 1, 30, 20],
      ['gunship', 2, 36, 20],
    ]);
    await desk.press('e n');
    expect(desk.text).toMatch(/Enemy Gunship.*range.*Rotor.*testing/s);
    await view.counters.fight();
    const { winners, tried, all } = view.counters.against(view.view.units().at(-1).design);
    expect([view.data.selection.length, tried, winners.length > 0]).toEqual([1, all, true]);
    // Its guns reach only the ground.
    expect(winners.map(({ design }) => design.id)).not.toContain('popper');
    expect(desk.text).toContain(winners[0].design.name.slice(0, 8));
  });

  test('of a remembered building does not tell its health', async () => {
    const { desk, game, run } = stage([
      ['dummy', 1, 30, 20],
      ['factory', 2, 36, 20],
    ]);
    game.events.send({ type: 'move', player: 1, units: [game.units.ownedBy(1)[1].id], at: [10, 20] });
    run(120);
    game.units.ownedBy(2)[1].hp = 123;
    await desk.goTo(37, 21);
    expect(desk.text).toMatch(/Enemy Factory.*remembered/s);
    expect(desk.text).not.toContain('123/');
  });

  test('shows in each half of a split screen', async () => {
    const { desk } = stage(
      [
        ['dummy', 1, 30, 20],
        ['post', 2, 36, 20],
      ],
      { seats: ['human', 'human'] },
    );
    await desk.press('c o');
    expect(desk.text).toMatch(/║ Enemy Dummy +100\/100.*\n Enemy Post +100\/100 +║.*Beaten by/s);
  });
});

test('the log and the designs seen outlast a save, and a design opens in the workshop', async () => {
  const { desk, view, run } = stage([
    ['dummy', 1, 30, 20],
    ['popper', 2, 42, 20, [20, 20]],
  ]);
  desk.waitFor('Lost Dummy');
  run(5);
  await desk.press('F5 F9');
  expect([desk.screen.view === view, logOf(desk.screen.view)]).toEqual([false, logOf(view)]);
  expect(desk.screen.view.view.units().every(({ player }) => player === 1)).toBe(true);
  await desk.press('N');
  expect(desk.text).toMatch(/Enemy designs seen.*N Popper/s);
  await desk.press('ENTER');
  expect(desk.text).toMatch(/My Popper.*Pop/s);
});

test('results give what each design cost, killed and lost, counted across a load', async () => {
  const { desk, game, run } = stage([
    ['popper', 1, 30, 20],
    ['post', 2, 33, 20],
    ['post', 2, 33, 21],
    ['dummy', 1, 48, 30],
    ['sniper', 2, 58, 30],
  ]);
  run(30);
  expect(game.player(2).tally.lost).toBe(1);
  await desk.press('F5 F9 p');
  run(400);
  await desk.press('ESCAPE');
  await desk.open('Surrender');
  await desk.open('Surrender');
  await desk.open('By design');
  const [popper, post, dummy] = ['popper', 'post', 'dummy'].map((id) => costOf(game, id));
  expect(desk.text).toMatch(new RegExp(`Popper +1 +${popper} +2 +${2 * post} +0`));
  expect(desk.text).toMatch(new RegExp(`Dummy +1 +${dummy} +0 +0 +1 +Sniper`));
  await desk.press('RIGHT');
  expect(desk.text).toMatch(new RegExp(`Post +2 +${2 * post} +0 +0 +2 +Popper`));
});

test("a watcher has each side's figures, and a camera that goes to the fight until the cursor is moved", async () => {
  const { desk, game, view, run } = stage(
    [
      ['popper', 1, 50, 8],
      ['factory', 2, 53, 8],
    ],
    { seats: ['idle', 'idle'] },
  );
  game.events.send({ type: 'produce', player: 1, units: [game.units.ownedBy(1)[0].id], design: 'worker' });
  view.data.centreOn([0, 39]);
  run(41);
  expect(desk.text).toMatch(new RegExp(`\\+0/s +army ${costOf(game, 'popper')}.*Worker`, 's'));
  expect(mapText(desk)).toContain('FACT');
  await desk.press('J*9');
  run(100);
  expect(mapText(desk)).not.toContain('FACT');
  await desk.press('F');
  run(41);
  expect(mapText(desk)).toContain('FACT');
});

describe.each([
  ['half blocks', 'Z', [54, 36]],
  ['the whole map', 'Z Z', [300, 200]],
])('zoomed out to %s', (_, keys, shown) => {
  const zoomed = async () => {
    const staged = stage(
      [
        ['popper', 1, 101, 61],
        ['post', 2, 108, 61],
      ],
      { size: [300, 180] },
    );
    staged.desk.draw.setLook({ colours: 'none', ascii: true, mouse: true });
    staged.view.data.centreOn([90, 61]);
    await staged.desk.press(keys);
    return { ...staged, popper: staged.game.units.ownedBy(1)[1] };
  };

  test('the arrows come to rest on a unit, which can be selected and ordered', async () => {
    const { desk, view, popper } = await zoomed();
    expect([view.data.shown.width, view.data.shown.height]).toEqual(shown);
    for (let step = 0; step < 9 && view.data.cursor.x < 99; step++) await desk.press('RIGHT');
    await desk.press('SPACE');
    expect([view.data.point, view.data.selection]).toEqual([[101, 61], [popper]]);
    await desk.press('DOWN*6 m');
    expect(view.view.detailsOf(popper).destination.y).toBe(61 + 6 * view.data.step);
  });

  test('so can the mouse', async () => {
    const { desk, view, popper, click } = await zoomed();
    const rows = mapText(desk).split('\n');
    const y = rows.findIndex((row) => row.includes('N'));
    click([rows[y].indexOf('N'), y + 2]);
    click([rows[y].indexOf('Q'), y + 2], ['rightPress']);
    expect([view.data.selection, view.view.detailsOf(popper).resolve().design.id]).toEqual([[popper], 'post']);
  });
});

test('a click on an enemy shows its card and keeps the selection, and the card stays as it walks off', async () => {
  const { desk, game, view, run, find, click } = stage([
    ['dummy', 1, 30, 20],
    ['dummy', 2, 33, 17],
  ]);
  await desk.press('e');
  view.data.centreOn([30, 20]);
  const [x, y] = find('[D ]');
  click([x + 7, y - 3]);
  const enemy = game.units.ownedBy(2)[1];
  game.events.send({ type: 'move', player: 2, units: [enemy.id], at: [33, 24] });
  desk.frame;
  run(50);
  expect([enemy.y, view.data.commanded.length, desk.text.includes('─ Enemy Dummy')]).toEqual([24, 1, true]);
  await desk.press('UP');
  expect(desk.text).not.toContain('Enemy Dummy');
});

test("a passenger who goes down with its transport is told of, and is the killer's", () => {
  const { game, view, run } = stage([
    ['airlift', 1, 30, 20],
    ['dummy', 1, 31, 20],
    ['post', 2, 36, 20],
  ]);
  const [, airlift, dummy] = game.units.ownedBy(1);
  game.events.send({ type: 'board', player: 1, units: [dummy.id], target: airlift.id });
  run(40);
  expect(dummy.isOnMap).toBe(false);
  // There is nowhere to get out.
  const water = game.map.terrainTable.findIndex(({ name }) => name === 'water');
  for (const place of game.map.placesIn({ x: 10, y: 5, width: 45, height: 30 })) game.map.terrain[place] = water;
  game.navigation.forget();
  game.damage.hurt(airlift, 10_000, game.units.ownedBy(2)[1].id);
  run(1);
  expect(dummy.alive).toBe(false);
  const worth = airlift.design.cost + dummy.design.cost;
  expect(logOf(view).at(-1)).toBe(`Lost Airlift, Dummy (◆${worth}) to Post`);
  expect([view.view.ledger.tradeOf(1).lost, game.units.countOf(1)]).toEqual([worth, 1]);
});

test('a captured unit is a loss to its captor, and costs its new owner nothing', () => {
  const files = { 'modules/pop.yaml': gun({ damage: 50, range: 5, hacks: true }) };
  const { desk, game, run } = stage(
    [
      ['popper', 1, 30, 20],
      ['post', 2, 33, 20],
    ],
    { files, seats: ['idle', 'idle'] },
  );
  run(60);
  const [mine, theirs] = [1, 2].map((player) =>
    desk.screen.view.view.ledger.resultsOf(player).find(({ design }) => design.id === 'post'),
  );
  expect([mine.made, mine.spent, theirs.spent]).toEqual([1, 0, costOf(game, 'post')]);
  expect(theirs.losses.map(({ other, count }) => [other.design.id, count])).toEqual([['popper', 1]]);
});

test('a range ends at the edge of the map, and drones are not counted as army', async () => {
  const { desk, game, run } = battlefield(
    [
      ['mothership', 1, 1, 1],
      ['post', 2, 11, 7],
    ],
    { size: [12, 8], files: FILES },
  );
  desk.draw.setLook({ colours: 'none', ascii: false, mouse: true });
  await desk.press('e');
  const outside = mapText(desk)
    .split('\n')
    .map((row, y) => (y < 5 || y > 12 ? row : row.slice(0, 14) + row.slice(40)));
  expect([outside.join('').trim(), mapText(desk).includes(':')]).toEqual(['', true]);
  while (game.units.countOf(1) === 1 && game.ticks < 600) run(1);
  expect([game.units.countOf(1) > 1, desk.text.includes('Army 1 ')]).toEqual([true, true]);
});

test("a replay's log has the whole match, and seeks to an event", async () => {
  const { desk, run } = stage([
    ['dummy', 1, 5, 30],
    ['post', 1, 10, 20],
    ['popper', 2, 55, 20, [10, 20]],
  ]);
  desk.waitFor('Lost Post');
  const lostAt = desk.screen.view.view.ticks;
  run(40);
  await desk.press('ESCAPE');
  await desk.open('Surrender');
  await desk.open('Surrender');
  expect(desk.text).not.toContain('razed');
  await desk.open('Watch');
  await desk.press('; UP*9 DOWN');
  expect([desk.screen.view.view.ticks, desk.text.includes('Lost Post')]).toEqual([0, true]);
  await desk.press('ENTER');
  expect([Math.abs(lostAt - 160 - desk.screen.view.view.ticks) <= 5, desk.screen.view.data.point]).toEqual([
    true,
    [10, 20],
  ]);
});

test('the result says that a base was razed', () => {
  const { desk, game } = stage([['factory', 2, 30, 20]]);
  desk.waitFor('00:01');
  for (const building of game.units.ownedBy(2)) game.damage.hurt(building, 10_000, game.units.all[0].id);
  desk.waitFor('Victory');
  expect(desk.text).toContain('player 1 wins, the last base razed');
});

test.each([
  { colours: 'none', ascii: false },
  { colours: '16', ascii: true },
])('in a plain fight (%o) no effect is a letter, and none fills a cell', (look) => {
  const looks = Object.fromEntries(
    LOOKS.flatMap((name) => [
      [`modules/${name}.yaml`, gun({ name, damage: 40, range: 6, splash: 1, look: name })],
      [`units/${name}-gun.yaml`, unit(name, 'N', 100, 8, [name])],
    ]),
  );
  const ranks = LOOKS.flatMap((name, index) => [
    [`${name}-gun`, 1, 20 + 3 * index, 17],
    ['post', 2, 20 + 3 * index, 22],
  ]);
  const { desk, view, run } = stage(ranks, { files: looks });
  desk.draw.setLook({ ...look, mouse: true });
  desk.frame;
  view.data.centreOn([29, 20]);
  view.data.placeCursor([29, 14]);
  const marks = new Set();
  for (let tick = 0; tick < 60; tick++) {
    run(0.05);
    const between = desk.text.split('\n').slice(2 + 18 - view.data.shown.y, 2 + 22 - view.data.shown.y);
    for (const row of between) {
      const plain = String.fromCharCode(...[...row.slice(0, 54)].map((one) => toAscii(one.codePointAt(0))));
      expect(plain).toMatch(/^([^A-Za-z] )*$/);
      for (const mark of plain) marks.add(mark);
    }
  }
  expect(marks).toContain('*');
  expect(marks.size).toBeGreaterThan(5);
});

test('the results are searched in their table', async () => {
  const { desk, run } = stage([
    ['dummy', 1, 30, 20],
    ['popper', 1, 30, 22],
  ]);
  run(1);
  await desk.press('ESCAPE');
  await desk.open('Surrender');
  await desk.open('Surrender');
  await desk.open('By design');
  await desk.press('p o p p');
  expect([/Popper +1 /.test(desk.text), desk.text.includes('Dummy')]).toEqual([true, false]);
  await desk.press('z DOWN ENTER');
  expect(desk.text).toContain('Results by design');
});
