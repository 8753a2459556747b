import { readFileSync, statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { vet } from '../../content/vet';
import type { Outlook } from '../../control/PlayerData';
import { InputError } from '../../sim/InputError';
import { writeWhole } from '../writeWhole';
import { bundlesOf, type Moment } from './Moment';
import { cbor, pack, unpack } from './packing';
import type { Recording } from './Recording';
import { storedSchema, vetSamples } from './storedSchema';

/** Raise it with any change to what is stored, migrate the older ones in `decode`, and add samples to the tests. */
export const FORMAT = 2;
export const MAX_FILE_BYTES = 256 * 2 ** 20;

/** Bundles are packed already, so they lie after the rest, which gives their numbers. */
type Stored = Omit<Recording, 'moments'> & { moments: (Omit<Moment, 'bundle'> & { bundle: number })[] };

type Format1 = Omit<Stored, 'mode' | 'outlooks'> & { outlook?: Outlook };

const fromFormat1 = ({ outlook, ...rest }: Format1): Stored => ({
  ...rest,
  mode: 'skirmish',
  outlooks: outlook && [outlook],
});

/** A line of text, `cogfront FORMAT LENGTH CRC`, and then that many bytes of CBOR. */
export function encode({ moments, ...rest }: Recording): Buffer {
  const bundles = bundlesOf(moments);
  const stored: Stored = {
    ...rest,
    moments: moments.map((moment) => ({ ...moment, bundle: bundles.indexOf(moment.bundle) })),
  };
  const body = cbor.encode([pack(stored, 'fast'), ...bundles]);
  return Buffer.concat([Buffer.from(`cogfront ${FORMAT} ${body.length} ${crc32(body)}\n`), body]);
}

function decode(bytes: Buffer): Recording {
  const [head, format, length, crc] = /^cogfront (\d+)(?: (\d+) (\d+)\n)?/.exec(bytes.toString('latin1', 0, 64)) ?? [];
  if (!head) throw new InputError('it is not a Cogfront save or replay');
  if (Number(format) > FORMAT)
    throw new InputError(`it is of format ${format}, from a newer Cogfront; this one reads up to ${FORMAT}`);
  const body = bytes.subarray(head.length);
  if (!(body.length >= Number(length))) throw new InputError('it is cut short');
  if (crc32(body) !== Number(crc)) throw new InputError('it is damaged');
  const [packed, ...bundles] = cbor.decode(body) as Uint8Array[];
  const stored = Number(format) === 1 ? fromFormat1(unpack(packed) as Format1) : (unpack(packed) as Stored);
  const { moments, digests } = vet<Stored>(storedSchema, stored, 'it is damaged');
  if (!(digests instanceof Int32Array) || moments[moments.length - 1].ticks - moments[0].ticks !== digests.length)
    throw new InputError('it is damaged');
  return {
    ...stored,
    samples: vetSamples(stored.samples),
    moments: moments.map((moment) => ({ ...moment, bundle: bundles[moment.bundle] })),
  };
}

export function readMatch(path: string): Recording {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new InputError('there is no such file');
    if (stats.size > MAX_FILE_BYTES) throw new InputError(`it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
    return decode(readFileSync(path));
  } catch (error) {
    throw new InputError(`Cannot open ${path}: ${(error as Error).message}`);
  }
}

/** Only a match that we can read may be written over: anything else may be all that is left of one. */
export function vetOverwrite(path: string): void {
  try {
    if (statSync(path).size === 0) return;
  } catch {
    return;
  }
  try {
    readMatch(path);
  } catch (error) {
    throw new InputError(`${(error as Error).message}. It is left as it is; move it, or use another name`);
  }
}

export function writeMatch(path: string, recording: Recording): void {
  vetOverwrite(path);
  writeWhole(path, encode(recording));
}
