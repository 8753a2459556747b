import { NO_MODULES_IN_BLOCKS } from './lines';
import {
  type Arithmetic,
  type Call,
  type Comparison,
  type Effect,
  type Expression,
  type Line,
  LogicError,
  type Name,
} from './syntax';
import { Tokens } from './Tokens';

const MAX_NESTING = 32;

const KEYWORDS = new Set(['and', 'or', 'not', 'if', 'while']);
const COMPARISONS = new Set(['<', '<=', '>', '>=', '==', '!=']);
const INT32_LIMIT = 0x80000000;

export const isCellName = (text: string): boolean =>
  /^(?!\d+$)(team\.)?[\p{L}\p{M}\p{N}_]+$/u.test(text) && !KEYWORDS.has(text);

export const namesIn = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];

/** With no colon after a block's first line, YAML joins the lines under it on to it, dashes and all. */
const JOINED_BLOCK =
  /^(?:state|else|while|if)\b(?:(?!\s(?:copy|go|order)\s|->).)*?(?= - (?:(?:go|order|while|if) |\S+ = ))/;
export const NO_COLON = 'the first line of a block ends with a colon';

export function parseLine(text: string, opensBlock = false): Line {
  const tokens = new Tokens(text);
  try {
    return new Parser(tokens, opensBlock).line();
  } catch (error) {
    const joined = JOINED_BLOCK.exec(text);
    if (joined) throw new LogicError(NO_COLON, joined[0].length);
    if (!opensBlock && /^(?!else$|go$|order$)[\p{L}\p{N}_-]+$/u.test(text))
      throw new LogicError(`"${text}" is not a line of logic; ${NO_MODULES_IN_BLOCKS}`, 0);
    throw error;
  }
}

/**
 * One method for each level of precedence, loosest first, as in Python. Parsers of JavaScript's expressions, such as
 * jsep, neither chain comparisons nor let `not` bind loosely.
 */
class Parser {
  private depth = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly opensBlock: boolean,
  ) {}

  line(): Line {
    const { tokens } = this;
    const line = tokens.takeKeyword('state') ? this.state() : this.guarded(tokens.takeKeyword('else'));
    if (tokens.text === '=')
      tokens.fail('use "==" to compare; if a new line starts here, line its "-" up with the one above');
    if (tokens.text === ':') tokens.fail('a block is not put in quotes, and its lines go under it, each after "- "');
    if (tokens.text === 'if' && line.effect)
      tokens.fail('a condition comes first, as in "while EXPR copy EXPR -> CELL"');
    if (
      line.effect &&
      (/^(while|go|order)$/.test(tokens.text) || (isCellName(tokens.text) && tokens.rest.startsWith('=')))
    )
      tokens.fail('a line does one thing; put each on a line of its own, after "- "');
    if (tokens.text !== '') tokens.expected(this.opensBlock ? 'the colon' : 'the end of the line');
    return line;
  }

  private state(): Line {
    const state = this.stateName();
    if (!this.opensBlock) this.tokens.fail(NO_COLON);
    return { when: 'state', state };
  }

  private guarded(isElse: boolean): Line {
    const { tokens, opensBlock } = this;
    const when = tokens.text;
    if (when === 'if' && isElse) tokens.fail('write "else while": an "if" acts only once, so it has no "else"');
    if (when === 'while' || when === 'if') {
      tokens.advance();
      const condition = this.or();
      if (tokens.text === '=') tokens.fail('use "==" to compare');
      return { when, isElse, condition, effect: opensBlock ? undefined : this.effect() };
    }
    if (isElse) return { when: 'always', isElse, effect: opensBlock ? undefined : this.effect() };
    if (opensBlock && tokens.text === 'elif') tokens.fail('write "else while" in place of "elif"');
    if (opensBlock) tokens.expected('"while", "if", "else" or "state" before a colon');
    return { when: 'always', effect: this.goOrOrder() ?? this.assignment() };
  }

  private assignment(): Effect {
    const destination = this.name('a cell, "while", "if", "go" or "order"');
    if (this.tokens.text === '(')
      throw new LogicError(
        `a line cannot start with a call; write "order ${destination.name}(...)" or "CELL = ..."`,
        destination.offset,
      );
    if (/^[-+*/]$/.test(this.tokens.text) && /^[=+-]/.test(this.tokens.rest))
      this.tokens.fail(`write "${destination.name} = ${destination.name} ${this.tokens.text} ..."`);
    if (destination.name === 'elif' && this.tokens.text !== '=')
      throw new LogicError('write "else while" in place of "elif"', destination.offset);
    this.tokens.expect('=', `"=" (a line is "CELL = ...", "while ... copy ... -> CELL" or "if ... copy ... -> CELL")`);
    return { type: 'copy', destination, value: this.or() };
  }

  private effect(): Effect {
    const { tokens } = this;
    // As YAML reads a block of one line, so that the designer takes what a file does.
    if (tokens.text === ':' && tokens.rest !== '' && tokens.take(':')) return this.goOrOrder() ?? this.assignment();
    if (tokens.text === 'then' || tokens.text === 'do') tokens.fail(`write a colon in place of "${tokens.text}"`);
    if (isCellName(tokens.text) && /^=(?!=)/.test(tokens.rest))
      tokens.fail(`put a colon before "${tokens.text} =", or write "copy EXPR -> ${tokens.text}"`);
    return this.goOrOrder() ?? this.transfer();
  }

  private goOrOrder(): Effect | undefined {
    const { tokens } = this;
    if (tokens.takeKeyword('go')) return { type: 'go', state: this.stateName() };
    if (!tokens.takeKeyword('order')) return undefined;
    const name = this.name('an order, such as move(home)');
    tokens.expect('(', `"(" (an order is written ${name.name}(...))`);
    return { type: 'order', call: this.call(name) };
  }

  private transfer(): Effect {
    const { tokens } = this;
    const source = tokens.take('move') ? this.name('a cell to move from (an order is "order move(...)")') : undefined;
    if (!source && !tokens.take('copy'))
      tokens.fail(
        `expected "copy" or "move", but ${tokens.text ? `found "${tokens.text}"` : 'the line ends'}; "go", "order" or a block's colon would also do`,
      );
    const value = source ?? this.or();
    tokens.expect('->', source ? '"->" ("move" takes one cell; "copy" takes any expression)' : '"->"');
    return { type: 'copy', value, source, destination: this.name('a cell') };
  }

  private stateName(): Name {
    const name = this.name("a state's name");
    if (this.tokens.text === '-') this.tokens.fail("a state's name has only letters, digits and _");
    return name;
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
      if (tokens.text === ',') tokens.fail('a place is written at(x, y)');
      tokens.expect(')');
      return inner;
    }
    if (tokens.text === '[') tokens.fail('a place is written at(x, y)');
    const name = this.name('a number, a cell or "("');
    if (name.name === 'team' && tokens.text === '.') tokens.fail('a team cell is written team.NAME, with no spaces');
    if (tokens.text === '.' && /^\p{L}/u.test(tokens.rest))
      tokens.fail(`logic has no fields; ask with a function, as in hp(${name.name}) or x(${name.name})`);
    if (!tokens.take('(')) return name;
    return name.name === 'design' ? this.design() : this.call(name);
  }

  private design(): Expression {
    const { tokens } = this;
    const { offset } = tokens;
    if (/^["']/.test(tokens.text)) tokens.fail("a design's id is written with no quotes");
    const id = tokens.takeUntilBracket();
    tokens.expect(')');
    return { type: 'design', id, offset };
  }

  private call({ name, offset }: Name): Call {
    const { tokens } = this;
    const args: Expression[] = [];
    if (tokens.text !== ')')
      do args.push(this.nested(() => this.or()));
      while (tokens.take(','));
    const end = tokens.offset + 1;
    tokens.expect(')', '")" (inside a [...] list, put a line that has a comma in quotes)');
    return { type: 'call', name, args, offset, end };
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
