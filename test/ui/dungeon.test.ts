import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../src/sim/Random';
import { screens } from '../../src/ui/dungeon/screens';
import { Desk } from '../support/Desk';
import { ROOT } from '../support/files';
import { SEEDS } from '../support/seeds';

const ARENA = {
  'units/dungeon/gift.yaml':
    'glyph: "[]"\nhp: 1\nmodules: [{ use: loot, chance: 100, items: 3, finds: unique }, { use: loot, chance: 100, items: 10, finds: supply }, { use: loot, chance: 100, items: 10 }]',
  'maps/dungeon/arena.yaml': `terrain: |
  ############
  #1.........#
${'  #..........#\n'.repeat(4)}  #.........>#
  ############
units:
  - { unit: gift, player: 2, at: [2, 1] }
  - { unit: toadstool, player: 2, at: [4, 1] }`,
};

async function playing(files = ARENA, choice = 'arena') {
  const desk = new Desk({ files });
  await desk.open('Dungeon');
  await desk.open(choice);
  return desk;
}

test('the pack lists figures, and every page shows health', async () => {
  const desk = await playing();
  await desk.press('RIGHT RIGHT g i');
  expect(desk.text).toMatch(/L1 +\+\d+ (str|agi|sta|int|wis|luc).*▲ better +\+\d+%/);
  for (const key of 'iaxvm') {
    await desk.press(`ESCAPE ${key}`);
    expect(desk.text).toContain('Health 20/20');
  }
});

test('f fires at the nearest monster, a uses a supply, and v shows the whole floor', async () => {
  const desk = await playing();
  await desk.press('f');
  expect(desk.text).toContain('You blast the toadstool for 2.');
  await desk.press('a');
  expect(desk.text).toMatch(/potion of regeneration +× 1[\s\S]*\+5 health a turn/);
  await desk.press('ENTER');
  expect(desk.text).toMatch(/\+5 regen[\s\S]*You use the potion of regeneration/);
  await desk.press('v');
  expect(desk.text).toMatch(/#@&·t····/);
});

test('killing the last guardian wins, and the hero walks out', async () => {
  const files = Object.fromEntries(
    ['chieftain', 'warden', 'lich', 'dragon'].map((id) => [`units/dungeon/${id}.yaml`, 'extends: rat']),
  );
  files['units/dungeon/king.yaml'] =
    'glyph: K\nhp: 1\nmodules: [{ use: creature, attributes: 1, talent: luck }, { use: aggressive, guards: 1 }]';
  const desk = await playing({
    ...files,
    'maps/dungeon/arena.yaml': ARENA['maps/dungeon/arena.yaml'].replace('#1..', '#1.>').split('units:')[0],
  });
  for (let turn = 0; turn < 20 && !desk.text.includes('walk out'); turn++) await desk.press('TAB');
  await desk.press('<');
  desk.waitFor('Walked out alive from floor 1');
});

test("two at one keyboard see whose turn it is, and each other's health", async () => {
  const desk = await playing({}, 'Two heroes');
  expect(desk.text).toMatch(/Player 1's turn[\s\S]*2 Player 2 +20\/20/);
  await desk.press('.');
  expect(desk.text).toMatch(/Player 2's turn[\s\S]*1 Player 1 +20\/20/);
});

test('two at one keyboard who do the same are each told of it', async () => {
  const desk = await playing({}, 'Two heroes');
  await desk.press('a ENTER a ENTER m');
  expect(desk.text).toMatch(/Player 1: You use the[\s\S]*Player 2: You use the/);
});

test('a network game can be on any map', async () => {
  const started = [];
  const [forTwo] = screens.networkGames((await playing()).screen, ({ setup }) => started.push(setup.map.id));
  for (const _ of [1, 2, 3, 4]) [forTwo.choose(), forTwo.change(1)];
  expect(started).toEqual(['dungeon', 'crypt', 'arena', 'dungeon']);
});

test('a hero of format 4 goes on in the dungeon that they began', async () => {
  const desk = new Desk({
    files: { 'dungeon.cogfront': readFileSync(join(ROOT, 'test/storage/samples/dungeon-deep-4.cogfront')) },
  });
  await desk.open('Dungeon');
  expect(desk.text).toMatch(/Floor 6 +Level 18 +Kills 99 +Turn 4,475/);
  await desk.press('i ESCAPE a ESCAPE v ESCAPE . . .');
  expect(desk.text).toContain('Turn 4,478');
});

test.each(SEEDS)('random keys and sizes reach every page, and leave no cell undrawn (seed %i)', async (seed) => {
  const foes = 'archer bloat monkey thornback cultist minotaur shaman demon lich dragon'.split(' ');
  const placed = foes.map((unit, index) => `\n  - { unit: ${unit}, player: 2, at: [${1 + index}, 5] }`).join('');
  const hero =
    'extends: hero\nmodules: [{ use: creature, attributes: 10, hands: 2 }, { use: special, gives: { stamina: 900 } }, adventurer]';
  const desk = await playing({
    ...ARENA,
    'units/dungeon/hero.yaml': hero,
    'maps/dungeon/arena.yaml': ARENA['maps/dungeon/arena.yaml'] + placed,
  });
  const keys = 'i a a x v m f z o r > < g d D TAB TAB ENTER ENTER ENTER UP DOWN DOWN LEFT RIGHT'.split(' ');
  const random = Random.seeded(seed);
  const { screen } = desk;
  const pages = new Set();
  await desk.press('RIGHT*5 g');
  for (let step = 0; step < 500 && desk.screen === screen; step++) {
    if (step % 50 === 49) desk.size = { width: 80 + random.below(90), height: 24 + random.below(20) };
    await desk.key(screen.view.page !== 'floor' && random.below(5) === 0 ? 'ESCAPE' : random.pick(keys));
    if (screen.intervalMs) screen.advance();
    pages.add(screen.view.page);
    expect(desk.frame.codes.indexOf(0)).toBe(-1);
  }
  expect(pages.size).toBe(6);
});
