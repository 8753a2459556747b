import table from './escapes.json';

/** terminal-kit's escapes by its names for them. A test has it write the table, as loading it would hold up the first frame. */
const ESCAPES: Readonly<Record<string, string>> = table;

export const spell = (name: string, ...values: number[]): string =>
  ESCAPES[name].replace(/\{(\d)\}/g, (_, index) => String(values[index]));

export const toggle = (name: string, isOn: boolean): string => ESCAPES[`${name} ${isOn ? 'on' : 'off'}`];
