import { checkData } from '../../content/checking/checkData';
import { savedViewSchema } from '../../control/PlayerData';
import type { Samples } from '../../modes/History';
import type { MatchSetup } from '../../modes/Match';
import { MAX_PLAYERS } from '../../sim/Player';
import {
  boolean,
  exactly,
  listOf,
  number,
  type Schema,
  string,
  unchecked,
  uncheckedObject,
  whole,
} from '../../sim/support/schema';
import { entriesSchema } from './CommandLog';
import type { MatchContent } from './MatchContent';

const count = whole(2 ** 31);

const setup: Schema<MatchSetup> = {
  type: 'object',
  required: ['map', 'seats'],
  properties: { map: uncheckedObject(), seats: listOf(string) },
};

/**
 * What is packed already lies after this: first the batches of commands, and then the bundles, which keyframes give by
 * number. The content, each state and each command are checked when they are used.
 */
export const storedSchema = exactly(
  {
    mode: string,
    setup,
    modules: unchecked<MatchContent['modules']>(),
    units: unchecked<MatchContent['units']>(),
    batchCount: count,
    /** Those after the batches. */
    commands: entriesSchema,
    digests: {},
    keyframes: {
      ...listOf(exactly({ ticks: count, commandCount: count, bundle: count, indexInBundle: count })),
      minItems: 1,
    },
    samples: {},
    isFinished: boolean,
  },
  { savedViews: listOf(savedViewSchema), id: { ...string, pattern: '^[0-9a-f]{8}$' } },
);

const series = listOf<number[]>({ type: ['array', 'null'], items: number }, MAX_PLAYERS + 1);
const samplesSchema = exactly({ army: series, income: series, gathered: series }) as Schema<Samples>;

/** They are by player's number, so they have gaps, which JSON turns into something that a schema can name. */
export const checkSamples = (samples: unknown): Samples =>
  checkData(samplesSchema, JSON.parse(JSON.stringify(samples ?? null)), 'its history');
