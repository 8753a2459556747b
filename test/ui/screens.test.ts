import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { headline } from '../../src/content/checking/Problem';
import { keyName, parseKey } from '../../src/control/keyNames';
import { ACTION_NAMES, ACTIONS, ARROWS } from '../../src/control/keys';
import { MODES } from '../../src/modes/modes';
import { Settings } from '../../src/storage/Settings';
import { MODE_SCREENS } from '../../src/ui/modeScreens';
import { Desk } from '../support/Desk';
import { cogfront, folderWith } from '../support/files';

describe('settings', () => {
  const read = (yaml) => {
    const settings = new Settings(folderWith({ 'settings.yaml': yaml }));
    return { settings, problems: settings.problems.map((problem) => headline(problem).replace(/^.*yaml:/, '')) };
  };

  test('a change keeps a byte order mark', () => {
    const { settings } = read('\ufeffname: Ann\n');
    settings.write('name', 'Bob');
    expect(readFileSync(settings.path, 'utf8')).toBe('\ufeffname: Bob\n');
  });

  test('every default key can be written in the file, and no two clash', () => {
    const keys = ACTION_NAMES.flatMap((action) => ACTIONS[action].keys);
    expect(keys.map((key) => parseKey(keyName(key)))).toEqual(keys);
    expect(new Set(keys).size).toBe(keys.length);
  });

  test('are read as people write them', () => {
    const { settings, problems } = read(
      'colours: 256\nmouse: false\nkeys:\n  stop: й\n  pause: [ctrl-p, F2]\n  faster: shift+q',
    );
    expect([problems, settings.choices]).toEqual([[], { colours: '256', glyphs: 'auto', mouse: 'off', bell: 'off' }]);
    expect(['q', 'CTRL_P', 'F2', 'Q', 's'].map((key) => settings.keys.actionOf(key))).toEqual([
      'stop',
      'pause',
      'pause',
      'faster',
      undefined,
    ]);
    expect(read('# nothing yet\n').problems).toEqual([]);
  });

  test.each([
    ['keys:\n  attackMove: s', '2:15: s is also the key for "stop"'],
    ['keys:\n  stop: "3"', '3 selects a group'],
    ['keys:\n  stop: Ctrl+C', 'belongs to the terminal'],
    ['keys:\n  stop: Banana', '"Banana" is not a key'],
    ['keys:\n  stpo: q', 'did you mean "stop"?'],
    ['colours: many', '"colours" cannot be "many"'],
  ])('%j is reported, and the default holds', (yaml, message) => {
    const { settings, problems } = read(yaml);
    expect([problems, settings.keys.actionOf('s'), settings.keys.actionOf('a')]).toEqual([
      [expect.stringContaining(message)],
      'stop',
      'attackMove',
    ]);
  });

  test('a key is rebound on the screen, a clash is put to the player, and the file keeps its comments', async () => {
    const desk = new Desk({ files: { 'settings.yaml': '# mine\nglyphs: unicode\n' } });
    await desk.open('Settings');
    await desk.open('attack-move');
    await desk.press('s');
    expect(desk.text).toContain('s is the key for: stop');
    await desk.press('ENTER');
    expect(readFileSync(join(desk.home, 'settings.yaml'), 'utf8')).toBe(
      '# mine\nglyphs: unicode\nkeys:\n  attackMove: s\n  stop: a\n',
    );

    await desk.press('ESCAPE');
    await desk.open('Skirmish');
    await desk.press('ENTER w');
    expect(desk.text).toContain(' a  stop');
    await desk.press('?');
    expect(desk.text).toMatch(/s +attack-move/);
  });

  test('a file that cannot be read is never written over', async () => {
    const desk = new Desk({ files: { 'settings.yaml': 'keys: [' } });
    await desk.open('Settings');
    await desk.press('RIGHT');
    expect([desk.text, readFileSync(join(desk.home, 'settings.yaml'), 'utf8')]).toEqual([
      expect.stringContaining('Mend'),
      'keys: [',
    ]);
  });
});

describe('the map editor', () => {
  test('paints with mirroring, and saves a map that plays', async () => {
    const desk = new Desk();
    await desk.open('Map editor');
    await desk.press('ENTER r 3 2 x 1 2 ENTER');
    await desk.goTo(6, 5);
    await desk.press('1 $ SHIFT_LEFT SPACE ~ < SHIFT_RIGHT*2 v DOWN*2 v # RIGHT SPACE u n P o n d ENTER s ENTER');
    const saved = readFileSync(join(desk.home, 'maps/pond.yaml'), 'utf8');
    expect(saved.split('\n').slice(6, 14)).toEqual([
      '  ................................',
      '  $$$.................~...........',
      '  $$$...1....~........~........$$$',
      '  $$$........~........~....2...$$$',
      '  ...........~.................$$$',
      '  ................................',
      '  ................................',
      '  ................................',
    ]);
    expect(cogfront(['sim', '--map', 'pond', '--ticks', '5'], { env: { COGFRONT_HOME: desk.home } }).status).toBe(0);
    await desk.press('t');
    expect(desk.text).toContain('Workers 4');
  });

  test('rings high ground with a cliff, mirrors points, and warns of one that lacks a ramp', async () => {
    const desk = new Desk();
    await desk.open('Map editor');
    await desk.press('ENTER r 3 2 x 1 2 ENTER');
    await desk.goTo(3, 9);
    await desk.press('1');
    await desk.goTo(10, 2);
    await desk.press('+ > SPACE c * SPACE s ENTER');
    expect(desk.text).toContain('Saved, but point A at [10, 2] cannot be walked to');
    await desk.press('= <*2 DOWN*2 SPACE s');
    expect(desk.text).toContain('Saved to');
    const { rows } = desk.screen.mapDocument;
    expect(rows.slice(0, 5).map((row) => row.slice(8, 13))).toEqual(['.%+%.', '%%+%%', '%+*+%', '%%+%%', '.%=%.']);
    expect(rows[9].slice(19, 24)).toBe('%+*+%');
    await desk.press('UP*2 * SPACE');
    expect(desk.screen.mapDocument.rows[9].slice(19, 24)).toBe('%+++%');
  });

  test('keeps the rest of a file that it opens, and says why a map cannot be played', async () => {
    const text =
      '# mine\nname: Tiny\nterrain: |\n  ........\n  ........\nunits:\n  - { unit: raider, player: 1, at: [2, 0] } # hero\n';
    const desk = new Desk({ files: { 'maps/tiny.yaml': text } });
    await desk.open('Map editor');
    await desk.open('tiny');
    await desk.press('m*5 < SPACE t');
    expect(desk.text).toContain('cannot stand on the rock');
    await desk.press('u RIGHT SPACE s');
    expect(readFileSync(join(desk.home, 'maps/tiny.yaml'), 'utf8')).toBe(text.replace('........', '...#....'));
  });
});

test('set-up offers a random map for eight, in teams, to be watched', async () => {
  const desk = new Desk();
  await desk.open('Skirmish');
  await desk.press('LEFT*5 DOWN*2 RIGHT*6 DOWN RIGHT DOWN*8 RIGHT');
  expect(desk.text).toMatch(/Random \d+.*Player 8.*Odd v even.*you\s.*will\s.*watch/s);
  await desk.press('ENTER');
  const { view } = desk.screen.view;
  expect([view.players.map(({ team }) => team), view.player]).toEqual([[0, 1, 0, 1, 0, 1, 0, 1], undefined]);
});

test('the help names every key, on the smallest screen too', async () => {
  const desk = new Desk();
  await desk.open('How to play');
  let read = '';
  for (let sheet = 0; sheet < 2; sheet++) {
    await desk.press('TAB');
    read += desk.text;
  }
  expect(ACTION_NAMES.filter((action) => !ARROWS[action] && !read.includes(ACTIONS[action].does))).toEqual([]);
});

test('Settings refuses a server that is no address, and takes one that is', async () => {
  const desk = new Desk();
  await desk.open('Settings');
  await desk.open('Server');
  await desk.press('a : b ENTER');
  expect(new Settings(desk.home).server).toBe('');
  await desk.press('BACKSPACE 9 ENTER');
  expect(new Settings(desk.home).server).toBe('a:9');
});

test('every mode has screens, in the same order, and host offers each but the first', () => {
  const [main, ...others] = MODES.map(({ name }) => name);
  expect(Object.keys(MODE_SCREENS)).toEqual([main, ...others]);
  expect(cogfront(['host', '--mode', main]).stderr).toContain(`Allowed choices are ${others.join(', ')}.`);
});
