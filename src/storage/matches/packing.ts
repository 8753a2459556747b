import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { Encoder } from 'cbor-x/index-no-eval';

const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
const QUALITIES = { fast: 1, small: 5 };

/** Plain CBOR, which unlike JSON holds typed arrays as they are. The library's types leave `useBuffer` out. */
const cbor = new Encoder({ useRecords: false, mapsAsObjects: true, variableMapSize: true }) as Encoder & {
  useBuffer(buffer: Buffer): void;
};

/** The bytes hold only until the next call. Writing over one buffer is several times quicker than filling a new one. */
export function borrowCbor(value: unknown): Buffer {
  const bytes = cbor.encode(value);
  cbor.useBuffer(Buffer.from(bytes.buffer));
  return bytes;
}

const [CBOR_BYTES, CBOR_LIST] = [0x5a, 0x9a];
const cborHead = (type: number, length: number) => Uint8Array.of(type, length >> 24, length >> 16, length >> 8, length);

/** The CBOR of a list of byte strings. The library would copy them all, and a long battle has tens of megabytes. */
export const listInPieces = (items: readonly Uint8Array[]): Uint8Array[] => [
  cborHead(CBOR_LIST, items.length),
  ...items.flatMap((item) => [cborHead(CBOR_BYTES, item.length), item]),
];

export const fromCbor = (bytes: Uint8Array): unknown => cbor.decode(bytes);

const aimedAt = (aim: keyof typeof QUALITIES) => ({ params: { [constants.BROTLI_PARAM_QUALITY]: QUALITIES[aim] } });

/** A copy, since zlib hands out a small result as part of a large block, all of which would be kept. */
export const compress = (bytes: Uint8Array, aim: keyof typeof QUALITIES): Uint8Array =>
  new Uint8Array(brotliCompressSync(bytes, aimedAt(aim)));

export const compressInBackground = async (bytes: Uint8Array): Promise<Uint8Array> =>
  new Uint8Array(await promisify(brotliCompress)(bytes, { chunkSize: 2 ** 20, ...aimedAt('fast') }));

export const pack = (value: unknown, aim: keyof typeof QUALITIES): Uint8Array => compress(borrowCbor(value), aim);

export const unpack = (packed: Uint8Array): unknown =>
  fromCbor(brotliDecompressSync(packed, { maxOutputLength: MAX_UNPACKED_BYTES }));
