import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newCopyPath, unsavedWork, writeCopy } from '../../src/storage/unsavedWork';
import { Desk } from '../support/Desk';
import { folderWith } from '../support/files';

const UNIT = 'name: Mine\nglyph: m\nhp: 60\nmodules: [wheels, machine-gun]\n';
const MAP = `name: Mine\nterrain: |\n${'  ............\n'.repeat(12)}units: [{ unit: raider, player: 1, at: [1, 1] }]\n`;

describe.each([
  ['Workshop', 'units', UNIT, 'DOWN*8 x', UNIT.replace(', machine-gun', '')],
  ['Map editor', 'maps', MAP, 'r 1 4 x 1 2 ENTER', MAP.replaceAll('  ..', '  ....').replace('[1, 1]', '[2, 1]')],
])('%s', (list, sort, text, keys, edited) => {
  async function editing() {
    const desk = new Desk({ files: { [`${sort}/mine.yaml`]: text } });
    await desk.open(list);
    await desk.press(`m i n e ENTER ${keys}`);
    expect(desk.screen.text).toBe(edited);
    return { desk, path: join(desk.home, sort, 'mine.yaml') };
  }

  async function restarted({ home }) {
    const desk = new Desk({ home });
    await desk.open(list);
    expect(desk.text).toMatch(/Mine +unsaved/);
    await desk.press('ENTER');
    return desk;
  }

  test('offers back what it held at an exit, and only then changes the file', async () => {
    const { desk, path } = await editing();
    const news = [];
    expect(desk.screen.onExit((line) => news.push(line))).toBeUndefined();
    expect([news, readFileSync(path, 'utf8')]).toEqual([[expect.stringContaining(list)], text]);
    const next = await restarted(desk);
    await next.press('s ESCAPE');
    expect([readFileSync(path, 'utf8'), unsavedWork(desk.home, sort), next.text.includes('unsaved')]).toEqual([
      edited,
      [],
      false,
    ]);
  });

  test('keeps work as it goes, and asks before that overwrites a file that has changed since', async () => {
    const { desk, path } = await editing();
    expect(desk.screen.intervalMs).toBe(2000);
    desk.screen.advance();
    expect(desk.screen.intervalMs).toBeUndefined();
    writeFileSync(path, `${text}# newer\n`);
    const next = await restarted(desk);
    await next.press('s');
    writeFileSync(path, `${text}# newest\n`);
    await next.open('Overwrite it');
    expect(next.text).toContain('has changed since it was opened');
    expect(readFileSync(path, 'utf8')).toContain('# newest');
    await next.press('ESCAPE ESCAPE');
    await next.open('Throw the changes away');
    expect(unsavedWork(desk.home, sort)).toEqual([]);
  });

  test('keeps a byte order mark', async () => {
    const { desk, path } = await editing();
    writeFileSync(path, `\ufeff${text}`);
    await desk.press('s');
    expect(readFileSync(path, 'utf8')).toBe(`\ufeff${edited}`);
  });

  test('says that a file is read-only, and saves under another name', async () => {
    const { desk, path } = await editing();
    chmodSync(path, 0o444);
    await desk.press('s');
    expect(desk.text).toContain('The file is read-only');
    await desk.press('ENTER b ENTER');
    expect([path, join(path, '../b.yaml')].map((file) => readFileSync(file, 'utf8'))).toEqual([text, edited]);
  });
});

test('the map editor refuses a size that would cut a unit off', async () => {
  const desk = new Desk({ files: { 'maps/mine.yaml': MAP } });
  await desk.open('Map editor');
  await desk.press('m i n e ENTER r 8 x 8 ENTER');
  expect(desk.text).toContain('That would cut off the raider at [1, 1]');
});

test('at most 20 copies are kept, the last among them', () => {
  const home = folderWith();
  const copies = Array.from({ length: 22 }, () => newCopyPath(home, 'units'));
  for (const copy of copies) writeCopy(copy, { name: 'a', text: UNIT });
  expect([unsavedWork(home, 'units').length, existsSync(copies[21])]).toEqual([20, true]);
});
