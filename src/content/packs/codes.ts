import { brotliCompressSync, brotliDecompressSync, crc32 } from 'node:zlib';
import type { PackDefinition } from '../../sim/design/definitions';
import { InputError } from '../../sim/support/InputError';
import { exactly, listOf, oneOf, plainText, string, type ValueOf } from '../../sim/support/schema';
import { valueOrThrow } from '../checking/Checked';
import { checkData } from '../checking/checkData';
import type { Draft } from '../Draft';
import { explained } from '../explained';
import type { Library } from '../Library';
import { unreadable } from '../yaml/readDraft';
import { YamlDraft } from '../yaml/YamlDraft';
import { checkPack, type PackPart } from './checkPack';
import { MAX_PACK_BYTES } from './packSchema';

/** In characters; and of its files together, in bytes. */
export const LONGEST_SHARE_CODE = 40_000;
const MOST_BYTES = 256 * 1024;
const MOST_FILES = 64;
/** With the line breaks and other marks that it may have gained on its way. */
export const LONGEST_PASTED_CODE = 4 * LONGEST_SHARE_CODE;
const PREFIX = 'cog1';
/** The length and checksum of what follows. */
const HEAD_BYTES = 6;
/** Letters and digits alone, since chat programs make italics and dashes of the rest. */
const ESCAPES: Readonly<Record<string, string>> = { z: 'za', '+': 'zb', '/': 'zc', '=': '' };
const UNESCAPES: Readonly<Record<string, string>> = { za: 'z', zb: '+', zc: '/' };

const filesSchema = listOf(
  exactly({ sort: oneOf(['units', 'modules', 'packs']), id: plainText(255), text: string }),
  MOST_FILES,
);

/** A file in a code. The first is what was shared, and the others are what it needs. */
export type SharedFile = ValueOf<typeof filesSchema>[number];

export function codeOf(files: readonly SharedFile[]): string {
  const json = Buffer.from(JSON.stringify(files.map(({ sort, id, text }) => ({ sort, id, text }))));
  const tooLarge = () =>
    new InputError(`That is too much for a code, which holds ${MOST_FILES} files in ${LONGEST_SHARE_CODE} characters`);
  if (files.length > MOST_FILES || json.length > MOST_BYTES) throw tooLarge();
  const body = brotliCompressSync(json);
  const head = Buffer.alloc(HEAD_BYTES);
  head.writeUInt16BE(body.length & 0xffff);
  head.writeUInt32BE(crc32(body), 2);
  const code =
    PREFIX +
    Buffer.concat([head, body])
      .toString('base64')
      .replace(/[z+/=]/g, (sign) => ESCAPES[sign]);
  if (code.length > LONGEST_SHARE_CODE) throw tooLarge();
  return code;
}

const lettersIn = (text: string) => text.replace(/[^A-Za-z0-9]/g, '');

export const looksLikeCode = (text: string): boolean => /cog\d\w{40}/i.test(lettersIn(text));

/** Whatever stands round the code, or between its pieces but for letters and digits, is passed over. */
export function filesInCode(text: string): readonly SharedFile[] {
  if (text.length > LONGEST_PASTED_CODE) throw new InputError(`A code has at most ${LONGEST_SHARE_CODE} characters`);
  const letters = lettersIn(text);
  // A phone may have given it a capital.
  const start = letters.search(/[cC]og1/);
  if (start < 0)
    throw new InputError(
      /^cog\d/.test(letters)
        ? 'That code is from a later version of Cogfront'
        : `That is not a code, or its start is missing: one begins with "${PREFIX}"`,
    );
  const bytes = Buffer.from(
    letters.slice(start + PREFIX.length).replace(/z[abc]/g, (pair) => UNESCAPES[pair]),
    'base64',
  );
  const length = bytes.length < HEAD_BYTES ? Infinity : bytes.readUInt16BE();
  const body = bytes.subarray(HEAD_BYTES, HEAD_BYTES + length);
  if (body.length < length) throw new InputError('The code is damaged: part of it is missing. Copy all of it again');
  if (crc32(body) !== bytes.readUInt32BE(2))
    throw new InputError('The code is damaged: some of it has been changed, or other words stand between its pieces');
  const rest = letters.slice(start + PREFIX.length + Math.floor((4 * (HEAD_BYTES + length)) / 3));
  if (looksLikeCode(rest)) throw new InputError('There are two codes here. Import one at a time');
  const files = explained('The code is damaged', () =>
    checkData(
      filesSchema,
      JSON.parse(brotliDecompressSync(body, { maxOutputLength: MOST_BYTES }).toString()),
      'its files',
    ),
  );
  const names = new Set(files.map(({ sort, id }) => `${sort}/${id.normalize().toLowerCase()}`));
  if (files.length === 0 || names.size < files.length || files.slice(1).some(({ sort }) => sort === 'packs'))
    throw new InputError('The code is damaged: it does not hold one design or pack');
  return files;
}

export function draftOfShared({ sort, id, text }: SharedFile): Draft {
  const file = `${sort}/${id}.yaml`;
  const isTooLarge = sort === 'packs' && Buffer.byteLength(text) > MAX_PACK_BYTES;
  return isTooLarge
    ? unreadable(file, `the file is over the limit of ${MAX_PACK_BYTES >> 10} kB`)
    : new YamlDraft(id, file, text);
}

export const partsAmong = (files: readonly SharedFile[]): PackPart[] =>
  files.flatMap((file) => (file.sort === 'packs' ? [] : { sort: file.sort, draft: draftOfShared(file) }));

/** The pack in a code, with the files that came with it as its own. */
export function packInCode(code: string, library: Library): PackDefinition {
  const files = filesInCode(code);
  if (files[0].sort !== 'packs') throw new InputError('That code holds a design, and not a pack');
  return valueOrThrow(checkPack(draftOfShared(files[0]), library, partsAmong(files)));
}
