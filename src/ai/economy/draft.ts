import { genomeSchema } from '../../search/genome';
import { exactly, listOf, mutable, natural, number, type ValueOf } from '../../sim/support/schema';

/** A draft meets no more than this many of the enemy's designs. */
export const MOST_MET = 2;

/** A design that the AI is working on: the best so far, and a variant that has met some of the foes. */
export const draftSchema = mutable(
  exactly(
    {
      foes: listOf(exactly({ design: natural, share: number }), MOST_MET),
      best: genomeSchema,
      worth: number,
      /** The worth of its best fighter against those foes. */
      toBeat: number,
      tries: natural,
    },
    {
      /** How many variants it has drawn up. */
      step: natural,
      /** The fighter that it began with. */
      origin: genomeSchema,
      trial: exactly({ genome: genomeSchema, odds: listOf(number, MOST_MET) }),
    },
  ),
);

export type DesignDraft = ValueOf<typeof draftSchema>;
