import type { CellType } from '../../sim/design/CellType';
import type { Area } from '../../sim/map/Area';
import type { Evaluate, Run } from './Run';
import { type MemberSet, type Members, SETS } from './sets';

type Answer = (run: Run, members: Members) => number;

export interface Query {
  readonly does: string;
  /** What it works out for each member, if anything. A condition may come after it. */
  readonly takes?: 'KEY' | 'VALUE';
  readonly gives: CellType;
  bind(accepts: Evaluate, value: Evaluate): Answer;
}

/** Members come nearest first, so a tie stays with the nearer. */
const extreme =
  (sign: number): Query['bind'] =>
  (accepts, key) =>
  (run, { targets, count }) => {
    let best = 0;
    let bestKey = 0;
    for (let i = 0; i < count; i++) {
      run.it = targets[i];
      if (accepts(run) === 0) continue;
      const weighed = key(run);
      if (best !== 0 && (sign < 0 ? weighed >= bestKey : weighed <= bestKey)) continue;
      best = targets[i];
      bestKey = weighed;
    }
    return best;
  };

const total: Query['bind'] =
  (accepts, value) =>
  (run, { targets, count }) => {
    let sum = 0;
    for (let i = 0; i < count; i++) {
      run.it = targets[i];
      if (accepts(run) !== 0) sum = (sum + value(run)) | 0;
    }
    return sum;
  };

export const QUERIES: ReadonlyMap<string, Query> = new Map(
  Object.entries<Query>({
    nearest: {
      does: 'The nearest member, or 0',
      gives: 'target',
      bind:
        (accepts) =>
        (run, { targets, count }) => {
          for (let i = 0; i < count; i++) {
            run.it = targets[i];
            if (accepts(run) !== 0) return targets[i];
          }
          return 0;
        },
    },
    lowest: { does: 'The member with the lowest key, or 0', takes: 'KEY', gives: 'target', bind: extreme(-1) },
    highest: { does: 'The member with the highest key, or 0', takes: 'KEY', gives: 'target', bind: extreme(1) },
    count: { does: 'How many members there are', gives: 'number', bind: total },
    sum: { does: "The members' values, added up", takes: 'VALUE', gives: 'number', bind: total },
    middle: {
      does: "The mean of the members' places, or 0",
      gives: 'target',
      bind:
        (accepts) =>
        (run, { targets, count }) => {
          let x = 0;
          let y = 0;
          let taken = 0;
          for (let i = 0; i < count; i++) {
            run.it = targets[i];
            const area = accepts(run) !== 0 && (run.areaOf(targets[i]) as Area);
            if (!area) continue;
            x += area.x;
            y += area.y;
            taken++;
          }
          return taken && run.game.map.place(Math.round(x / taken), Math.round(y / taken));
        },
    },
  }),
);

export const usageOfQuery = (name: string, { takes }: Query): string => `${name}(SET${takes ? `, ${takes}` : ''})`;

const ONE: Evaluate = () => 1;

/** `args` are those after the set. */
export function compileQuery(name: string, setName: string, args: readonly Evaluate[]): Evaluate {
  const { takes, bind } = QUERIES.get(name) as Query;
  const { find, members } = SETS.get(setName) as MemberSet;
  const bit = 1 << [...SETS.keys()].indexOf(setName);
  const answer = takes ? bind(args[1] ?? ONE, args[0]) : bind(args[0] ?? ONE, ONE);
  return (run) => {
    // Queries on one set share a search.
    if ((run.known & bit) === 0) find(run, members);
    run.known |= bit;
    return members.count === 0 ? 0 : answer(run, members);
  };
}
