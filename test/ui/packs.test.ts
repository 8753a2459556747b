import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { codeOf, filesInCode } from '../../src/content/packs/codes';
import { Desk } from '../support/Desk';

async function inPacks() {
  const desk = new Desk();
  await desk.open('Packs');
  return desk;
}

test('a new pack is edited in the designer, saved with its comments, shared and commanded', async () => {
  const desk = await inPacks();
  await desk.open('New pack');
  await desk.open('soldier');
  await desk.press('DOWN*4 RIGHT ESCAPE LEFT RIGHT s ENTER p');
  const saved = readFileSync(join(desk.home, 'packs/my-pack.yaml'), 'utf8');
  expect(saved).toMatch(/worker, soldier\].*# passed over.*soldier:\n {4}extends: light-tank\n {4}hp: \d+\n/s);
  expect(filesInCode(readFileSync(join(desk.home, 'last-code.txt'), 'utf8'))[0].text).toBe(saved);
  await desk.press('ESCAPE c ENTER');
  expect(
    desk.screen.runner
      .view()
      .ownUnits()
      .map(({ design }) => design.id),
  ).toContain('soldier');
  desk.screen.close();
});

test('a pack whose file the text editor has removed counts as unsaved, and can be saved again', async () => {
  vi.stubEnv('VISUAL', 'editor');
  onTestFinished(() => vi.unstubAllEnvs());
  const desk = await inPacks();
  desk.run = async (_, [path]) => rmSync(path);
  await desk.open('New pack');
  await desk.press('s ENTER e');
  await vi.waitFor(() => expect(desk.text).toContain('The pack is still here'));
  await desk.press('ESCAPE');
  await desk.open('Save it');
  expect(existsSync(join(desk.home, 'packs/my-pack.yaml'))).toBe(true);
});

test('a pasted code is shown before it is saved, and a damaged one says so', async () => {
  const desk = new Desk();
  await desk.open('Workshop');
  const code = codeOf([
    { sort: 'units', id: 'bee', text: 'name: Busy bee\nglyph: b\nhp: 33\nmodules: [wheels, machine-gun]\n' },
  ]);
  const path = join(desk.home, 'units/bee.yaml');
  desk.app.onPaste(code.slice(0, -9));
  expect(desk.text).toContain('The code is damaged');
  desk.app.onPaste(`"${code.replace(/.{30}/g, '$&\n')}"`);
  expect([desk.text.includes('Busy bee · 33 hp'), existsSync(path)]).toEqual([true, false]);
  await desk.press('ENTER ENTER');
  expect([desk.text.includes('Busy bee'), existsSync(path)]).toEqual([true, true]);
});

test('set-up seats a pack, and gives a person the opening of another', async () => {
  const desk = new Desk();
  await desk.open('Skirmish');
  await desk.press('DOWN*2');
  while (!desk.text.includes('A pack')) await desk.press('RIGHT');
  await desk.press('DOWN SPACE r u s h ENTER DOWN RIGHT ENTER');
  const { seats, packs } = desk.screen.runner.setup;
  expect([seats, packs.map(({ id }) => id)]).toEqual([
    ['human', 'pack'],
    ['ambush', 'rush'],
  ]);
  desk.screen.close();
});
