import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SORTS, type Sort } from '../content/modFiles';
import { firstCharacters, nameOfId } from '../content/text';
import { yamlPackage } from '../content/yaml/yamlFaults';
import type { ModuleKind } from '../sim/design/Module';
import { shippedFolder } from './folders';
import { writeWhole } from './writeWhole';

const stringify = (fields: object) => yamlPackage().stringify(fields, { lineWidth: 0 });

/** Makes editors that run the YAML language server complete and check a file. */
export const schemaLine = (sort: Sort): string => `# yaml-language-server: $schema=../schemas/${sort}.json\n`;

/** The player's files point at these copies, so they go on working when the game is moved or upgraded. */
export function copySchemas(home: string): void {
  for (const path of SORTS.map((sort) => join('schemas', `${sort}.json`)))
    writeWhole(join(home, path), readFileSync(join(shippedFolder(), path)));
}

const nameLine = (id: string) => stringify({ name: nameOfId(id) });

export function unitStarter(id: string): string {
  return `${schemaLine('units')}${nameLine(id)}glyph: ${/^[a-z]/i.test(id) ? id[0] : 'u'} # one or two characters; "shape: |" draws a larger unit
hp: 60 # more costs more, and weighs more
sight: 8
modules:
  - wheels # a unit with no engine is a building
  - machine-gun
  # Logic is written among the modules. This line sends it home when it is hurt.
  - while health < 30 copy home -> goal
`;
}

/** Every field of the kind, with those that may be left out commented out. */
export function moduleStarter(id: string, kind: ModuleKind, example: Readonly<Record<string, unknown>>): string {
  const fields = Object.entries(
    kind.schema.properties as Record<string, { description: string; default?: unknown }>,
  ).map(([field, about]) => {
    const value = example[field] ?? about.default;
    const line = value === undefined ? `${field}:` : stringify({ [field]: value }).trimEnd();
    return `# ${about.description}\n${kind.schema.required?.includes(field) ? line : line.replace(/^/gm, '# ')}\n`;
  });
  const ports = Object.entries(kind.ports ?? {}).map(([port, { description }]) => `#   ${port}: ${description}\n`);
  const costs = kind.isLogic
    ? 'ports: { below: 35 } # names that a unit can wire to a number or a cell\n'
    : 'cost: 20\nmass: 2\npower: 0 # supplied, or drawn if negative\n';
  return `${schemaLine('modules')}${nameLine(id)}kind: ${kind.name} # ${kind.summary}\n${costs}${fields.join('')}${ports.length > 0 ? `# Ports that a unit can wire:\n${ports.join('')}` : ''}`;
}

export function packStarter(id: string): string {
  return `${schemaLine('packs')}${nameLine(firstCharacters(id, 40))}description: Gathers ore, and attacks in waves.
# Bought from what the usual opening is worth. The rest is ore.
opening: [base, worker, worker, worker, worker]
units: # each as in a unit file; the game's own can be named too
  base:
    extends: hq
    add:
      - while owned(design(worker)) < 8 order produce(design(worker))
      - order produce(design(soldier)) # passed over while there is a queue
  soldier:
    extends: light-tank
    add:
      - state wait:
          - while owned(design(soldier)) > 5 go attack
      - state attack:
          - order attackMove(enemyBase)
`;
}

export function mapStarter(id: string): string {
  const half = [
    '......................^^^^..............',
    '..$$$..................^^.......###.....',
    '.$$$$...........................####....',
    '.$$$$...1.......................##......',
    '..$$................~~~.................',
    '...................~~~~.................',
    '........................................',
    '.............##.........................',
  ];
  const turned = half.map((row) => [...row.replace('1', '2')].reverse().join('')).reverse();
  return `${schemaLine('maps')}${nameLine(id)}description: Two bases, and a pond for each.
# . ground   # rock   ~ water   ^ forest   $ ore   1-8 start positions
terrain: |
${[...half, ...turned].map((row) => `  ${row}\n`).join('')}# Units can be there from the start. A place is [x, y], from 0 at the top left.
units:
  - { unit: raider, player: 1, at: [12, 5] }
  - { unit: raider, player: 2, at: [27, 10] }
`;
}
