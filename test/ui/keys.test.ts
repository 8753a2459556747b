import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ACTION_NAMES, ACTIONS } from '../../src/control/keys';
import { handOf, SHARED_KEYS, sharedKeyMap } from '../../src/control/sharedKeyboard';
import { Settings } from '../../src/storage/Settings';
import { wayOfKey } from '../../src/ui/match/heroes';
import { Input } from '../../src/ui/terminal/Input';
import { Desk } from '../support/Desk';
import { ROOT } from '../support/files';

const TERMINALS = `linux rxvt rxvt-unicode-256color putty nsterm xterm tmux screen alacritty kitty vte konsole
  ms-terminal iTerm2.app st vscode`.split(/\s+/);

const KEYS_BY_CAPABILITY = {
  ...{ kcuu1: 'UP', kcud1: 'DOWN', kcub1: 'LEFT', kcuf1: 'RIGHT', kbs: 'BACKSPACE', kent: 'ENTER', kcbt: 'SHIFT_TAB' },
  ...{ khome: 'HOME', kend: 'END', kpp: 'PAGE_UP', knp: 'PAGE_DOWN', kich1: 'INSERT', kdch1: 'DELETE' },
  ...{ kUP: 'SHIFT_UP', kDN: 'SHIFT_DOWN', kLFT: 'SHIFT_LEFT', kRIT: 'SHIFT_RIGHT', kDC: 'SHIFT_DELETE' },
  ...{ kHOM: 'SHIFT_HOME', kEND: 'SHIFT_END', kUP5: 'CTRL_UP', kLFT5: 'CTRL_LEFT', kHOM5: 'CTRL_HOME' },
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`kf${index + 1}`, `F${index + 1}`])),
};

/** The bytes of each key in a terminal's terminfo entry, or nothing if the entry is not installed. */
function keysSentBy(terminal) {
  const entry = spawnSync('infocmp', ['-1x', terminal], { encoding: 'utf8' }).stdout ?? '';
  return [...entry.matchAll(/^\t(k\w+)=(.*),$/gm)].map(([, capability, text]) => ({
    key: KEYS_BY_CAPABILITY[capability],
    bytes: text.replace(
      /\\E|\\(\d{3})|\\(.)|\^(.)/g,
      (_, octal, quoted, control) =>
        quoted ??
        String.fromCharCode(octal ? Number.parseInt(octal, 8) : control ? control.charCodeAt(0) ^ 0x40 : 0x1b),
    ),
    capability,
  }));
}

function heard(bytes) {
  const keys = [];
  new Input({ takesText: false, onKey: (key) => keys.push(key) }).feed(Buffer.from(bytes));
  return keys;
}

/**
 * Characters, and Ctrl with a letter that neither the terminal, screen nor tmux takes. Of the named keys, Terminal.app
 * keeps Home, End, PgUp and PgDn, the Linux console sends no Shift with an arrow, and laptops put F-keys behind Fn.
 */
const isSentByAll = (key) => /^([ -~]|CTRL_[DEFGKNOPRSTUWX]|UP|DOWN|LEFT|RIGHT|ENTER|TAB|ESCAPE|BACKSPACE)$/.test(key);

test.for(TERMINALS)("%s's keys are understood, and none eats the next", (terminal, { skip }) => {
  const sent = keysSentBy(terminal);
  skip(sent.length === 0, 'its terminfo entry is in ncurses-term');
  for (const { key, bytes, capability } of sent.filter(({ capability }) => capability !== 'kmous')) {
    const keys = heard(`${bytes}x`);
    if (key) expect([capability, ...keys]).toEqual([capability, key, 'x']);
    else
      expect([capability, keys.length <= 2, keys.includes('ESCAPE'), keys.at(-1)]).toEqual([
        capability,
        true,
        false,
        'x',
      ]);
  }
  expect(sent.map(({ key }) => key)).toEqual(expect.arrayContaining(['UP', 'DOWN', 'LEFT', 'RIGHT', 'BACKSPACE']));
});

test('the key on show for each action, alone or at a shared keyboard, is one that every terminal sends', () => {
  // A button has its author's letter.
  const shown = ACTION_NAMES.filter((action) => action !== 'button').map((action) => ACTIONS[action].keys[0]);
  expect([...shown, ...Object.values(SHARED_KEYS).flat()].filter((key) => !isSentByAll(key))).toEqual([]);
  const usual = new Desk().app.keys;
  expect(heard('\x06\x04\x13\x0f').map((key) => handOf(key, [0, 1].map(sharedKeyMap), usual))).toMatchObject(
    ['faster', 'slower', 'quickSave', 'quickLoad'].map((action) => ({ action, isCommon: true })),
  );
});

test('a screen names a key that some terminal lacks only beside one that all send', () => {
  const folder = join(ROOT, 'src/ui');
  const lines = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.ts') && !path.startsWith('terminal'))
    .flatMap((path) => readFileSync(join(folder, path), 'utf8').split('\n'))
    .filter((line) =>
      /\b(SHIFT_(UP|DOWN|LEFT|RIGHT|TAB)|PAGE_(UP|DOWN))\b|'(HOME|END|INSERT|F\d+|ALT_\w+)'/.test(line),
    );
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.filter((line) => !/'(.|UP|DOWN|TAB)'|CTRL_[A-Z]\b/.test(line))).toEqual([]);
});

test("a default gives way to the player's own binding, and its action keeps the other key", () => {
  const { home } = new Desk({ files: { 'settings.yaml': 'keys:\n  farUp: K\n  stop: Bksp\n  pause: [p, Ctrl+S]\n' } });
  const { keys, problems } = new Settings(home);
  expect(problems).toEqual([]);
  expect(['K', 'BACKSPACE', 'CTRL_S'].map((key) => keys.actionOf(key))).toEqual(['farUp', 'stop', 'pause']);
  expect(['farDown', 'base', 'quickSave'].map((action) => keys.nameOf(action))).toEqual(['Shift+Down', 'Home', 'F5']);
});

test("the far cursor's letters go five cells, and move no hero", async () => {
  const desk = new Desk();
  await desk.open('Skirmish');
  await desk.press('ENTER');
  const { data } = desk.screen.view;
  const [x, y] = data.point;
  await desk.press('L L K K J I');
  expect([data.point, wayOfKey('farLeft', 'J')]).toEqual([[x + 5, y + 5], undefined]);
});

test('a list is paged, and a design reordered, with keys that every terminal sends', async () => {
  const desk = new Desk({ files: { 'units/mine.yaml': 'glyph: m\nhp: 60\nmodules: [wheels, machine-gun]\n' } });
  await desk.open('Workshop');
  await desk.press('CTRL_N CTRL_N CTRL_P');
  expect(desk.screen.menu.index).toBe(10);
  await desk.press('m i n e ENTER');
  await desk.press(`DOWN*${desk.screen.firstPartRow} >`);
  expect(desk.screen.text).toContain('[machine-gun, wheels]');
  await desk.press('<');
  expect(desk.screen.text).toContain('[wheels, machine-gun]');
});
