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

/** Every built-in name of a mode's logic, for the reference, the editor schemas and the designer. */
export function vocabularyOf({ senses, kinds }: DesignRules): Word[] {
  const of = (sort: Word['sort']) => (name: string, usage: string, meaning: string, gives?: string) => ({
    sort,
    name,
    usage,
    meaning,
    gives,
  });
  const doing = `Whether a friend's order is of that type: ${activitiesAmong(ordersOf(kinds)).join(', ')}`;
  return [
    ...[...senses].map(([name, { type, description }]) => of('sense')(name, name, description, type)),
    ...[...FUNCTIONS].map(([name, known]) => of('function')(name, usageOf(name, known), known.does, known.gives)),
    of('function')('doing', 'doing(target, TYPE)', doing, 'number'),
    of('function')('design', 'design(id)', "The design with that file's name", 'design'),
    ...[...QUERIES].map(([name, query]) => of('query')(name, usageOfQuery(name, query), query.does, query.gives)),
    ...[...SETS].map(([name, { holds }]) => of('set')(name, name, holds)),
    ...kinds.flatMap((kind) =>
      ordersOf([kind]).map((order) =>
        of('order')(order.type, usageOfOrder(order), `An order that comes with the ${kind.name} kind`),
      ),
    ),
  ];
}
