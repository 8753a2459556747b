import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from './support/files';

const OUTSIDERS = ['ui', 'control', 'ai', 'bots'];
const LIVE = [
  'sim/Game',
  'sim/Snapshot',
  'sim/map/Cell',
  'sim/unit/Unit',
  'sim/vision/Vision',
  'modes/Match',
  'storage/matches/Playback',
  'storage/matches/Recording',
  'net/client/Client',
  'view/liveUnit',
];

test('each rule of the import check can fail', () => {
  const peeking = LIVE.map((path, index) => `import type { It as It${index} } from '../${path}';`).join('\n');
  const cwd = folderWith({
    '.dependency-cruiser.cjs': readFileSync(join(ROOT, '.dependency-cruiser.cjs')),
    'tsconfig.json': '{}',
    ...Object.fromEntries(LIVE.map((path) => [`src/${path}.ts`, 'export type It = number;'])),
    ...Object.fromEntries(OUTSIDERS.map((folder) => [`src/${folder}/peek.ts`, peeking])),
    'src/ui/Draw.ts': "import type { Menu } from './Menu';\nexport type Draw = Menu;",
    'src/ui/Menu.ts': "export type Menu = number;\nimport('./Draw');",
    'src/sim/Mode.ts': "import 'node:fs';\nimport type { Draw } from '../ui/Draw';\nexport type Mode = Draw;",
  });
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/depcruise'), ['src'], { cwd, encoding: 'utf8' });
  expect(status).toBeGreaterThan(0);
  for (const rule of ['sim-imports-one-way', 'no-outside-world', 'no-circular']) expect(stdout).toContain(rule);
  expect(stdout.match(/only-through-a-player-view/g)).toHaveLength(OUTSIDERS.length * LIVE.length);
});

test('nothing that src/runner exports leads to the live match', () => {
  const files = readdirSync(join(ROOT, 'src/runner'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(ROOT, 'src/runner', name));
  const control = join(ROOT, 'src/storage/matches/Playback.ts');
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram(files, ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options);
  const checker = program.getTypeChecker();
  const isOurs = (node) => node && relative(ROOT, node.getSourceFile().fileName).startsWith('src');
  const isPublic = (node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);

  function leaks(type, path, seen) {
    if (seen.has(type) || path.length > 5) return [];
    seen.add(type);
    if (['Game', 'Match'].includes(type.symbol?.name)) return [path.join('.')];
    const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    const held = isOurs(type.symbol?.declarations?.[0]) ? [] : (type.typeArguments ?? []);
    const inner = [...(type.types ?? []), ...held, ...signatures.map((one) => one.getReturnType())];
    const members = type.getProperties().filter(({ declarations: [node] = [] }) => isOurs(node) && isPublic(node));
    return [
      ...inner.flatMap((part) => leaks(part, path, seen)),
      ...members.flatMap((member) => leaks(checker.getTypeOfSymbol(member), [...path, member.name], seen)),
    ];
  }
  const leaksOf = (file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .flatMap((symbol) => leaks(checker.getTypeOfSymbol(symbol), [symbol.name], new Set()));

  expect(leaksOf(control)).toContain('Playback.match');
  expect(files.flatMap(leaksOf)).toEqual([]);
}, 60_000);
