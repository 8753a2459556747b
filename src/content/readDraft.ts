import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import type { Draft } from './Draft';
import { startOf } from './Problem';
import { YamlDraft } from './YamlDraft';

export const MAX_DESIGN_BYTES = 256 * 1024;
export const MAX_MAP_BYTES = 16 * 1024 * 1024;

export const idOfFile = (file: string): string => parse(file).name.normalize();

/** A draft that stands for a file that could not be read. */
export function unreadable(file: string, message: string): Draft {
  return { id: idOfFile(file), fields: {}, problems: [{ ...startOf(file), message }], locate: () => startOf(file) };
}

export function readDraft(file: string, maxBytes: number): Draft {
  let text: string;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return unreadable(file, 'this is not a file');
    if (stats.size > maxBytes)
      return unreadable(file, `the file has ${stats.size} bytes, and the limit is ${maxBytes}`);
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      return unreadable(file, 'the text is not UTF-8; save it again as UTF-8');
    return unreadable(file, code === 'ENOENT' ? 'there is no such file' : `cannot read it: ${message}`);
  }
  return new YamlDraft(idOfFile(file), file, text);
}
