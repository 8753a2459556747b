import type { CellType } from '../../sim/design/CellType';
import type { Area } from '../../sim/map/Area';
import { type Evaluate, MAX_MEMBERS, type Members, type Run } from './Run';
import { type MemberSet, SETS } from './sets';

type Answer = (run: Run, members: Members) => number;

export interface Query {
  readonly does: string;
  /** What it works out for each member, if anything. A condition may come after it. */
  readonly takes?: 'KEY' | 'VALUE';
  readonly gives: CellType;
  bind(accepts: Evaluate, value: Evaluate): Answer;
}

/** A tie goes to the nearer. Only one that would lead is put to the condition. */
const extreme =
  (sign: number): Query['bind'] =>
  (accepts, key) =>
  (run, { targets, ranks, count }) => {
    let best = -1;
    let bestKey = 0;
    for (run.member = 0; run.member < count; run.member++) {
      const weighed = sign < 0 ? ~key(run) : key(run);
      const leads = best < 0 || weighed > bestKey || (weighed === bestKey && ranks[run.member] < ranks[best]);
      if (!leads || accepts(run) === 0) continue;
      best = run.member;
      bestKey = weighed;
    }
    return best < 0 ? 0 : targets[best];
  };

const total: Query['bind'] =
  (accepts, value) =>
  (run, { count }) => {
    let sum = 0;
    for (run.member = 0; run.member < count; run.member++) {
      if (accepts(run) !== 0) sum = (sum + value(run)) | 0;
    }
    return sum;
  };

export const QUERIES: ReadonlyMap<string, Query> = new Map(
  Object.entries<Query>({
    nearest: {
      does: 'The nearest member, or 0',
      gives: 'target',
      bind: extreme(1),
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
          for (run.member = 0; run.member < count; run.member++) {
            const area = accepts(run) !== 0 && (run.areaOf(targets[run.member]) as Area);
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
  const most = name === 'nearest' && args.length === 0 ? 1 : MAX_MEMBERS;
  const isCount = name === 'count' && args.length === 0;
  return (run) => {
    if ((run.known & bit) === 0) find(run, members, most);
    // Queries on one set share a search.
    if (members.count < most || most === MAX_MEMBERS) run.known |= bit;
    if (members.count === 0 || isCount) return members.count;
    run.members = members;
    return answer(run, members);
  };
}
