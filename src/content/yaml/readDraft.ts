import { parse } from 'node:path';
import { attempted, InputError } from '../../sim/support/InputError';
import { startOf } from '../checking/Problem';
import type { Draft } from '../Draft';
import { readText } from './readFile';
import { YamlDraft } from './YamlDraft';

export const MAX_DESIGN_BYTES = 256 * 1024;
export const MAX_MAP_BYTES = 16 * 1024 * 1024;

export const idOfFile = (file: string): string => parse(file).name.normalize();

/** A draft that stands for a file that could not be read. */
export function unreadable(file: string, message: string): Draft {
  return { id: idOfFile(file), fields: {}, problems: [{ ...startOf(file), message }], locate: () => startOf(file) };
}

export function readDraft(file: string, maxBytes: number): Draft {
  const text = attempted(() => readText(file, maxBytes));
  return text instanceof InputError ? unreadable(file, text.message) : new YamlDraft(idOfFile(file), file, text);
}
