import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { UnitDocument } from '../../src/content/designs/UnitDocument';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { ORDER_MEANINGS } from '../../src/modules/logic/vocabulary';
import { ordersOf } from '../../src/sim/orders/OrderKind';
import { logicAssistant } from '../../src/ui/workshop/logicAssistant';
import { Desk } from '../support/Desk';
import { blocksOf } from '../support/pages';
import { libraryWith } from '../support/scene';

const HULL = 'name: Bee\nglyph: b\nhp: 120 # sturdy\nmodules:\n  - wheels\n  - autocannon\n';
const SENTRY = `${HULL}  - if not post copy here -> post
  - state guard:
      - order attackMove(post)
      - while enemy go fight
  - state fight:
      - while health < 50:
          - go mend
      - else while enemy:
          - target = lowest(enemies, hp(it), incoming(it) < hp(it))
      - else:
          - go guard
  - state mend:
      - order move(home)
      - while health == 100 go guard
`;

async function designing(text, size = {}) {
  const desk = new Desk({ ...size, files: { 'units/bee.yaml': text } });
  await desk.open('Workshop');
  await desk.press('b e e ENTER');
  const { screen } = desk;
  const type = async (typed) => {
    for (const key of typed) await desk.key({ '\t': 'TAB', '\n': 'ENTER' }[key] ?? key);
  };
  const goTo = (label) => {
    screen.menu.index = screen.menu.items.findIndex((item) => item.label.includes(label));
  };
  return { desk, screen, type, goTo, path: join(desk.home, 'units/bee.yaml') };
}

/** Opens the sandbox, and puts a unit of the other side six cells off. */
async function tryAgainst(desk, id) {
  await desk.press('t = +');
  const { list } = desk.screen.view.data.prompt;
  while (list.current.id !== id) await desk.press('DOWN');
  await desk.press('ENTER RIGHT*6 ENTER ESCAPE');
}

test('a design with states is typed straight through, and each line finds its block', async () => {
  const { desk, screen, type } = await designing(HULL);
  await type('lif not post copy here -> post\nlstate guard\nor\tatt\tpo\t)\nwhile enemy go fight\nstate \t\n');
  await type('while health < 50:\ngo mend\nelse while enemy:\ntarget = low\t\t, hp(it), inc\tit) < hp(it))\n');
  await type('else\ngo g\t\n- state mend:\norder move(home)\nwhile health == 100 go guard\n\n\n');
  expect(screen.text).toBe(SENTRY);
  expect([desk.screen === screen, desk.text.includes('▸   while health == 100 go guard')]).toEqual([true, true]);
});

test("the guide's second lesson can be typed and watched as it says", async () => {
  const [, kiting, dodging] = blocksOf('docs/guide.md', 'yaml').map((text) => text.replace('Stinger', 'Bee'));
  const { desk, screen, type, goTo } = await designing(kiting);
  goTo('while distance');
  await type(`xl${dodging.slice(dodging.indexOf('  - state')).replace(/^ *- /gm, '')}`);
  await desk.press('ESCAPE');
  expect(screen.text).toBe(dodging);
  await tryAgainst(desk, 'mortar');
  for (let tick = 0; tick < 200 && !/◂5|5▸|[▼▲]5/.test(desk.text); tick++) desk.screen.advance();
  expect(desk.text).toMatch(/◂5|5▸|[▼▲]5/);
  expect(desk.text).toMatch(/state +dodge/);
  desk.screen.close();
});

test('keys add, move and remove lines and blocks, and undo brings all back', async () => {
  const { desk, screen, type, goTo } = await designing(SENTRY);
  goTo('state fight');
  await type('<');
  expect(screen.text).toMatch(/post\n {2}- state fight:.*go guard\n {2}- state guard:/s);
  await type('Lseen = enemy\n');
  expect(screen.text).toContain('go guard\n  - seen = enemy\n  - state guard:');
  await desk.press('RIGHT <');
  expect(screen.text).toContain('\n      - seen = enemy\n      - else:');
  await desk.press('LEFT');
  expect([screen.menu.current.label, screen.text.includes('\n  - seen = enemy\n')]).toEqual(['seen = enemy', true]);
  goTo('health < 50');
  await desk.press('ENTER BACKSPACE*3 2 5 ENTER');
  expect(screen.text).toContain('- while health < 25:\n          - go mend');
  await desk.press('ENTER CTRL_U m 1 = 1 ENTER');
  expect(desk.text).toContain('this block holds lines');
  await desk.press('ESCAPE x');
  expect(desk.text).toContain('Removed the block and its line');
  expect(desk.text).toMatch(/▸ {3}else while enemy: +error/);
  await desk.press('u*7');
  expect(screen.text).toBe(SENTRY);
});

test('a line says what its words mean as it is typed, and what is wrong with it', async () => {
  const { desk, type } = await designing(SENTRY);
  await type('lgoal = tow');
  expect(desk.text).toContain('toward(');
  await type('\tenemy, ');
  expect(desk.text).toMatch(/toward\(target, \w+\): /);
  expect(desk.text).not.toContain('the line ends');
  await type('\n');
  expect(desk.text).toContain('the line ends');
  await desk.press('CTRL_U');
  await type('while helth < 1:');
  expect(desk.text).toContain('did you mean "health"?');
  await desk.press('CTRL_U');
  await type('go \t\t');
  expect(desk.text).toContain('guard  [fight]  mend');
  await desk.press('SHIFT_TAB');
  expect(desk.text).toContain('▸ go guard');
});

test('a block that lacks its dash is edited and removed by itself', async () => {
  const text = `${HULL}  - while enemy:\n      - goal = home\n    else:\n      - goal = here\n`;
  const { desk, screen, type, goTo } = await designing(text);
  goTo('else');
  await desk.press('ENTER BACKSPACE');
  await type(' while 1\n');
  expect(screen.text).toBe(text.replace('else', 'else while 1'));
  await desk.press('x');
  expect(screen.text).toBe(`${HULL}  - while enemy:\n      - goal = home\n`);
});

test('a paste of several lines says that only the first was taken', async () => {
  const { desk } = await designing(HULL);
  await desk.press('l');
  desk.app.onPaste('  - state guard:\n      - order stop()\n');
  expect(desk.text).toMatch(/▸ state guard:.*Only the first line was pasted/s);
});

test.each([
  ['wh', ['while ']],
  ['while enemy g', ['go ']],
  ['while enemy go ', ['rest', 'later']],
  ['state ', ['later']],
  ['order sto', ['stop()']],
  ['order stance(h', ['hunt']],
  ['order produce(design(sol', ['soldier)']],
  ['x = count(en', ['enemies', 'enemyBuildings']],
  ['x = count(enemies, it', ['it']],
  ['x = it', []],
  ['x = doing(self, id', ['idle']],
  ['x = heal', ['health', 'health(']],
  ['x = team.', ['team.flag']],
  ['if 1 copy 1 -> h', []],
  ['if 1 copy 1 -> ca', ['calm']],
])('after "%s", Tab offers %j', (typed, offered) => {
  const library = libraryWith();
  const text = 'glyph: u\nhp: 1\nmodules: [legs, calm = 1, team.flag = 1, { state rest: [go later] }]';
  const { completions } = logicAssistant(new UnitDocument('mine', text, library), library)(typed);
  expect(completions.map((completion) => completion.text)).toEqual(offered);
});

test('every order has its meaning', () => {
  expect(Object.keys(ORDER_MEANINGS).sort()).toEqual(
    ordersOf(skirmish.kinds)
      .map(({ type }) => type)
      .sort(),
  );
});

describe('the text editor', () => {
  afterEach(() => vi.unstubAllEnvs());

  async function editing(edit, { visual = '', editor = 'ed' } = {}) {
    vi.stubEnv('VISUAL', visual);
    vi.stubEnv('EDITOR', editor);
    const bench = await designing(HULL);
    bench.desk.run = vi.fn(async () => edit(bench.path));
    const press = (keys) => bench.desk.press(keys).then(() => turn());
    return { ...bench, press };
  }

  test('is VISUAL before EDITOR, gets the work that was not saved, and what it writes can be undone', async () => {
    const append = (path) => writeFileSync(path, `${readFileSync(path, 'utf8')}  - goal = home\n`);
    const { desk, screen, goTo, press, path } = await editing(append, { visual: '"my editor" -w $HOME;' });
    goTo('Autocannon');
    await press('x e DOWN ENTER');
    const unarmed = HULL.replace('  - autocannon\n', '');
    expect(desk.run.mock.calls).toEqual([['my editor', ['-w', '$HOME;', path]]]);
    expect([screen.text, desk.text.includes('not saved')]).toEqual([`${unarmed}  - goal = home\n`, false]);
    await press('u');
    expect([screen.text, desk.text.includes('not saved')]).toEqual([unarmed, true]);
  });

  test('is asked for if there is none', async () => {
    const { desk, press } = await editing(() => {}, { editor: ' ' });
    await press('e');
    expect([desk.text.includes('Set VISUAL or EDITOR'), desk.run.mock.calls]).toEqual([true, []]);
  });

  test('may leave broken YAML, which no key then spoils', async () => {
    const { desk, screen, press } = await editing((path) => writeFileSync(path, 'hp: [\n'));
    await press('e l m 1 = 1 ENTER ESCAPE a ENTER t');
    expect([screen.text, desk.text.includes('Mend this first')]).toEqual(['hp: [\n', true]);
  });

  test('may delete the file, and the design is then unsaved work', async () => {
    const { desk, press, path } = await editing((path) => rmSync(path));
    await press('e');
    expect(desk.text).toMatch(/not saved.*no such file/s);
    await press('s');
    expect(readFileSync(path, 'utf8')).toBe(HULL);
  });
});

describe('the inspector', () => {
  const LONGER = `${SENTRY}  - crowd = count(friends, distance(it) <= 4 and armed(it) and health(it) > 50)\n  - if ticks == 2 order attack(self)\n`;

  async function inSandbox(text, size) {
    const { desk } = await designing(text, size);
    await tryAgainst(desk, 'raider');
    desk.waitFor('guard → fight');
    desk.screen.advance();
    const shown = desk.text;
    desk.screen.close();
    return shown;
  }

  test('shows all of 16 lines at 120x36, with the state, a refusal and what a query found', async () => {
    const shown = await inSandbox(LONGER, { width: 120, height: 36 });
    const sidebar = shown.replace(/^.*│/gm, '').replace(/\s+/g, ' ');
    const lines = LONGER.slice(HULL.length).trimEnd().split('\n');
    expect(lines.length).toBe(16);
    for (const [index, line] of lines.entries()) expect(sidebar).toContain(`${index + 1} ${line.replace(/ *- /, '')}`);
    for (const part of ['state fight', 'attack refused: Bee is on your side', 'guard → fight tick', 'crowd 2', 'home'])
      expect(sidebar).toContain(part);
    expect(sidebar).toMatch(/hp\(it\)\) = Raider \d+,\d+/);
    expect(shown).toMatch(/● 9 {5}target/);
    expect(shown).toMatch(/\[..◂9/);
  });

  test('cuts long lines if only then all 16 fit', async () => {
    const long = Array.from(
      { length: 11 },
      (_, m) => `  - m${m % 4} = count(enemies, distance(it) <= ${m} and hp(it) > 10 and armed(it))\n`,
    );
    const states =
      '  - state guard:\n      - while enemy go fight\n  - state fight:\n      - while not enemy go guard\n';
    const shown = await inSandbox(`${HULL}${long.join('')}${states}  - last = 1\n`, { width: 120, height: 36 });
    expect(shown).toMatch(/● 1 m0 = count.*●11 m2 = count.*… = 1.*●16 last = 1.*guard → fight/s);
  });
});

test('the workshop and the selection panel indent blocks', async () => {
  const desk = new Desk({ width: 120, height: 50, files: { 'units/bee.yaml': SENTRY } });
  await desk.open('Workshop');
  await desk.press('b e e');
  const columnsOf = () =>
    ['state fight:', 'while health < 50:', 'go mend'].map((line) =>
      desk.text
        .split('\n')
        .find((row) => row.includes(line))
        .indexOf(line),
    );
  const steps = () => columnsOf().map((column, _, [first]) => column - first);
  expect(steps()).toEqual([0, 2, 4]);
  await desk.press('ENTER t i');
  expect(steps()).toEqual([0, 2, 4]);
  desk.screen.close();
});
