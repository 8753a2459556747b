import type { FromSchema } from 'json-schema-to-ts';

export const SCORES = ['ore', 'lines', 'ticks'] as const;
export type ScoreName = (typeof SCORES)[number];
export type Scores = Readonly<Record<ScoreName, number>>;

/** The fields of a map that are the puzzle's own to give, or mean nothing in one. */
export const NOT_IN_A_CASE =
  'description designs bonuses parts salvage rewards par briefing debriefing hint chart next'.split(' ');

const figure = (description: string) => ({ type: 'integer', minimum: 0, maximum: 100_000_000, description }) as const;

const scores = (description: string) =>
  ({
    type: 'object',
    additionalProperties: false,
    required: SCORES,
    properties: {
      ore: figure("The price of all of the player's units, and of the damage that they took; the mean of the cases"),
      lines: figure(
        'The lines of logic in all of the designs, with the first line of each block and those of circuits',
      ),
      ticks: figure('How long a case took; the mean of the cases'),
    },
    description,
  }) as const;

const filesById = (description: string) =>
  ({
    type: 'object',
    maxProperties: 100,
    propertyNames: {
      pattern: '^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]{0,59}$',
      title: 'ids of letters, digits, - and _',
    },
    additionalProperties: { type: 'object' },
    default: {},
    description,
  }) as const;

export const roleSchema = {
  type: 'object',
  additionalProperties: false,
  required: ['design'],
  properties: {
    design: { type: 'string', description: 'The id of one of `designs`. Its hull and its modules must stay' },
    parts: {
      type: 'array',
      maxItems: 100,
      items: { type: 'string' },
      default: [],
      description: 'The modules that may be added, each as often as it fits',
    },
    budget: figure('The most that the added modules may cost together'),
  },
} as const;

export const puzzleSchema = {
  type: 'object',
  additionalProperties: false,
  required: ['task', 'write', 'cases'],
  properties: {
    name: { type: 'string', maxLength: 100, description: "What players see; by default the file's name" },
    number: { ...figure('Its place in the list; those with none come last'), maximum: 9999 },
    task: { type: 'string', maxLength: 1000, description: 'What must be done' },
    lesson: { type: 'string', maxLength: 1000, default: '', description: 'The new words that it takes' },
    hints: {
      type: 'array',
      maxItems: 9,
      items: { type: 'string', maxLength: 300 },
      default: [],
      description: 'Shown one at a time',
    },
    modules: filesById("Module files by id. One with a shipped module's id takes its place here"),
    designs: filesById('Unit files by id. Only one that says `buildable: true` can be made'),
    write: { type: 'array', minItems: 1, maxItems: 8, items: roleSchema, description: 'What the player writes' },
    seconds: { type: 'integer', minimum: 1, maximum: 600, default: 30, description: 'A case fails after this long' },
    map: { type: 'object', default: {}, description: 'The fields of a mission that all cases share' },
    cases: {
      type: 'array',
      minItems: 1,
      maxItems: 10,
      items: { type: 'object' },
      description: 'Each is `map` with more fields: its lists and sets are added, and its text replaces',
    },
    par: scores('What a good solution scores'),
    best: scores('The best that is known in each'),
  },
} as const;

export type PuzzleFields = FromSchema<typeof puzzleSchema>;
