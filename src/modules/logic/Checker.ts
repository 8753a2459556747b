import { shortName } from '../../sim/design/CellTable';
import { type CellType, TypeSlot } from '../../sim/design/CellType';
import type { Wiring } from '../../sim/design/Wiring';
import { ordersOf } from '../../sim/orders/OrderKind';
import { suggest } from '../../sim/support/suggest';
import { FUNCTIONS } from './functions';
import { hintFor } from './hintFor';
import { SEARCH_MEMORY } from './knowledge/SearchBudget';
import { usageOf } from './LogicFunction';
import { activitiesAmong, parametersOf, usageOfOrder } from './orders';
import { QUERIES, type Query, usageOfQuery } from './queries';
import { MAX_MEMBERS } from './Run';
import { SETS } from './sets';
import { type Call, type Copy, type Expression, type Line, LogicError, type Name } from './syntax';

/** About what each takes, beside an operator's 1. */
export const WEIGHTS = { order: 20, query: 4 * MAX_MEMBERS, search: 1000 };

/** The functions and queries that a design calls. */
export class Uses extends Set<string> {}

/** 0 is "nothing", which fits every type. */
const slotOfNumber = (value: number) => new TypeSlot(value === 0 ? undefined : 'number');

/** Works out the types in a line, and notes which cells it reads and writes. */
export class Checker {
  /** The most work that the line can take in a tick. */
  weight = 0;
  private isInQuery = false;

  constructor(
    private readonly wiring: Wiring,
    private readonly line: number,
  ) {}

  check({ condition, effect }: Line): void {
    if (condition) this.condition(condition);
    if (effect) this.weigh(1);
    if (effect?.type === 'copy') this.copy(effect);
    else if (effect?.type === 'order') this.order(effect.call);
  }

  private weigh(work: number): void {
    this.weight += this.isInQuery ? work * MAX_MEMBERS : work;
  }

  private order({ name, args, offset }: Call): void {
    const kinds = ordersOf(this.wiring.rules.kinds);
    const kind = kinds.find(({ type }) => type === name);
    if (!kind)
      throw new LogicError(
        `there is no order "${name}"${suggest(
          name,
          kinds.map(({ type }) => type),
        )}`,
        offset,
      );
    const parameters = parametersOf(kind);
    if (args.length !== parameters.length)
      throw new LogicError(`${name} is written order ${usageOfOrder(kind)}`, offset);
    parameters.forEach(({ field, takes, words }, index) => {
      if (takes === 'word') wordAmong(args[index], words, field);
      else this.require(args[index], takes === 'design' ? takes : 'target', `${name}()`);
    });
    this.weigh(WEIGHTS.order);
  }

  private copy({ value, source, destination }: Copy): void {
    const given = this.typeOf(value);
    if (source) this.written(source);
    const held = this.written(destination);
    if (!held.join(given))
      throw new LogicError(
        `"${destination.name}" holds a ${held.type}, so it cannot take a ${given.type}`,
        value.offset,
      );
  }

  /** Only whether it is 0 matters, so `enemy or hurt` may mix types here. */
  private condition(expression: Expression): void {
    if (expression.type === 'or' || expression.type === 'and') {
      this.weigh(1);
      this.condition(expression.left);
      this.condition(expression.right);
    } else {
      this.typeOf(expression);
    }
  }

  private written({ name, offset }: Name): TypeSlot {
    const cell = this.wiring.resolve(name, true);
    if (typeof cell === 'number')
      throw new LogicError(
        `the port "${name}" is wired to the number ${cell}, so it is read-only; wire it to a cell`,
        offset,
      );
    return this.wiring.write(cell, { line: this.line, offset }).slot;
  }

  private typeOf(expression: Expression): TypeSlot {
    const spot = { line: this.line, offset: expression.offset };
    this.weigh(1);
    switch (expression.type) {
      case 'number':
        return slotOfNumber(expression.value);
      case 'name': {
        if (this.isInQuery && expression.name === 'it') return new TypeSlot('target');
        const cell = this.wiring.resolve(expression.name);
        if (typeof cell === 'number') return slotOfNumber(cell);
        if (!cell.readAt) cell.hint = hintFor(shortName(cell), this.wiring.designIds);
        return this.wiring.read(cell, spot).slot;
      }
      case 'design':
        this.wiring.checkDesign(expression.id, spot);
        return new TypeSlot('design');
      case 'call':
        return this.call(expression);
      case 'not':
        this.condition(expression.operand);
        return new TypeSlot('number');
      case 'and':
        this.condition(expression.left);
        return this.typeOf(expression.right);
      case 'or':
        return this.alike('or', expression.left, expression.right);
      case 'arithmetic':
        for (const side of [expression.left, expression.right])
          this.require(side, 'number', `"${expression.operator}"`);
        return new TypeSlot('number');
      case 'comparison':
        expression.operators.forEach((operator, index) => {
          const sides = expression.operands.slice(index, index + 2);
          if (operator === '==' || operator === '!=') this.alike(operator, sides[0], sides[1]);
          else for (const side of sides) this.require(side, 'number', `"${operator}"`);
        });
        return new TypeSlot('number');
    }
  }

  private call(call: Call): TypeSlot {
    const { name, args, offset } = call;
    this.wiring.shared(Uses).add(name);
    const query = QUERIES.get(name);
    if (query) return this.query(call, query);
    if (name === 'doing') return this.doing(call);
    const known = FUNCTIONS.get(name);
    if (!known) {
      const isOrder = ordersOf(this.wiring.rules.kinds).some(({ type }) => type === name);
      const names = [...FUNCTIONS.keys(), ...QUERIES.keys(), 'design', 'doing'];
      const hint = isOrder ? `; an order is a line of its own, "order ${name}(...)"` : suggest(name, names);
      throw new LogicError(`there is no function "${name}"${hint}`, offset);
    }
    const { takes, hasOptional, isSearch, gives } = known;
    if (args.length !== takes.length && !(hasOptional && args.length === takes.length - 1))
      throw new LogicError(`${name} is written ${usageOf(name, known)}`, offset);
    for (const [index, arg] of args.entries()) {
      const type = takes[index];
      if (type === 'target or design') call.given = this.typeOf(arg);
      else this.require(arg, type, `${name}()`);
      if (call.given?.type === 'number') throw new LogicError(`${name}() needs a ${type}, not a number`, arg.offset);
    }
    if (isSearch) {
      this.weigh(WEIGHTS.search);
      [call.memory] = SEARCH_MEMORY.map((part) =>
        this.wiring.state(`line${this.line + 1}.${offset}.${part}`, part === 'answer' ? gives : 'number'),
      );
    }
    return new TypeSlot(gives);
  }

  private doing({ args, offset }: Call): TypeSlot {
    if (args.length !== 2)
      throw new LogicError('doing is written doing(target, TYPE), as in doing(self, idle)', offset);
    this.require(args[0], 'target', 'doing()');
    const kinds = ordersOf(this.wiring.rules.kinds);
    const type = wordAmong(args[1], ['idle', ...kinds.map(({ type }) => type)], 'order');
    if (!activitiesAmong(kinds).includes(type))
      this.wiring.warn(`"${type}" takes no time, so no unit is ever doing it`, {
        line: this.line,
        offset: args[1].offset,
      });
    return new TypeSlot('number');
  }

  private query({ name, args: [set, ...args], offset }: Call, query: Query): TypeSlot {
    if (this.isInQuery)
      throw new LogicError('queries do not nest; write this one to a cell on a line before, and use the cell', offset);
    const values = query.takes ? 1 : 0;
    if (!set || args.length < values || args.length > values + 1)
      throw new LogicError(`${name} is written ${usageOfQuery(name, query)}, and may end with a condition`, offset);
    wordAmong(set, [...SETS.keys()], 'set');
    this.weigh(WEIGHTS.query);
    this.isInQuery = true;
    if (query.takes) this.require(args[0], 'number', `the ${query.takes.toLowerCase()} of ${name}()`);
    if (args[values]) this.condition(args[values]);
    this.isInQuery = false;
    return new TypeSlot(query.gives);
  }

  private alike(operator: string, left: Expression, right: Expression): TypeSlot {
    const [first, second] = [this.typeOf(left), this.typeOf(right)];
    if (!first.join(second))
      throw new LogicError(
        `"${operator}" mixes a ${first.type} with a ${second.type}; both sides must be of one type`,
        right.offset,
      );
    return first;
  }

  private require(expression: Expression, type: CellType, user: string): void {
    const slot = this.typeOf(expression);
    if (slot.join(new TypeSlot(type))) return;
    const subject = expression.type === 'name' ? `"${expression.name}"` : 'this';
    const hint = slot.type === 'target' ? '; distance(...) gives a number' : '';
    throw new LogicError(`${user} needs a ${type}, but ${subject} is a ${slot.type}${hint}`, expression.offset);
  }
}

/** For an argument that is a bare word. With no list, any will do. */
function wordAmong(expression: Expression, words: readonly string[] | undefined, noun: string): string {
  if (expression.type !== 'name')
    throw new LogicError(`expected the ${noun}'s name${suggest('', words ?? [])}`, expression.offset);
  if (words && !words.includes(expression.name))
    throw new LogicError(
      `there is no ${noun} "${expression.name}"${suggest(expression.name, words)}`,
      expression.offset,
    );
  return expression.name;
}
