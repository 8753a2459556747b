import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { Encoder } from 'cbor-x/index-no-eval';

const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
/** Anything larger is packed in haste, so that the match does not stall. */
const MOST_BYTES_PACKED_WELL = 400_000;

/** Plain CBOR, which unlike JSON holds typed arrays as they are. */
export const cbor = new Encoder({ useRecords: false, mapsAsObjects: true, variableMapSize: true });

export function pack(value: unknown): Uint8Array {
  const bytes = cbor.encode(value);
  const quality = bytes.length > MOST_BYTES_PACKED_WELL ? 1 : 5;
  return brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
}

export const unpack = (packed: Uint8Array): unknown =>
  cbor.decode(brotliDecompressSync(packed, { maxOutputLength: MAX_UNPACKED_BYTES }));
