import { printable } from '../content/text';

export interface JsonOption {
  readonly json?: boolean;
}

/** A command's result: one JSON value if that was asked for, and otherwise lines for a person. */
export const printOutput = ({ json }: JsonOption, value: unknown, lines: readonly string[]): void =>
  console.log(json ? JSON.stringify(value) : lines.map(printable).join('\n'));
