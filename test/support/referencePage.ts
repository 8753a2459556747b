import { commonModuleSchema, mapSchema, unitSchema } from '../../src/content/checking/schemas';
import {
  CLAUSE_FIELDS,
  CONDITION_FIELDS,
  chartSchema,
  EFFECT_FIELDS,
  QUALIFIER_FIELDS,
  sendSchema,
  waveSchema,
} from '../../src/content/maps/missionSchema';
import { puzzleSchema, roleSchema } from '../../src/content/puzzles/puzzleSchema';
import { keyName } from '../../src/control/keyNames';
import { ACTIONS } from '../../src/control/keys';
import { MAX_MEMBERS } from '../../src/modules/logic/Run';
import { vocabularyOf } from '../../src/modules/logic/vocabulary';
import { ordersOf } from '../../src/sim/orders/OrderKind';

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
const table = (heads, rows) => [row(heads), row(heads.map(() => '---')), ...rows.map(row)].join('\n');
const TYPES = {
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'fields',
  integer: 'whole',
  number: '',
};

function values({ enum: choices, title, type, minimum, maximum }) {
  if (choices || title) return title ?? choices.map(code).join(', ');
  return minimum === undefined ? (TYPES[type] ?? '') : `${minimum} to ${maximum}${type === 'integer' ? ', whole' : ''}`;
}

function fields({ properties, required = [] }, options = []) {
  const usual = (field, about) =>
    required.includes(field)
      ? 'required'
      : about.default === undefined || about.default === '' || typeof about.default === 'object'
        ? ''
        : code(about.default);
  const rows = Object.entries(properties).map(([field, about]) => [
    code(field) + (options.includes(field) ? ' (option)' : ''),
    values(about),
    usual(field, about),
    about.description,
  ]);
  return rows.length > 0 ? [table(['Field', 'Values', 'Default', 'Meaning'], rows)] : [];
}

function kindSection(kind, modules) {
  const ports = Object.entries(kind.ports ?? {}).map(([port, about]) => [
    code(port),
    about.isOffered ? 'offered' : code(about.default),
    about.description,
  ]);
  const shippedRows = modules
    .filter((module) => module.kind === kind)
    .map(({ definition: { id, cost, mass, power, tier, description, ports: own } }) => [
      code(id),
      cost,
      mass,
      power,
      tier,
      description + (kind.isLogic ? ` Ports: ${Object.keys(own).map(code).join(', ')}.` : ''),
    ]);
  return [
    `### ${kind.name}`,
    kind.summary + (kind.isSingle ? ' A unit can have only one.' : ''),
    ...fields(kind.schema, kind.options),
    ...(ports.length > 0 ? [table(['Port', 'Default', 'Meaning'], ports)] : []),
    table(['Shipped', 'Cost', 'Mass', 'Power', 'Tier', 'Description'], shippedRows),
  ];
}

const keysOf = (keys) => keys.map((key) => code(keyName(key))).join(' ');

function orderRow({ type, fields: { units: _, ...own }, keys = {}, obvious }) {
  const field = ([name, { enum: choices }]) => code(name) + (choices ? ` (${choices.map(code).join(', ')})` : '');
  const defaults = [...Object.values(keys), ...(obvious ? [ACTIONS.order] : [])].flatMap((action) =>
    action.keys.slice(0, 1),
  );
  return [code(type), Object.entries(own).map(field).join(', '), keysOf(defaults)];
}

/** The text of docs/mode-reference.md: the kinds that the skirmish lacks. */
export function modeReferencePage(modes, usualKinds) {
  const section = (kind) =>
    kindSection(kind, [])
      .slice(0, -1)
      .concat(kind.name === 'level-table' ? ['Each level:', ...fields(kind.schema.properties.levels.items)] : []);
  const blocks = [
    '# Reference for Bomber and the Dungeon',
    'Generated from the schemas by `npm run generate`. A unit may choose an *option* for itself.',
    ...modes.flatMap(({ name, kinds }) => [
      `## Modules of ${name}`,
      ...kinds.filter((kind) => !usualKinds.includes(kind)).flatMap(section),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** The text of docs/reference.md. */
export function referencePage(library) {
  const modules = library.modules.allWorking();
  const designs = library.units
    .allWorking()
    .sort((a, b) => b.isMobile - a.isMobile || a.tier - b.tier || a.cost - b.cost);
  const vocabulary = vocabularyOf(library.mode);
  const words = (wanted, heads) =>
    table(
      heads,
      vocabulary
        .filter(({ sort }) => sort === wanted)
        .map(({ usage, gives, meaning }) => [code(usage), gives ?? [], meaning].flat()),
    );
  const blocks = [
    '# Reference',
    'Generated from the schemas by `npm run generate`. [Authoring](authoring.md) explains how the parts fit together.',
    '## Units',
    ...fields(unitSchema),
    '## Maps',
    ...fields(mapSchema),
    'Each item of `units`:',
    ...fields(mapSchema.properties.units.items),
    '## Missions',
    '[Missions](missions.md) explains these. An objective, a bonus or a trigger has one condition:',
    ...fields({ properties: CONDITION_FIELDS }),
    'These fields narrow a condition:',
    ...fields({ properties: QUALIFIER_FIELDS }),
    'Each may have effects, which happen in this order when an objective begins, a bonus is met or a trigger fires:',
    ...fields({ properties: EFFECT_FIELDS }),
    ...Object.entries(CLAUSE_FIELDS).flatMap(([list, properties]) => [
      `Each item of ${code(list)} also has:`,
      ...fields({ properties, required: ['text'] }),
    ]),
    ...Object.entries({ wave: waveSchema, send: sendSchema, chart: chartSchema }).flatMap(([field, schema]) => [
      `The fields of ${code(field)}:`,
      ...fields(schema),
    ]),
    '## Puzzles',
    '[Puzzles](puzzles.md#writing-a-puzzle) explains these.',
    ...fields(puzzleSchema),
    'Each item of `write`:',
    ...fields(roleSchema),
    'Each of `par` and `best`:',
    ...fields(puzzleSchema.properties.par),
    '## Key actions',
    "These are the names for `keys` in `settings.yaml`, and for braces in a mission's messages.",
    table(
      ['Action', 'Default', 'Does'],
      Object.entries(ACTIONS).map(([action, { keys, does }]) => [code(action), keysOf(keys), does]),
    ),
    '## Orders',
    'Each has a `type`, the ids of its `units`, and these fields. `target` is the id of a unit, `design` that of a design, and `at` is `[x, y]`. `"queue": true` puts any of them behind the orders that a unit has. Enter gives the order that suits what is under the cursor. An order with no key of its own is given through the key of another, or through an author\'s button.',
    table(['Type', 'Fields', 'Default key'], ordersOf(library.mode.kinds).map(orderRow)),
    '## Logic',
    'Every unit can read and write `goal` and `target`, and can read these cells:',
    words('sense', ['Cell', 'Type', 'Holds']),
    "`team.NAME` is a cell that all of a player's units share. A function that asks about a unit gives 0 for a place or nothing.",
    words('function', ['Function', 'Gives', 'Meaning']),
    `A query weighs the ${MAX_MEMBERS} nearest members of a set, and ties go to the nearer. It may end with a condition. In that, and in \`KEY\` or \`VALUE\`, \`it\` is the member.`,
    words('query', ['Query', 'Gives', 'Meaning']),
    words('set', ['Set', 'Members']),
    'After `order`, logic can write any of the [orders](#orders):',
    words('order', ['Order', 'Meaning']),
    '## Modules',
    'Every module has these fields, and those of its kind. A unit may choose an *option* for itself. An *offered* port joins the cell of its own name when the unit uses that cell.',
    ...fields(commonModuleSchema),
    ...library.mode.kinds.flatMap((kind) => kindSection(kind, modules)),
    '## Shipped units',
    table(
      ['Id', 'Cost', 'Tier', 'Hp', 'Armor', 'Speed', 'Role'],
      designs.map(({ id, cost, tier, hp, armor, speed, definition }) => [
        code(id),
        cost,
        tier,
        hp,
        armor,
        Number((speed / 1000).toFixed(1)),
        definition.description,
      ]),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
