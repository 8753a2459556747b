import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { Encoder } from 'cbor-x/index-no-eval';

const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
const QUALITIES = { fast: 1, small: 5 };

/** Plain CBOR, which unlike JSON holds typed arrays as they are. */
export const cbor = new Encoder({ useRecords: false, mapsAsObjects: true, variableMapSize: true });

export const pack = (value: unknown, aim: keyof typeof QUALITIES): Uint8Array =>
  brotliCompressSync(cbor.encode(value), { params: { [constants.BROTLI_PARAM_QUALITY]: QUALITIES[aim] } });

export const unpack = (packed: Uint8Array): unknown =>
  cbor.decode(brotliDecompressSync(packed, { maxOutputLength: MAX_UNPACKED_BYTES }));
