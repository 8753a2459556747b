import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { KEYS, Pty } from '../support/Pty';

let game;
afterEach(() => game.close());

const paste = (text) => `\x1b[200~${text}\x1b[201~`;

async function inWorkshop(files) {
  const home = folderWith(files);
  game = new Pty([], { env: { COGFRONT_HOME: home } });
  await game.shows('Workshop');
  await game.press([KEYS.down, KEYS.down, KEYS.down, KEYS.enter], 'New design');
  return home;
}

test('a design is edited, saved with its comments, and reloaded in the sandbox as an editor saves it', async () => {
  const home = await inWorkshop({
    'units/bee.yaml': '# mine\nname: Bee\nglyph: b\nhp: 60 # light\nmodules: [wheels]\n',
  });
  const path = join(home, 'units/bee.yaml');
  await game.press([...'bee', KEYS.enter], 'Designer · Bee');
  await game.press(['a', ...'cannon', KEYS.enter], /\(\+57\) ◆89/);
  await game.press(['l', paste('goal = enmy')], 'did you mean "enemy"?');
  await game.press(['\x17', ...'enemy', KEYS.enter, 's'], 'Saved to');
  const saved = readFileSync(path, 'utf8');
  expect(saved).toBe('# mine\nname: Bee\nglyph: b\nhp: 60 # light\nmodules: [wheels, cannon, goal = enemy]\n');

  await game.press(['t', 'o'], /●1 goal = enemy/);
  writeFileSync(path, saved.replace('= enemy', '= home'));
  await game.shows(/goal = home.*Reloaded Bee/s);
  writeFileSync(path, saved.replace(']', ',\n  lasers]'));
  await game.shows(/goal = home.*bee.yaml:6:3: there is no module "lasers"/s);
  await game.press(['=', '+', KEYS.enter, KEYS.farRight, KEYS.enter, KEYS.escape], /side 2.*Bee 60\/60 · 23,14/s);
});

test('saving never overwrites another file unasked, and work is not dropped unasked', async () => {
  const theirs = 'glyph: o\nhp: 1\n';
  const home = await inWorkshop({ 'units/new-design.yaml': theirs });
  await game.press([KEYS.enter, 'a', ...'cannon', KEYS.enter, '\x03'], 'Ctrl-C again to quit');
  await game.press(['s', KEYS.enter], 'You have a design "new-design" already');
  await game.press([KEYS.enter, ...'other', KEYS.enter], 'Saved to');
  expect(readFileSync(join(home, 'units/new-design.yaml'), 'utf8')).toBe(theirs);

  writeFileSync(join(home, 'units/other.yaml'), theirs);
  await game.press(['x', 's'], 'The file has changed since it was opened');
  await game.press([KEYS.down, KEYS.enter, KEYS.escape], 'This design is not saved');
  expect(readFileSync(join(home, 'units/other.yaml'), 'utf8')).toBe(theirs);
});

test('a design made in the middle of a match is produced in it, with its own key in the menu', async () => {
  game = new Pty(['play', '--players', 'human,idle'], { env: { COGFRONT_HOME: folderWith() } });
  await game.shows('Workers');
  await game.press('d', 'New design');
  await game.press(
    [KEYS.enter, KEYS.enter, ...'Dab', KEYS.enter, 'a', ...'button', KEYS.enter, 's', KEYS.enter],
    'Dab is in your build lists',
  );
  await game.press(KEYS.escape, 'type to search');
  await game.press(KEYS.escape, 'Workers');
  await game.press([KEYS.tab, 'b'], /d +Dab/);
  await game.press(['d', KEYS.pageUp, KEYS.pageUp, KEYS.pageUp], 'Army 1');
  await game.press('e', / q {2}button/);
});

test('a text editor gets the terminal and its keys, Ctrl-C too, and the designer comes back with what it wrote', async () => {
  const home = folderWith({
    'units/bee.yaml': 'name: Bee\nglyph: b\nhp: 60\nmodules:\n  - wheels\n',
    'editor.cjs': `console.log('Type a line');
      process.stdin.once('data', (line) => {
        require('fs').appendFileSync(process.argv[3], process.argv[2] + line);
        process.exit();
      });`,
  });
  const VISUAL = `"${process.execPath}" "${join(home, 'editor.cjs')}" "  - "`;
  game = new Pty([], { env: { COGFRONT_HOME: home, VISUAL } });
  await game.shows('Workshop');
  await game.press([KEYS.down, KEYS.down, KEYS.down, KEYS.enter], 'New design');
  await game.press([...'bee', KEYS.enter], 'Designer · Bee');
  await game.press('e', 'Type a line');
  expect(game.screen.buffer.active.type).toBe('normal');
  await game.press([...'goal = home', KEYS.enter], /goal = home.*Reloaded/s);
  await game.press('e', /Type a line.*Type a line/s);
  await game.press('\x03', 'was ended by SIGINT');
  await game.press('l', 'A line of logic');
});
