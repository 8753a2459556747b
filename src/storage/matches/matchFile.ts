import { existsSync, statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { checkData } from '../../content/checking/checkData';
import { explained } from '../../content/explained';
import { seatsOf } from '../../content/maps/MapDefinition';
import { readBytes } from '../../content/yaml/readFile';
import type { MatchSetup } from '../../modes/Match';
import { faultOf, InputError } from '../../sim/support/InputError';
import type { ValueOf } from '../../sim/support/schema';
import { quietly } from '../quietly';
import { CommandLog } from './CommandLog';
import { bundlesOf } from './Keyframe';
import { fromCbor, listInPieces, pack, unpack } from './packing';
import { holds, type Recording } from './Recording';
import { checkSeal, sealIn, sealLine, withHead } from './seal';
import { checkSamples, storedSchema } from './storedSchema';

/** Raise it with any change to what is stored, add a migration, and add samples to the tests. */
export const FORMAT = 5;
export const MAX_FILE_BYTES = 256 * 2 ** 20;
const FIRST_FORMAT_WITH_IDS = 5;
const HEAD_BYTES = 64;

/** The first turns format 1 into format 2, and so on. */
const MIGRATIONS: readonly ((older: Record<string, unknown>) => Record<string, unknown>)[] = [
  ({ outlook, ...rest }) => ({ ...rest, mode: 'skirmish', outlooks: outlook && [outlook] }),
  (older) => ({ ...older, batchCount: 0 }),
  (older) => ({
    ...older,
    moments: (older.moments as Record<string, unknown>[]).map(({ isLoose: _, ...keyframe }) => keyframe),
  }),
  ({ moments, outlooks, ...rest }) => ({ ...rest, keyframes: moments, savedViews: outlooks }),
];

/** A line of text, `cogfront FORMAT LENGTH CRC`, and then that many bytes of CBOR, in pieces to write in turn. */
export function encode(recording: Recording): Uint8Array[] {
  const {
    keyframes,
    commands: { batches, latest },
    stamp: _stamp,
    earlierViews: _views,
    seal,
    ...rest
  } = recording;
  const bundles = bundlesOf(keyframes);
  const stored: ValueOf<typeof storedSchema> = {
    ...rest,
    keyframes: keyframes.map((keyframe) => ({ ...keyframe, bundle: bundles.indexOf(keyframe.bundle) })),
    batchCount: batches.length,
    commands: latest,
  };
  const body = listInPieces([pack(stored, 'fast'), ...batches, ...bundles]);
  const length = body.reduce((bytes, piece) => bytes + piece.length, 0);
  const crc = body.reduce((soFar, piece) => crc32(piece, soFar), 0);
  return [Buffer.from(`cogfront ${FORMAT} ${length} ${crc}\n`), ...(seal ? [sealLine(seal)] : []), ...body];
}

/** What the branches of one match share. A seed can be played again, so its player's first command counts too. */
function lineageOf(setup: MatchSetup, commands: CommandLog): number | undefined {
  return quietly(() => {
    const humans = seatsOf(setup.map).filter((_, index) => setup.seats[index] === 'human');
    const first = [...commands].find(([, { player }]) => humans.includes(player));
    return first && crc32(JSON.stringify([setup.map.name, setup.seed, first]));
  });
}

function decode(bytes: Buffer): Recording {
  const [head, format, length, crc] =
    /^cogfront (\d+)(?: (\d+) (\d+)\n)?/.exec(bytes.toString('latin1', 0, HEAD_BYTES)) ?? [];
  if (!head) throw new InputError('it is not a Cogfront save or replay');
  if (Number(format) > FORMAT)
    throw new InputError(`it is of format ${format}, from a newer Cogfront; this one reads up to ${FORMAT}`);
  const body = bytes.subarray(head.length + (sealIn(bytes)?.length ?? 0));
  if (!(body.length >= Number(length))) throw new InputError('it is cut short');
  if (crc32(body) !== Number(crc)) throw new InputError('it is damaged');
  const [first, ...packed] = fromCbor(body) as Uint8Array[];
  const migrated = MIGRATIONS.slice(Number(format) - 1).reduce(
    (older, migrate) => migrate(older),
    unpack(first) as Record<string, unknown>,
  );
  const { batchCount, ...stored } = checkData(storedSchema, migrated, 'it is damaged');
  const { keyframes, digests } = stored;
  if (!(digests instanceof Int32Array) || keyframes[keyframes.length - 1].ticks - keyframes[0].ticks !== digests.length)
    throw new InputError('it is damaged');
  const commands = new CommandLog(packed.slice(0, batchCount), [...stored.commands]);
  const lineage = Number(format) < FIRST_FORMAT_WITH_IDS ? lineageOf(stored.setup, commands) : undefined;
  return {
    ...stored,
    digests,
    id: stored.id ?? (lineage ?? Number(crc)).toString(16).padStart(8, '0'),
    stamp: stampOf([bytes]),
    commands,
    samples: checkSamples(stored.samples),
    keyframes: keyframes.map((keyframe) => ({ ...keyframe, bundle: packed[batchCount + keyframe.bundle] })),
  };
}

/** A seal does not hold for what `isUnseen` by the player. */
export function readMatch(path: string, { isUnseen = false } = {}): Recording {
  return explained(`Cannot open ${path}`, () => {
    const bytes = readBytes(path, MAX_FILE_BYTES);
    if (!isUnseen) checkSeal(sealIn(bytes));
    return decode(bytes);
  });
}

/** A file's first line, whose length and checksum tell one version of it from another. */
export const stampOf = ([head]: readonly Uint8Array[]): string =>
  Buffer.from(head.subarray(0, HEAD_BYTES)).toString('latin1').split('\n')[0];

/** Undefined if there is no file. */
export const stampAt = (path: string): string | undefined =>
  quietly(() => withHead(path, 'r', (head) => stampOf([head]))) ?? (existsSync(path) ? 'unreadable' : undefined);

/** `holds`, where either may be a file. One that cannot be read neither holds nor is held. */
export function fileHolds(whole: string | Recording, part: string | Recording): boolean {
  const read = (one: string | Recording) => (typeof one === 'string' ? readMatch(one, { isUnseen: true }) : one);
  return quietly(() => holds(read(whole), read(part))) ?? false;
}

/** Only a match that we can read may be written over: anything else may be all that is left of one. */
export function checkOverwrite(path: string): void {
  const fault = quietly(() => statSync(path).size) ? faultOf(() => readMatch(path, { isUnseen: true })) : undefined;
  if (fault) throw new InputError(`${fault}. It is left as it is; move it, or use another name`);
}
