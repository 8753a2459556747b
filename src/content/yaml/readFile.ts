import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../../sim/support/InputError';
import type { Schema } from '../../sim/support/schema';
import { checkData } from '../checking/checkData';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'the text is not UTF-8; save it again as UTF-8',
};

const UTF8 = new TextDecoder('utf-8', { fatal: true });

const sizeText = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} kB` : `${bytes / 2 ** 20} MB`);

function naming<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(CAUSES[code] ?? `cannot read it: ${message}`);
  }
}

/** Its faults do not name the file. A pipe or a device is refused, since reading one may never end. */
export function readBytes(path: string, maxBytes: number): Buffer {
  const stats = naming(() => statSync(path));
  if (!stats.isFile()) throw new InputError('this is not a file');
  if (stats.size > maxBytes) throw new InputError(`the file is over the limit of ${sizeText(maxBytes)}`);
  return naming(() => readFileSync(path));
}

export function readText(path: string, maxBytes: number): string {
  const bytes = readBytes(path, maxBytes);
  return naming(() => UTF8.decode(bytes));
}

export const readJson = <Value>(path: string, maxBytes: number, schema: Schema<Value>, subject: string): Value =>
  checkData(schema, JSON.parse(readText(path, maxBytes)), subject);
