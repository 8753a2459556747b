import { exactly, listOf, vet, whole } from '../../content/vet';
import type { Samples } from '../../modes/History';
import { MAX_PLAYERS } from '../../sim/Player';

const count = whole(2 ** 31);
const any = (items: object) => ({ type: 'array', items });
const pair = (first: object, second: object) => ({ type: 'array', minItems: 2, maxItems: 2, items: [first, second] });
const integer = { type: 'integer' };
const point = pair(integer, integer);
const outlook = exactly({
  cursor: point,
  view: exactly({ x: integer, y: integer, width: count, height: count }),
  selection: any(count),
  groups: any(pair(count, any(count))),
  bookmarks: any(pair(count, point)),
});

/** The content, each state and each command are checked when they are used. */
export const storedSchema = exactly(
  {
    mode: { type: 'string' },
    setup: {
      type: 'object',
      required: ['map', 'seats'],
      properties: { map: { type: 'object' }, seats: any({ type: 'string' }) },
    },
    modules: {},
    units: {},
    commands: any(pair(count, { type: 'object', required: ['player'], properties: { player: whole(MAX_PLAYERS) } })),
    digests: {},
    moments: {
      ...any(
        exactly({
          ticks: count,
          commandCount: count,
          bundle: count,
          indexInBundle: count,
          isLoose: { type: 'boolean' },
        }),
      ),
      minItems: 1,
    },
    samples: {},
    isFinished: { type: 'boolean' },
  },
  { outlooks: any(outlook) },
);

const series = listOf({ type: ['array', 'null'], items: { type: 'number' } }, MAX_PLAYERS + 1);
const samplesSchema = exactly({ army: series, income: series, gathered: series });

/** They are by player's number, so they have gaps, which JSON turns into something that a schema can name. */
export const vetSamples = (samples: unknown): Samples =>
  vet(samplesSchema, JSON.parse(JSON.stringify(samples ?? null)), 'its history');
