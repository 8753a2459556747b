import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { readJson } from '../content/yaml/readFile';
import { faultOf } from '../sim/support/InputError';
import { exactly, plainText, text, type ValueOf, whole } from '../sim/support/schema';
import { isAlive } from './isAlive';
import { deleteOldest } from './leftovers';
import { quietly } from './quietly';
import { withLock } from './withLock';
import { writeWhole } from './writeWhole';

const TICKETS = { names: /^\d+\.json$/, most: 100, keptMs: 24 * 3600 * 1000 };
const OWNER_ONLY = 0o600;
const MOST_BYTES = 4096;

const schema = exactly({
  url: { ...plainText(2000), pattern: '^wss?://[!-~]+$' },
  token: text(64),
  /** The process that uses it. While that lives, another on this machine must not take its seat. */
  pid: whole(2 ** 31),
});

/** A seat's token, stored so that its player can come back after a restart. */
type Ticket = ValueOf<typeof schema>;

const folderIn = (home: string) => join(home, 'tickets');
const pathOf = (home: string, token: string) => join(folderIn(home), `${crc32(token)}.json`);

const read = (path: string) => quietly(() => readJson(path, MOST_BYTES, schema, 'a ticket'));
const isSpare = ({ pid }: Ticket) => pid === 0 || !isAlive(pid);

function isAnothers(path: string): boolean {
  const ticket = read(path);
  return ticket !== undefined && !isSpare(ticket) && ticket.pid !== process.pid;
}

/** Newest first. Unreadable ones are passed over. */
export const spareTickets = (home: string): Ticket[] =>
  deleteOldest(folderIn(home), TICKETS)
    .flatMap((path) => read(path) ?? [])
    .filter(isSpare);

/** Returns false if it cannot be written. With `isInUse` false, this process may take it up again too. */
export function writeTicket(home: string, url: string, token: string, isInUse: boolean): boolean {
  const path = pathOf(home, token);
  const ticket = JSON.stringify({ url, token, pid: isInUse ? process.pid : 0 });
  const fault = faultOf(() =>
    withLock(path, () => (isInUse || !isAnothers(path)) && writeWhole(path, ticket, OWNER_ONLY)),
  );
  deleteOldest(folderIn(home), TICKETS);
  return fault === undefined;
}

/** Unless another process has taken up the seat since. */
export function dropTicket(home: string, token: string): void {
  const path = pathOf(home, token);
  if (existsSync(path)) quietly(() => withLock(path, () => isAnothers(path) || rmSync(path)));
}
