import { createRequire } from 'node:module';
import type { YAMLException } from 'js-yaml';
import type { YAMLError } from 'yaml';
import { InputError } from '../../sim/support/InputError';

/** The `yaml` package words faults and writes values. It is slow to load, and most runs do neither. */
export const yamlPackage = (): typeof import('yaml') => createRequire(import.meta.url)('yaml');

/** That package needs seconds for a longer text that is full of faults. */
const LONGEST_EXPLAINED = 32 * 1024;

export class YamlFault extends InputError {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

const NO_TABS = 'indent with spaces, not tabs';
const NO_SPACE = 'a field is written "name: value", with a space after the colon';

/** The parser's complaint, or in its place the slip that usually lies behind it. */
export function explainSyntax({ reason, mark: { position } }: YAMLException, text: string): YamlFault {
  const alias = /^unidentified alias "(.*)"/.exec(reason)?.[1];
  if (alias)
    return new YamlFault(
      text.lastIndexOf('*', position - 1),
      `no anchor &${alias} comes before this; if the * is text, put it in quotes`,
    );
  if (reason === 'duplicated mapping key') {
    const field = /[^:,}\n]*/.exec(text.slice(position, position + 100))?.[0].replace(/["']/g, '');
    return new YamlFault(position, `the field "${field}" is given twice; keep one`);
  }
  const options = { uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const;
  // One slip makes the parser report many, of which only the first helps.
  const [error] = text.length > LONGEST_EXPLAINED ? [] : yamlPackage().parseDocument(text, options).errors;
  const offset = error?.pos[0] ?? Math.min(position, text.length);
  const plainly = reason.startsWith('tab char') ? NO_TABS : reason.includes('implicit key') ? NO_SPACE : reason;
  return usualSlip(text, offset) ?? new YamlFault(offset, error ? hintFor(error) : plainly);
}

function usualSlip(text: string, offset: number): YamlFault | undefined {
  const fence = /^```/m.exec(text);
  if (fence)
    return new YamlFault(fence.index, 'this line is Markdown, not YAML; remove it and the one like it at the end');
  const glyph = /^(glyph: +)([-?:,[\]{}#&*!|>'"%@`][^\w\s]?)[ \t]*\r?$/m.exec(text);
  if (glyph && !/^(""|'')$/.test(glyph[2]) && glyph.index <= offset)
    return new YamlFault(
      glyph.index + glyph[1].length,
      `YAML gives ${glyph[2]} a meaning of its own; put it in quotes`,
    );
  const block = /^(shape|terrain): +\|[ \t]*\r?\n( +)\S.*\r?\n(?:\2.*\r?\n){0,1024}(?!\2) +\S/m.exec(text);
  if (!block || block.index > offset) return undefined;
  return new YamlFault(
    offset,
    `this row starts left of the first row; if that one begins with a space, write "${block[1]}: |2"`,
  );
}

function hintFor({ code, message }: YAMLError): string {
  const hints: Partial<Record<YAMLError['code'], string>> = {
    TAB_AS_INDENT: NO_TABS,
    BAD_SCALAR_START: `${message}; put it in quotes`,
    BLOCK_AS_IMPLICIT_KEY:
      'a value has a second ": " in it; put the text in quotes, or line the next field up with this one',
    MULTILINE_IMPLICIT_KEY: NO_SPACE,
    MISSING_CHAR: /map values/.test(message) ? NO_SPACE : message,
  };
  return hints[code] ?? message;
}
