import type { FromSchema } from 'json-schema-to-ts';
import type { Catalogue } from '../../sim/design/Catalogue';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { InputError } from '../../sim/support/InputError';
import { integer } from '../heroes';
import type { BomberGame } from './progress';

const PAUSE_TICKS = 2 * TICKS_PER_SECOND;
const LONGEST_SIDE = 101;

const levelSchema = {
  type: 'object',
  additionalProperties: false,
  required: ['bonus'],
  properties: {
    width: integer('An odd number of cells', 5, LONGEST_SIDE, 31),
    height: integer('An odd number of cells', 5, LONGEST_SIDE, 13),
    walls: integer('The chance of a wall in each cell, in percent', 0, 100, 30),
    field: {
      type: 'string',
      maxLength: LONGEST_SIDE * (LONGEST_SIDE + 2),
      description: 'A drawn field, in place of a random one',
    },
    bonus: { type: 'string', description: 'The id of the bonus that is hidden' },
    enemies: {
      type: 'object',
      additionalProperties: { type: 'integer', minimum: 0, maximum: 200 },
      maxProperties: 20,
      default: {},
      description: 'How many of each, placed at random',
    },
    guards: {
      type: 'string',
      default: 'balloon',
      description: 'The enemy of which eight come out if the exit is blasted',
    },
  },
} as const;

const schema = {
  type: 'object',
  required: ['levels'],
  properties: {
    hero: { type: 'string', default: 'hero', description: "The hero's id" },
    lives: integer('At the start', 1, 99, 3),
    levels: { type: 'array', minItems: 1, maxItems: 500, items: levelSchema, description: 'In order' },
  },
} as const;

export type LevelTable = FromSchema<typeof schema>;
export type Level = LevelTable['levels'][number];

export const levelTable: ModuleKind<LevelTable> = {
  name: 'level-table',
  summary: 'The levels. The one in use is the module "levels".',
  schema,
  create(table, wiring) {
    wiring.checkDesign(table.hero, {});
    for (const [index, level] of table.levels.entries()) checkLevel(level, index + 1, wiring);
    return new (class extends Module {})();
  },
};

export const rowsOf = (field: string): string[] =>
  field
    .trim()
    .split('\n')
    .map((row) => row.trim());

export function sizeOf({ field, width, height }: Level): [number, number] {
  return field === undefined ? [width, height] : [rowsOf(field)[0].length, rowsOf(field).length];
}

function checkLevel(level: Level, number: number, wiring: Wiring): void {
  const { field, guards, enemies } = level;
  const [width, height] = sizeOf(level);
  const report = (fault: string) => wiring.report(`level ${number}: ${fault}`);
  for (const id of [guards, ...Object.keys(enemies)]) wiring.checkDesign(id, {});
  if (field === undefined && (width % 2 === 0 || height % 2 === 0))
    report('its width and height must be odd, or the columns do not fit');
  if (field === undefined) return;
  if (rowsOf(field).some(({ length }) => length !== width)) report('the rows of its field are not all of one length');
  if (Math.max(width, height) > LONGEST_SIDE) report(`its field is over ${LONGEST_SIDE} cells a side`);
  if (!field.includes('1') || !/[Ee]/.test(field)) report('its field needs a start, 1, and an exit, E or e');
}

export function tableOf({ modules }: Catalogue): LevelTable {
  const table = modules.find(({ id, kind }) => id === 'levels' && kind === levelTable.name);
  if (!table) throw new InputError('Bomber needs a module "levels" of the kind level-table');
  return table.figures as LevelTable;
}

export const currentLevel = (game: BomberGame): Level => tableOf(game.catalogue).levels[game.state.level - 1];

export function enterPhase(game: BomberGame, phase: number): void {
  Object.assign(game.state, { phase, until: game.ticks + PAUSE_TICKS });
}
