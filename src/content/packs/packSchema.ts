import { MOST_IN_OPENING } from '../../modules/economy/opening';

export const MAX_PACK_BYTES = 32 * 1024;
export const MOST_PACK_UNITS = 32;
/** In characters, counting each use of a circuit. */
export const MOST_PACK_LOGIC = 40_000;

const byId = (description: string) =>
  ({
    type: 'object',
    default: {},
    maxProperties: MOST_PACK_UNITS,
    additionalProperties: { type: 'object' },
    description,
  }) as const;

export const packSchema = {
  type: 'object',
  additionalProperties: false,
  properties: {
    name: { type: 'string', minLength: 1, maxLength: 40, description: "What players see; by default the file's name" },
    description: { type: 'string', maxLength: 1000, default: '', description: 'A sentence for the menus' },
    opening: {
      type: 'array',
      maxItems: MOST_IN_OPENING,
      items: { type: 'string', maxLength: 255 },
      description: "The ids of the units that it starts with; by default the usual opening's",
    },
    units: byId('Its own designs by id, each as in a unit file'),
    modules: byId('Its own circuits by id, each as in a module file'),
  },
} as const;
