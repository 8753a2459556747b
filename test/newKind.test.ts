import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, test, vi } from 'vitest';
import { folderWith, ROOT } from './support/files';
import { blocksOf } from './support/pages';

const [source] = blocksOf('docs/architecture.md', 'ts');
const path = join(ROOT, /^\/\/ (\S+)/.exec(source)[1]);

// Test files share their modules, and this one changes the list of kinds.
vi.resetModules();
afterAll(() => vi.resetModules());

// The page's file and its line in the list, in place before anything reads that list.
const copy = join(folderWith({ 'kind.ts': source.replaceAll("'../../", `'${join(ROOT, 'src')}/`) }), 'kind.ts');
const { MODULE_KINDS } = await import('../src/modules/moduleKinds');
MODULE_KINDS.push((await import(copy)).blink);

const { checkIntention } = await import('../src/content/checking/checkIntention');
const { Controls } = await import('../src/control/Controls');
const { KeyMap } = await import('../src/control/KeyMap');
const { PlayerData } = await import('../src/control/PlayerData');
const { at, scene } = await import('./support/scene');

const staged = () =>
  scene('z.#..w', {
    modules: { blink: { kind: 'blink' } },
    units: { jumper: { glyph: 'z', hp: 10, modules: ['blink'] } },
  });

test("the architecture's kind has no type errors", () => {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = { ...ts.createCompilerHost(options) };
  const { getSourceFile } = host;
  host.getSourceFile = (name, target) =>
    name === path ? ts.createSourceFile(name, source, target) : getSourceFile(name, target);
  const program = ts.createProgram([path], options, host);
  expect(program.getSemanticDiagnostics(program.getSourceFile(path)).map(({ messageText }) => messageText)).toEqual([]);
}, 30_000);

test('its order is obeyed, or refused with its reason', () => {
  const { one, order, run, heard } = staged();
  order(one('z'), 'blink', { at: [2, 0] });
  order(one('w'), 'blink', { at: [1, 0] });
  order(one('z'), 'blink', { at: [4, 0] });
  run(1);
  expect(at(one('z'))).toEqual([4, 0]);
  expect(heard).toEqual(Array(2).fill('Nothing selected can jump there'));
});

test("a bot's or a peer's order is checked against its fields", () => {
  const { mode } = staged().game;
  const order = { type: 'blink', units: [1], at: [4, 0] };
  expect(checkIntention(order, mode)).toEqual(order);
  expect(() => checkIntention({ ...order, at: 'here' }, mode)).toThrow('a place, [x, y]');
});

test('the menu offers its key for a unit that has the module, and the key gives the order', () => {
  const { game, one, run } = staged();
  const data = new PlayerData(game.mode.viewOf(game, { player: 1 }));
  data.resizeView(20, 12);
  const controls = new Controls(
    data,
    game.events,
    () => new KeyMap(),
    () => {},
  );
  const offersAt = (x) => {
    data.moveCursor([x, 0]);
    controls.press('ESCAPE');
    controls.press(' ');
    return controls.menu.offers().map(({ label }) => label);
  };
  expect(offersAt(5)).not.toContain('blink');
  expect(offersAt(0)).toContain('blink');
  data.moveCursor([3, 0]);
  controls.press('CTRL_B');
  run(1);
  expect(at(one('z'))).toEqual([3, 0]);
});
