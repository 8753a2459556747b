import { type Assembly, assemble, logicLengthOf, MAX_LOGIC_LENGTH } from '../../sim/design/assemble';

/** In characters. */
const MOST_IN_ALL = 500_000;
/** Less costs no more than reading its file does. Every shipped design has less, so no mod can crowd one out. */
const LEAST_COUNTED = 1000;

/** Bounds the logic of a whole library, since many tiny files can each use or extend one long circuit. */
export class LogicBudget {
  private readonly lengths = new Map<string, number>();
  private total = 0;

  /** A design counts in place of the last one that had its `key`. */
  assemble(key: string, ...[definition, context, options]: Parameters<typeof assemble>): Assembly {
    const length = logicLengthOf(definition, context.rules);
    const counted = length > LEAST_COUNTED && length <= MAX_LOGIC_LENGTH ? length : 0;
    const total = this.total - (this.lengths.get(key) ?? 0) + counted;
    if (total > MOST_IN_ALL) {
      const message = `with this, the logic of all units and circuits comes to over ${MOST_IN_ALL} characters, which is the limit`;
      return { ...assemble({ ...definition, parts: [] }, context), problems: [{ site: { at: 'modules' }, message }] };
    }
    this.total = total;
    this.lengths.set(key, counted);
    return assemble(definition, context, options);
  }
}
