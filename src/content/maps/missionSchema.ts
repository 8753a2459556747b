import { MAX_POINTS } from '../../modules/economy/ControlPoints';
import { distance, tier } from '../../modules/parts/fields';
import { MAX_MAP_SIDE } from '../../sim/map/GameMap';
import { MAX_PLAYERS } from '../../sim/Player';
import { DIFFICULTIES, GESTURES } from './Mission';

export const MAX_PLACED_UNITS = 250_000;
export const MAX_MISSION_DESIGNS = 50;
const MOST_CLAUSES = 100;
const MOST_IN_A_WAVE = 200;

const point = {
  type: 'array',
  title: 'a place, [x, y]',
  minItems: 2,
  maxItems: 2,
  items: { type: 'integer', minimum: 0, maximum: MAX_MAP_SIDE - 1 },
} as const;

const difficulty = {
  type: 'array',
  minItems: 1,
  maxItems: DIFFICULTIES.length,
  items: { enum: DIFFICULTIES },
  description: `In a mission, only on these of ${DIFFICULTIES.join(', ')}`,
} as const;

export const placements = {
  type: 'array',
  maxItems: MAX_PLACED_UNITS,
  default: [],
  description: 'Units that are there from the start',
  items: {
    type: 'object',
    additionalProperties: false,
    required: ['unit', 'player', 'at'],
    properties: {
      unit: { type: 'string', description: "A unit's id" },
      player: { type: 'integer', minimum: 1, maximum: MAX_PLAYERS, description: 'Its owner' },
      at: {
        description: 'A place, or a list of places',
        if: { type: 'array', contains: { type: 'array' } },
        // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
        then: { type: 'array', items: point },
        else: point,
      },
      block: {
        ...point,
        title: 'a size, [across, down]',
        items: { type: 'integer', minimum: 1, maximum: MAX_MAP_SIDE },
        description: 'Fills a rectangle of this many units from each place',
      },
      order: {
        type: 'object',
        title: 'one order, { move: [x, y] } or { attackMove: [x, y] }',
        additionalProperties: false,
        minProperties: 1,
        maxProperties: 1,
        properties: { move: point, attackMove: point },
        description: 'What it sets out to do',
      },
      difficulty,
    },
  },
} as const;

const count = (description: string, maximum = 1_000_000, minimum = 1) =>
  ({ type: 'integer', minimum, maximum, description }) as const;
const text = (description: string, maxLength = 255) => ({ type: 'string', maxLength, description }) as const;
const ids = (description: string, maxItems = 500) =>
  ({ type: 'array', maxItems, items: { type: 'string', maxLength: 255 }, description }) as const;
const fields = <const Properties, const Required extends readonly string[] = []>(
  properties: Properties,
  required: Required = [] as never,
) => ({ type: 'object', additionalProperties: false, required, properties }) as const;
const player = (description: string) => count(description, MAX_PLAYERS);

/** modes/skirmish/missions/conditions.ts has what each one does. */
export const CONDITION_FIELDS = {
  reach: { ...point, description: 'Have `count` mobile units within `within` of this place' },
  enter: text('Have `count` mobile units in this area'),
  clear: text('Leave no enemy in this area'),
  destroy: text('Leave no enemy unit of this id, or with "all", none at all'),
  have: text('Own `count` finished units of this id, or of "all"'),
  lack: text('Own fewer than `count` units of this id, or of "all"'),
  lose: text('Have lost `count` units of this id, or of "all", since the mission began'),
  see: text('Have an enemy of this id, or any of "all", in sight'),
  hold: count('Hold this many points', MAX_POINTS),
  gather: count('Bring in this much ore during the objective in hand; in a bonus, during the mission'),
  survive: count('Last this many seconds from when the objective in hand began'),
  time: count('Last this many seconds from when the mission began'),
  write: count('Save a design from the match with this many lines of logic'),
  field: count('Own this many units of designs saved from the match'),
  do: { enum: GESTURES, description: 'Do this at the keys; only in an objective' },
} as const;

export const QUALIFIER_FIELDS = {
  count: { ...count('For `reach`, `enter`, `have`, `lack` and `lose`'), default: 1 },
  within: { ...distance('For `reach`'), default: 2 },
  unit: text('For `reach`, `enter` and `clear`: only units of this id'),
  player: player('Whose condition it is; by default player 1'),
} as const;

const condition = { ...CONDITION_FIELDS, ...QUALIFIER_FIELDS } as const;
const lasting = { for: count('The condition must hold for this many seconds in all') } as const;

export const waveSchema = fields(
  {
    of: {
      type: 'object',
      maxProperties: 10,
      additionalProperties: count('', MOST_IN_A_WAVE),
      description: 'How many of each id',
    },
    copy: count("This much ore's worth of the fighter that player 1 has leaned on most", 10_000),
    answer: count("This much ore's worth of whichever of `among` does best against that fighter", 10_000),
    among: { ...ids('For `answer`', 12), minItems: 1 },
    from: { ...placements.items.properties.at, description: 'Where it arrives; each of a list of places in turn' },
    to: { ...point, description: 'Where it attack-moves' },
    player: player('Its owner; by default player 2'),
    growth: count('Percent that each repeat adds to the first size', 100, 0),
  },
  ['from'],
);

export const sendSchema = fields(
  {
    unit: text('An id, or "all"'),
    player: player('Their owner; by default player 2'),
    to: { ...point, description: 'Where they attack-move' },
  },
  ['unit', 'to'],
);

/** modes/skirmish/missions/effects.ts has what each one does. */
export const EFFECT_FIELDS = {
  remove: text('All units of this id leave the map'),
  units: { ...placements, description: 'Units arrive' },
  wave: { ...waveSchema, description: 'A group arrives, whose size follows the difficulty' },
  send: { ...sendSchema, description: 'Units on the map are given an order' },
  gain: text("All units of this id become player 1's"),
  reveal: text('The units of this id, or "all", that are on the map show through the fog from now on'),
  ore: count("Player 1's ore is set to this", 1_000_000, 0),
  give: count('Player 1 gets this much ore'),
  tier: tier('Player 1 has at least this tier'),
  jam: { type: 'boolean', description: 'While it is true, player 1 can only tell buildings what to make' },
  say: text('A line on the radio. {favourite} and {answer} become the names of those designs', 200),
  fail: text('The mission is lost, for this reason', 100),
} as const;

const unless = { ...fields(condition), description: 'Another condition' } as const;
const rewards = ids('Modules that it earns in the campaign');

const objectiveFields = {
  text: text('What to do, in a few words', 100),
  message: { ...text('Shown under it. An action in braces, such as {move}, becomes its key', 400), default: '' },
  mark: { ...point, description: 'A place to flag; by default that of `reach`, `enter` or `clear`' },
} as const;

export const CLAUSE_FIELDS = {
  objectives: { ...objectiveFields, ...lasting },
  bonuses: {
    text: objectiveFields.text,
    mark: objectiveFields.mark,
    ...lasting,
    unless: { ...unless, description: 'A condition that forfeits it. With only this, it is met by winning' },
    rewards,
  },
  triggers: {
    ...lasting,
    unless: { ...unless, description: 'A condition that holds it back' },
    during: count('Only during this objective, counted from 1', MOST_CLAUSES),
    every: count('It fires again after this many seconds, while its condition holds', 3600),
    times: count('With `every`: at most this often', 1000),
    difficulty,
  },
} as const;

export const chartSchema = fields(
  {
    act: text('The title of its band on the chart', 40),
    after: ids('The missions that lead to it', 20),
    needs: count('How many of those must be won first; by default 1', 20),
  },
  ['act'],
);

/** `units` is the schema of placements, which a file and a checked map write differently. */
export function missionFields(units: object) {
  const clauses = (own: object, required: string[], description: string) => ({
    type: 'array',
    maxItems: MOST_CLAUSES,
    items: fields({ ...own, ...condition, ...EFFECT_FIELDS, units }, required),
    description,
  });
  const size = { ...placements.items.properties.block, description: 'In cells' };
  return {
    objectives: {
      ...clauses(CLAUSE_FIELDS.objectives, ['text'], 'Steps to meet in turn, which make it a mission'),
      minItems: 1,
    },
    bonuses: { ...clauses(CLAUSE_FIELDS.bonuses, ['text'], 'Objectives that may be left out'), maxItems: 4 },
    triggers: clauses(CLAUSE_FIELDS.triggers, [], 'Effects that wait for a condition'),
    areas: {
      type: 'object',
      maxProperties: MOST_CLAUSES,
      additionalProperties: fields({ at: point, size }, ['at', 'size']),
      description: 'Rectangles by name, each `{ at: [x, y], size: [across, down] }`',
    },
    allies: { type: 'array', maxItems: MAX_PLAYERS, items: player(''), description: "The players on player 1's team" },
    hunt: {
      type: 'boolean',
      description: "Others' units that arrive after the start, but for workers, go for the nearest foe when idle",
    },
    parts: ids('The only modules that player 1 may use, besides logic. In the campaign they join those earned'),
    salvage: ids('Modules that player 1 gains by driving on to the wreck of an enemy that had one', 8),
    rewards,
    par: count('Seconds within which to win for a medal'),
    briefing: text('Read before it', 1000),
    debriefing: text('Read after a victory', 600),
    hint: text('Read after a defeat', 400),
    chart: { ...chartSchema, description: 'Its place in the campaign' },
    next: text('The id of the mission that follows'),
  } as const;
}
