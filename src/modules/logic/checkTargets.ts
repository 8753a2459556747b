import type { Statement } from './Outline';
import { QUERIES } from './queries';
import { type Call, type Expression, type Name, partsOf } from './syntax';
import { UNIT_FUNCTIONS } from './unitFunctions';

/** What a target is when it is not 0. Places and units share a type, so a mix-up would otherwise be silent. */
type Sort = 'a place' | 'a friend' | 'an enemy';

const among = (sort: Sort, names: string) => names.split(' ').map((name) => [name, sort] as const);

const SENSE_SORTS = new Map([
  ...among('a place', 'here'),
  ...among('a friend', 'self home'),
  ...among('an enemy', 'enemy'),
]);
const SET_SORTS = new Map([
  ...among('a place', 'shots fields'),
  ...among('a friend', 'friends buildings'),
  ...among('an enemy', 'enemies'),
]);
const CALL_SORTS = new Map([
  ...among('a place', 'at toward offset away ahead site middle'),
  ...among('a friend', 'home'),
]);
/** The orders and functions that take only one side's units. */
const NEEDS = new Map([...among('an enemy', 'attack'), ...among('a friend', 'repair assist board doing')]);

/** Undefined if the text alone does not tell. `set` is that of the query round it. */
export function sortOf(expression: Expression, statement: Statement, set?: string): Sort | undefined {
  switch (expression.type) {
    case 'name': {
      if (set && expression.name === 'it') return SET_SORTS.get(set);
      const cell = statement.wiring.resolve(expression.name);
      return typeof cell === 'object' && cell.sense ? SENSE_SORTS.get(cell.name) : undefined;
    }
    case 'call':
      return (
        CALL_SORTS.get(expression.name) ??
        (QUERIES.get(expression.name)?.gives === 'target' ? SET_SORTS.get(setOf(expression)) : undefined)
      );
    case 'and':
      return sortOf(expression.right, statement, set);
    case 'or': {
      const sort = sortOf(expression.left, statement, set);
      return sort === sortOf(expression.right, statement, set) ? sort : undefined;
    }
    default:
      return undefined;
  }
}

const setOf = ({ args }: Call) => (args[0] as Name).name;

const differsByMember = (expression: Expression): boolean =>
  (expression.type === 'name' && expression.name === 'it') ||
  (expression.type === 'call' && expression.name === 'random') ||
  partsOf(expression).some(differsByMember);

/** Warns of what has the right types, and yet cannot do what it says. */
export function checkTargets(statement: Statement): void {
  const { condition, effect, wiring, index: line } = statement;
  const warn = (message: string, { offset }: Expression) => wiring.warn(message, { line, offset });

  function checkArguments({ name, args }: Call, set?: string): void {
    const needed = NEEDS.get(name);
    if (!needed && !Object.hasOwn(UNIT_FUNCTIONS, name)) return;
    for (const arg of name === 'doing' ? args.slice(0, 1) : args) {
      const sort = sortOf(arg, statement, set);
      if (!sort || (needed ? sort === needed : sort !== 'a place')) continue;
      const instead =
        sort !== 'a place'
          ? ''
          : name === 'attack'
            ? '; write attackMove(...)'
            : needed
              ? ''
              : '; "self" is the unit itself';
      warn(`${name}() needs ${needed ?? 'a unit'}, but this is ${sort}${instead}`, arg);
    }
  }

  function visit(expression: Expression, set?: string): void {
    if (expression.type === 'call' && QUERIES.has(expression.name)) {
      const [, first, second] = expression.args;
      // sum(SET, 2) and a bare cell for a condition may be meant.
      const isBlind = (part?: Expression) => part && !differsByMember(part) && mentionsUnit(part);
      const blind = [first, second].find(isBlind);
      if (blind) warn('this is the same for every member; ask about "it", as in health(it) or distance(it)', blind);
      for (const part of expression.args.slice(1)) visit(part, setOf(expression));
      return;
    }
    if (expression.type === 'call') checkArguments(expression, set);
    if (expression.type === 'comparison')
      expression.operators.forEach((_, index) => {
        const sides = expression.operands.slice(index, index + 2).map((side) => sortOf(side, statement, set));
        if (sides.includes('a place') && sides.some((sort) => sort && sort !== 'a place'))
          warn('a place never equals a unit or a building; write distance(...) <= 1', expression.operands[index]);
      });
    for (const part of partsOf(expression)) visit(part, set);
  }

  if (condition) visit(condition);
  if (effect?.type === 'copy') visit(effect.value);
  else if (effect?.type === 'order') visit(effect.call);
}

/** Whether it asks about the unit itself or its nearest enemy, as one does who means the member. */
const mentionsUnit = (expression: Expression): boolean =>
  (expression.type === 'name' && ['health', 'enemy', 'self', 'target'].includes(expression.name)) ||
  partsOf(expression).some(mentionsUnit);
