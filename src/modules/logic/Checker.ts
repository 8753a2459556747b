import { type CellType, TypeSlot } from '../../sim/design/CellType';
import type { Wiring } from '../../sim/design/Wiring';
import { suggest } from '../../sim/support/suggest';
import { FUNCTIONS } from './functions';
import { type Expression, type Line, LogicError, type Name } from './syntax';

/** 0 is "nothing", which fits every type. */
const slotOfNumber = (value: number) => new TypeSlot(value === 0 ? undefined : 'number');

/** Works out the types in a line, and notes which cells it reads and writes. */
export class Checker {
  constructor(
    private readonly wiring: Wiring,
    private readonly line: number,
  ) {}

  check({ condition, value, source, destination }: Line): void {
    if (condition) this.condition(condition);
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
      this.condition(expression.left);
      this.condition(expression.right);
    } else {
      this.typeOf(expression);
    }
  }

  private written({ name, offset }: Name): TypeSlot {
    const cell = this.wiring.resolve(name);
    if (typeof cell === 'number')
      throw new LogicError(
        `the port "${name}" is wired to the number ${cell}, so it is read-only; wire it to a cell`,
        offset,
      );
    return this.wiring.write(cell, { line: this.line, offset }).slot;
  }

  private typeOf(expression: Expression): TypeSlot {
    const spot = { line: this.line, offset: expression.offset };
    switch (expression.type) {
      case 'number':
        return slotOfNumber(expression.value);
      case 'name': {
        const cell = this.wiring.resolve(expression.name);
        return typeof cell === 'number' ? slotOfNumber(cell) : this.wiring.read(cell, spot).slot;
      }
      case 'design':
        this.wiring.checkDesign(expression.id, spot);
        return new TypeSlot('design');
      case 'call':
        return this.call(expression.name, expression.args, expression.offset);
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

  private call(name: string, args: readonly Expression[], offset: number): TypeSlot {
    const known = FUNCTIONS.get(name);
    if (!known)
      throw new LogicError(`there is no function "${name}"${suggest(name, [...FUNCTIONS.keys(), 'design'])}`, offset);
    if (args.length !== known.takes.length)
      throw new LogicError(`${name} is written ${name}(${known.takes.join(', ')})`, offset);
    args.forEach((arg, index) => {
      this.require(arg, known.takes[index], `${name}()`);
    });
    return new TypeSlot(known.gives);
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
