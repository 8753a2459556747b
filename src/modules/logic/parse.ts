import { type Arithmetic, type Comparison, type Expression, type Line, LogicError, type Name } from './syntax';
import { Tokens } from './Tokens';

const MAX_NESTING = 32;

const KEYWORDS = new Set(['and', 'or', 'not', 'if', 'while']);
const COMPARISONS = new Set(['<', '<=', '>', '>=', '==', '!=']);
const INT32_LIMIT = 0x80000000;

export const isCellName = (text: string): boolean => /^(?!\d+$)[\p{L}\p{M}\p{N}_]+$/u.test(text) && !KEYWORDS.has(text);

export const namesIn = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];

export function parseLine(text: string): Line {
  return new Parser(new Tokens(text)).line();
}

/**
 * One method for each level of precedence, loosest first, as in Python. Parsers of JavaScript's expressions, such as
 * jsep, neither chain comparisons nor let `not` bind loosely.
 */
class Parser {
  private depth = 0;

  constructor(private readonly tokens: Tokens) {}

  line(): Line {
    const { tokens } = this;
    const line = tokens.text === 'while' || tokens.text === 'if' ? this.transfer(tokens.text) : this.assignment();
    if (tokens.text === '=')
      tokens.fail('use "==" to compare; if a new line starts here, line its "-" up with the one above');
    if (tokens.text !== '') tokens.expected('the end of the line');
    return line;
  }

  private assignment(): Line {
    const destination = this.name('a cell, "while" or "if"');
    this.tokens.expect('=', `"=" (a line is "CELL = ...", "while ... copy ... -> CELL" or "if ... copy ... -> CELL")`);
    return { when: 'always', destination, value: this.or() };
  }

  private transfer(when: 'while' | 'if'): Line {
    const { tokens } = this;
    tokens.advance();
    const condition = this.or();
    if (tokens.text === '=') tokens.fail('use "==" to compare');
    const source = tokens.take('move') ? this.name('a cell to move from') : undefined;
    if (!source) tokens.expect('copy', '"copy" or "move"');
    const value = source ?? this.or();
    tokens.expect('->', source ? '"->" ("move" takes one cell; "copy" takes any expression)' : '"->"');
    return { when, condition, value, source, destination: this.name('a cell') };
  }

  private or(): Expression {
    let left = this.and();
    while (this.tokens.take('or')) left = { type: 'or', left, right: this.and(), offset: left.offset };
    return left;
  }

  private and(): Expression {
    let left = this.not();
    while (this.tokens.take('and')) left = { type: 'and', left, right: this.not(), offset: left.offset };
    return left;
  }

  private not(): Expression {
    const { offset } = this.tokens;
    return this.tokens.take('not')
      ? { type: 'not', operand: this.nested(() => this.not()), offset }
      : this.comparison();
  }

  private comparison(): Expression {
    const operands = [this.sum()];
    const operators: Comparison[] = [];
    while (COMPARISONS.has(this.tokens.text)) {
      operators.push(this.tokens.advance() as Comparison);
      operands.push(this.sum());
    }
    return operators.length === 0
      ? operands[0]
      : { type: 'comparison', operators, operands, offset: operands[0].offset };
  }

  private sum(): Expression {
    return this.chain(['+', '-'], () => this.chain(['*', '/', '%'], () => this.signed()));
  }

  private chain(operators: readonly string[], operand: () => Expression): Expression {
    let left = operand();
    while (operators.includes(this.tokens.text)) {
      const operator = this.tokens.advance() as Arithmetic;
      left = { type: 'arithmetic', operator, left, right: operand(), offset: left.offset };
    }
    return left;
  }

  private signed(): Expression {
    const { tokens } = this;
    const { offset } = tokens;
    if (tokens.text !== '-' && tokens.text !== '+') return this.atom();
    const operator = tokens.advance() as Arithmetic;
    if (operator === '-' && /^\d+$/.test(tokens.text)) return this.number(-1);
    return {
      type: 'arithmetic',
      operator,
      left: { type: 'number', value: 0, offset },
      right: this.nested(() => this.signed()),
      offset,
    };
  }

  private atom(): Expression {
    const { tokens } = this;
    if (/^\d+$/.test(tokens.text)) return this.number(1);
    if (tokens.take('(')) {
      const inner = this.nested(() => this.or());
      tokens.expect(')');
      return inner;
    }
    const name = this.name('a number, a cell or "("');
    return tokens.take('(') ? this.call(name) : name;
  }

  private call({ name, offset }: Name): Expression {
    const { tokens } = this;
    if (name === 'design') {
      const idOffset = tokens.offset;
      const id = tokens.takeUntilBracket();
      tokens.expect(')');
      return { type: 'design', id, offset: idOffset };
    }
    const args: Expression[] = [];
    if (tokens.text !== ')')
      do args.push(this.nested(() => this.or()));
      while (tokens.take(','));
    tokens.expect(')', '")" (inside a [...] list, put a line that has a comma in quotes)');
    return { type: 'call', name, args, offset };
  }

  private number(sign: number): Expression {
    const { offset } = this.tokens;
    const value = sign * Number(this.tokens.advance());
    if (value >= INT32_LIMIT || value < -INT32_LIMIT)
      throw new LogicError(`a number must be from ${-INT32_LIMIT} to ${INT32_LIMIT - 1}`, offset);
    return { type: 'number', value: value | 0, offset };
  }

  private name(what: string): Name {
    const { tokens } = this;
    if (!isCellName(tokens.text)) tokens.expected(what);
    return { type: 'name', offset: tokens.offset, name: tokens.advance() };
  }

  private nested(inner: () => Expression): Expression {
    if (++this.depth > MAX_NESTING) this.tokens.fail(`an expression nests at most ${MAX_NESTING} deep`);
    const expression = inner();
    this.depth--;
    return expression;
  }
}
