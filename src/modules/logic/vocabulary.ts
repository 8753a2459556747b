import type { DesignRules } from '../../sim/design/Module';
import { ordersOf } from '../../sim/orders/OrderKind';
import { FUNCTIONS } from './functions';
import { usageOf } from './LogicFunction';
import { activitiesAmong, usageOfOrder } from './orders';
import { QUERIES, usageOfQuery } from './queries';
import { SETS } from './sets';

export interface Word {
  readonly sort: 'sense' | 'function' | 'query' | 'set' | 'order';
  readonly name: string;
  /** As it is written, with its arguments. */
  readonly usage: string;
  /** The type of its value, if it has one. */
  readonly gives?: string;
  readonly meaning: string;
}

export const ORDER_MEANINGS: Readonly<Record<string, string>> = {
  move: 'Goes there, and stops for nothing',
  attackMove: 'Goes there, and fights what it meets on the way',
  patrol: 'Goes to and fro between here and there, and fights what it meets',
  patrolVia: 'Adds that place to the ring that it patrols, or begins one',
  moveLine: 'Spreads out along the line; a unit by itself goes to its middle',
  attackLine: 'The same, and fights what it meets on the way',
  salvageArea: 'Takes the wrecks in the box with those corners',
  stop: 'Drops its orders',
  hold: 'Stays where it is, and fires at what comes in range',
  attack: 'Chases that enemy and fires at it',
  stance: 'Sets how readily it fights',
  harvest: 'Gathers ore there, and carries it home',
  build: 'Pays for that building, and raises it there',
  plan: 'Builds that once the ore is there, and harvests meanwhile',
  planLine: 'Plans a row of them, from the first place towards the second',
  expand: 'Plans a depot by the nearest free ore field, explored or not',
  cancelPlan: 'Drops the building nearest to that place that it has not begun',
  assist: "Helps to finish a friend's building",
  demolish: 'Pulls this building down',
  produce: 'Makes one of that design, unless there is a queue',
  repeat: 'Makes that design again and again',
  rally: 'Sends the units that it makes there',
  cancel: 'Stops repeating, or else takes the last unit off its queue',
  refit: 'Has itself changed to that design',
  repair: 'Goes to that friend and repairs it',
  repairArea: 'Repairs the friends in the box with those corners, until none is hurt',
  board: 'Gets into that transport',
  unload: 'Sets its passengers down',
  jump: 'Jumps there, or as far towards it as it can',
  deploy: 'Anchors itself until its next order',
  burst: 'Sets off its bursts that are ready',
  strike: 'Launches a missile at that place',
  press: 'Presses its button with that key, as if the cursor were there',
};

/** Every built-in name of a mode's logic, for the reference, the editor schemas and the designer. */
export function vocabularyOf({ senses, kinds }: DesignRules): Word[] {
  const of = (sort: Word['sort']) => (name: string, usage: string, meaning: string, gives?: string) => ({
    sort,
    name,
    usage,
    meaning,
    gives,
  });
  const doing = `Whether a friend's order, or the one that it will go back to when no longer under fire, is of that type: ${activitiesAmong(ordersOf(kinds)).join(', ')}`;
  return [
    ...[...senses].map(([name, { type, description }]) => of('sense')(name, name, description, type)),
    ...[...FUNCTIONS].map(([name, known]) => of('function')(name, usageOf(name, known), known.does, known.gives)),
    of('function')('doing', 'doing(target, TYPE)', doing, 'number'),
    of('function')('design', 'design(id)', "The design with that file's name", 'design'),
    ...[...QUERIES].map(([name, query]) => of('query')(name, usageOfQuery(name, query), query.does, query.gives)),
    ...[...SETS].map(([name, { holds }]) => of('set')(name, name, holds)),
    ...kinds.flatMap((kind) =>
      ordersOf([kind]).map((order) =>
        of('order')(
          order.type,
          usageOfOrder(order),
          ORDER_MEANINGS[order.type] ?? `An order that comes with the ${kind.name} kind`,
        ),
      ),
    ),
  ];
}
