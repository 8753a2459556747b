import type { Game } from '../Game';
import type { Point } from '../map/Area';
import type { Schemas } from '../support/schema';
import { targetOf, unitIdOf } from '../target';
import type { Unit } from '../unit/Unit';
import { type Order, type Task, taskOf } from './Order';

/** Tasks that take time have the codes below these. */
const FIRST_CODE = 32;
const CODES = 211;

type Values = Record<string, unknown> & { readonly player: number };

const wordsOf = (schema: Schemas[string]) => schema.enum as unknown[] | undefined;

/** Saves hold the code, so it comes of the order's name and not of its place in a list. */
const codeOf = (type: string) =>
  FIRST_CODE + [...type].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % CODES, 0);

/** How an order that takes no time waits in a queue: its place or unit as the target, and one more field as the detail. */
export class DeferredTask {
  readonly task: Task;

  constructor(
    type: string,
    private readonly fields: Schemas,
    give: (game: Game, units: Unit[], command: Values) => string | undefined,
    ticksToWait: Task['ticksToWait'],
  ) {
    this.task = taskOf({
      type,
      code: codeOf(type),
      doing: type,
      places: 'at' in fields ? ['target'] : [],
      ticksToWait,
      perform: (game, unit, order) => give(game, [unit], this.commandOf(game, unit.player, order)),
    });
  }

  /** Undefined if a field names nothing that there is, so that the order may as well be refused now. */
  orderOf(game: Game, command: Values): Order | undefined {
    const order = { kind: this.task.code, target: 0, detail: 0 };
    for (const field of Object.keys(this.fields)) {
      const value = command[field];
      if (field === 'at') order.target = game.map.place(...(value as Point));
      else if (field === 'target') order.target = targetOf({ id: value as number });
      else order.detail = this.numberOf(game, command.player, field, value);
    }
    return order.detail < 0 ? undefined : order;
  }

  private numberOf({ catalogue }: Game, player: number, field: string, value: unknown): number {
    if (field === 'design') {
      const design = catalogue.find(value as string, player);
      return design ? catalogue.numberOf(design) : -1;
    }
    if (typeof value === 'number') return value;
    const [letter = '', ...rest] = String(value);
    return wordsOf(this.fields[field])?.indexOf(value) ?? (rest.length > 0 ? -1 : (letter.codePointAt(0) ?? -1));
  }

  private commandOf({ map, catalogue }: Game, player: number, { target, detail }: Order): Values {
    const valueIn = (field: string, schema: Schemas[string]) => {
      if (field === 'at') return map.pointOf(target);
      if (field === 'target') return unitIdOf(target);
      if (field === 'design') return catalogue.has(detail) ? catalogue.design(detail).id : '';
      return wordsOf(schema)?.[detail] ?? (schema.type === 'string' ? String.fromCodePoint(detail & 0xfffff) : detail);
    };
    const values = Object.entries(this.fields).map(([field, schema]) => [field, valueIn(field, schema)]);
    return { ...Object.fromEntries(values), player };
  }
}
