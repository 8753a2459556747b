import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkPack } from '../../src/content/packs/checkPack';
import { codeOf, filesInCode, packInCode } from '../../src/content/packs/codes';
import { PackDocument } from '../../src/content/packs/PackDocument';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { Match } from '../../src/modes/Match';
import { hillSetup, hillVerdict } from '../../src/modes/skirmish/hillMatch';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { hashOf } from '../../src/sim/Snapshot';
import { contentOf, restoreMatch } from '../../src/storage/matches/MatchContent';
import { planImport, sharedFileOf, withNeeds, writeImport } from '../../src/storage/sharing';
import { packStarter } from '../../src/storage/starters';
import { loadMods } from '../../src/storage/Workspace';
import { cogfront, folderWith } from '../support/files';
import { shipped } from '../support/shipped';

const rules = shipped.library.rules();
const map = shipped.map('crossing');
const checked = (text, library = shipped.library) => checkPack(new YamlDraft('p', 'p.yaml', text), library);
const packOf = (text) => checked(text).value;
const homeWith = (files) => {
  const home = folderWith(files);
  return { home, mods: loadMods(skirmish, home, []) };
};
const making = (hp) =>
  `opening: [nest]\nunits:\n  nest: { extends: hq, add: [order produce(design(biter))] }\n  biter: { extends: raider, hp: ${hp} }\n`;

describe('a pack', () => {
  test('has designs of its own, which may name later ones, and goes on the same from a stored state', () => {
    const match = new Match(rules, hillSetup(map, [packOf(making(11)), packOf(making(22))]));
    while (match.game.ticks < 400) match.tick();
    const biters = (player) => match.game.units.ownedBy(player).filter(({ design }) => design.id === 'biter');
    expect([1, 2].map((player) => [...new Set(biters(player).map(({ hp }) => hp))])).toEqual([[11], [22]]);
    const copy = restoreMatch(JSON.parse(JSON.stringify(contentOf(rules, match.setup))), match.state);
    for (let tick = 0; tick < 200; tick++) for (const each of [match, copy]) each.tick();
    expect(hashOf(copy.game)).toBe(hashOf(match.game));
  });

  test('pays for its opening from what the usual one is worth', () => {
    const { game } = new Match(rules, {
      map,
      seats: ['pack', 'idle'],
      packs: [packOf('opening: [hq, worker]')],
      seed: 1,
    });
    expect([1, 2].map((player) => game.units.countOf(player))).toEqual([2, 5]);
    expect([1, 2].map((player) => game.player(player).ore)).toEqual([300 + 3 * shipped.unit('worker').cost, 300]);
  });

  test.each([
    ['opening: [hq, hq, hq]', '1:1 the opening costs'],
    ['opening: [hq, gunship]', '1:1 "gunship" is of tier 2'],
    ['opening: [worker]', '1:1 the opening needs an HQ'],
    ['opening: [den]\nunits: { den: { extends: depot, floor: true } }', '1:1 the opening needs an HQ'],
    ['opening: [hq, wroker]', '1:15 there is no unit "wroker"'],
    ['opening: [hq, x]\nunits: { x: { extends: raider, buildable: false } }', '1:1 "x" says "buildable: false"'],
    ['units:\n  a: { extends: raider, add: [lasr] }', '2:31 there is no module "lasr"'],
    ['modules:\n  doom: { extends: cannon, damage: 999 }', "2:3 a pack's own modules can only be circuits"],
    [
      'modules:\n  free: { kind: circuit, power: 9, logic: [goal = 0] }',
      "2:3 a pack's own modules can only be circuits",
    ],
    ['units:\n  ../x: { extends: raider }', '2:3 an id is letters and digits'],
    ['units:\n  a: { extends: ../../x.yaml }', '2:17 there is no unit'],
    ['openin: [hq]', '1:1 unknown field "openin"'],
  ])('%j is refused where the fault is', (text, fault) => {
    const { value, problems } = checked(text);
    expect(value).toBeUndefined();
    expect(`${problems[0].line}:${problems[0].column} ${problems[0].message}`).toContain(fault);
  });

  test('cannot bring a module that the match lacks, or an opening that it cannot pay for', () => {
    const { mods } = homeWith({ 'modules/doom.yaml': 'extends: machine-gun\ndamage: 999\n' });
    const armed = checked('units: { a: { extends: raider, add: [doom] } }', mods.library).value;
    const start = (pack) => () => new Match(rules, hillSetup(map, [pack, pack]));
    expect(start(armed)).toThrow('no such module as its "doom"');
    expect(start({ ...packOf('name: P'), opening: Array(9).fill('hq') })).toThrow('the opening costs');
  });

  test('loses a match on the hill by having too many units', () => {
    const { game } = new Match(rules, hillSetup(map, [packOf('name: A'), packOf('name: B')]));
    for (let count = 5; count <= 300; count++) {
      expect(hillVerdict(game)).toBeUndefined();
      game.spawn(shipped.unit('scout'), 2, game.map.place(count % 60, Math.floor(count / 60)));
    }
    expect(hillVerdict(game)).toEqual({ winner: 1, why: 'player 2 has over 300 units' });
  });

  test('is shipped twelve times and as a starter, each with no problem', () => {
    const texts = shipped.idsOf('packs').map((id) => sharedFileOf(shipped, shipped.fileOf('packs', id)).text);
    expect([...texts, packStarter('a')].map((text) => checked(text).problems)).toEqual(Array(13).fill([]));
  });

  test('takes a seat in sim and in the arena, by id or by path', () => {
    const cwd = folderWith({ 'mine.yaml': 'name: Mine\nopening: [depot]\n' });
    expect(cogfront(['sim', '--map', 'crossing', '--players', 'pack:rush,pack:mine.yaml'], { cwd }).stdout).toMatch(
      /player 1 wins.*\(Rush\).*\(Mine\)/s,
    );
    const args = ['arena', 'pack:rush', 'pack:mine.yaml', '--games', '1', '--maps', 'scrapyard', '--json'];
    expect(JSON.parse(cogfront(args, { cwd }).stdout).results).toMatchObject([{ winner: 0 }]);
  });

  test('keeps its comments when one of its units is edited', () => {
    const text =
      'units:\n  # the first\n  a: # mine\n    extends: raider # quick\n    hp: 5\n  b: { extends: raider } # flat\n';
    const document = new PackDocument('p', text, shipped.library);
    expect(document.unitText('a')).toBe('extends: raider # quick\nhp: 5\n');
    document.setUnitText('a', 'extends: raider # quick\nhp: 6\n');
    expect(document.text).toBe(text.replace('5', '6'));
    document.setUnitText('b', 'extends: raider\nhp: 7\n');
    expect([document.pack.units.map(({ hp }) => hp), document.text.includes('# quick')]).toEqual([[6, 7], true]);
  });
});

describe('a code', () => {
  const FILES = {
    'packs/army.yaml': 'units:\n  base: { extends: hq, add: [order produce(design(bee))] }\n',
    'units/bee.yaml': '# buzz\nextends: wasp\nadd: [{ use: shy }]\n',
    'units/wasp.yaml': 'extends: raider\nhp: 33\n',
    'units/other.yaml': 'extends: raider\n',
    'modules/shy.yaml': 'extends: kite\n',
  };
  const { mods } = homeWith(FILES);
  const codeFor = (sort, id) => codeOf(withNeeds(mods, sharedFileOf(mods, mods.fileOf(sort, id))));
  const code = codeFor('packs', 'army');

  test("holds the player's files that it needs, and no others, which a hill takes as the pack's own", () => {
    expect(
      filesInCode(code)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(['army', 'bee', 'shy', 'wasp']);
    expect(
      packInCode(code, shipped.library)
        .units.map(({ id }) => id)
        .sort(),
    ).toEqual(['base', 'bee', 'wasp']);
  });

  test('survives wrapping, spaces, quotes and words round it', () => {
    expect(code).toMatch(/^[A-Za-z\d]+$/);
    for (const mangled of [
      `"${code}"`,
      `“${code}”.`,
      `try this: \`${code}\` thanks`,
      code.replace(/.{37}/g, '$&\r\n> '),
      code.replace(/.{5}/g, '$& '),
    ])
      expect(filesInCode(mangled)).toEqual(filesInCode(code));
  });

  test('says that it is damaged when a letter is changed or lost, or its end is cut', () => {
    const at = fc.integer({ min: 4, max: code.length - 3 });
    const spoilt = fc.tuple(at, fc.constantFrom('', 'A', '7'), fc.boolean());
    fc.assert(
      fc.property(spoilt, ([index, letter, isCut]) => {
        fc.pre(code[index] !== letter);
        expect(() => filesInCode(code.slice(0, index) + (isCut ? '' : letter + code.slice(index + 1)))).toThrow(
          'damaged',
        );
      }),
      { seed: 1 },
    );
  });

  test('is not taken for the whole of a paste that holds two', () => {
    expect(() => filesInCode(`${code} ${codeFor('units', 'bee')}`)).toThrow('two codes');
  });

  test('that unpacks to too much is refused', () => {
    const body = brotliCompressSync(Buffer.alloc(2 ** 21, ' '));
    const head = Buffer.alloc(6);
    head.writeUInt16BE(body.length);
    head.writeUInt32BE(crc32(body), 2);
    const letters = Buffer.concat([head, body])
      .toString('base64')
      .replace(/[z+/]/g, (sign) => `z${'abc'['z+/'.indexOf(sign)]}`);
    expect(() => filesInCode(`cog1${letters}`)).toThrow(/damaged.*larger/);
  });

  test('is imported whole, once, and over nothing', () => {
    const importInto = (home, text) => writeImport(home, planImport(loadMods(skirmish, home, []), home, text));
    const home = folderWith({ 'packs/army.yaml': 'name: Mine\n' });
    expect(importInto(home, code)).toHaveLength(4);
    expect(importInto(home, code)).toEqual([]);
    const read = (path) => readFileSync(join(home, path), 'utf8');
    expect(['packs/army.yaml', 'packs/army-2.yaml', 'units/bee.yaml'].map(read)).toEqual([
      'name: Mine\n',
      FILES['packs/army.yaml'],
      FILES['units/bee.yaml'],
    ]);

    const taken = folderWith({ 'units/wasp.yaml': 'extends: raider\n' });
    expect(() => importInto(taken, code)).toThrow('its own unit "wasp", and you have another');
    const unit = (id, text = 'extends: raider\n') => ({ sort: 'units', id, text });
    expect(() => importInto(taken, codeOf([unit('../escape')]))).toThrow('A name is letters');
    expect(() => importInto(taken, codeOf([unit('a'), unit('hq')]))).toThrow('the game has another');
    expect(() => importInto(taken, codeOf([unit('a', 'hp: lots\n')]))).toThrow('units/a.yaml:1:');
    expect(readdirSync(taken, { recursive: true }).sort()).toEqual(['units', join('units', 'wasp.yaml')]);
  });

  test('goes from share to import on the command line, in pieces', () => {
    const line = cogfront(['share', 'bee'], { env: { COGFRONT_HOME: folderWith(FILES) } }).stdout;
    expect(line).toBe(`${codeFor('units', 'bee')}\n`);
    const { stdout } = cogfront(['import', ...line.match(/.{1,60}/g)], { env: { COGFRONT_HOME: folderWith() } });
    expect(stdout.match(/Wrote/g)).toHaveLength(3);
  });
});
