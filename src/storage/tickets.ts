import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { readText } from '../content/readFile';
import { exactly, plainText, text, whole } from '../content/shapes';
import { vet } from '../content/vet';
import { playerFolder } from './folders';

const KEPT_MS = 24 * 3600 * 1000;
const OWNER_ONLY = 0o600;
const MOST_BYTES = 4096;

/** A seat's token, kept so that its player can come back after a restart. */
interface Ticket {
  readonly url: string;
  readonly token: string;
  /** The process that uses it. While that lives, another on this machine must not take its seat. */
  readonly pid: number;
}

const schema = exactly({
  url: { ...plainText(2000), pattern: '^wss?://[!-~]+$' },
  token: text(64),
  pid: whole(2 ** 31),
});

const folder = () => join(playerFolder(), 'tickets');
const pathOf = (token: string) => join(folder(), `${crc32(token)}.json`);

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Newest first. Old ones are cleared away, and unreadable ones passed over. */
export function spareTickets(): Ticket[] {
  const paths = (existsSync(folder()) ? readdirSync(folder()) : []).map((name) => join(folder(), name));
  const found = paths.flatMap((path) => {
    try {
      const { mtimeMs } = statSync(path);
      if (Date.now() - mtimeMs > KEPT_MS) rmSync(path);
      return { ...vet<Ticket>(schema, JSON.parse(readText(path, MOST_BYTES)), 'a ticket'), mtimeMs };
    } catch {
      return [];
    }
  });
  return found.filter(({ pid }) => pid === 0 || !isAlive(pid)).sort((a, b) => b.mtimeMs - a.mtimeMs);
}

/** Returns false if it cannot be written. With `isInUse` false, this process may take it up again too. */
export function keepTicket(url: string, token: string, isInUse: boolean): boolean {
  try {
    mkdirSync(folder(), { recursive: true });
    writeFileSync(pathOf(token), JSON.stringify({ url, token, pid: isInUse ? process.pid : 0 }), { mode: OWNER_ONLY });
    return true;
  } catch {
    return false;
  }
}

export function dropTicket(token: string): void {
  if (existsSync(pathOf(token))) rmSync(pathOf(token));
}
