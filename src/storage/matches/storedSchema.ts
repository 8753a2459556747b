import { checkData } from '../../content/checking/checkData';
import type { Samples } from '../../modes/History';
import { MAX_PLAYERS } from '../../sim/Player';
import { boolean, exactly, int32, listOf, pairOf, whole } from '../../sim/support/schema';
import { entriesSchema } from './CommandLog';

const count = whole(2 ** 31);
const any = (items: object) => ({ type: 'array', items });
const point = pairOf(int32);
const savedView = exactly({
  cursor: point,
  view: exactly({ x: int32, y: int32, width: count, height: count }),
  selection: any(count),
  groups: any(pairOf(count, any(count))),
  bookmarks: any(pairOf(count, point)),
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
    batchCount: count,
    commands: entriesSchema,
    digests: {},
    keyframes: {
      ...any(exactly({ ticks: count, commandCount: count, bundle: count, indexInBundle: count })),
      minItems: 1,
    },
    samples: {},
    isFinished: boolean,
  },
  { savedViews: any(savedView), id: { type: 'string', pattern: '^[0-9a-f]{8}$' } },
);

const series = listOf({ type: ['array', 'null'], items: { type: 'number' } }, MAX_PLAYERS + 1);
const samplesSchema = exactly({ army: series, income: series, gathered: series });

/** They are by player's number, so they have gaps, which JSON turns into something that a schema can name. */
export const checkSamples = (samples: unknown): Samples =>
  checkData(samplesSchema, JSON.parse(JSON.stringify(samples ?? null)), 'its history');
