import { crc32 } from 'node:zlib';
import { MATCH_FOLDERS, matchesIn } from '../../storage/matches/matchFolders';
import { reseal, SECRET_MS, type Seal } from '../../storage/matches/seal';
import { quietly } from '../../storage/quietly';

/** Holds back what would show a player a running match beyond their fog, until it is old or the match has stopped. */
export class Embargo {
  private readonly held = new Set<() => void>();
  private key: string | undefined;

  /** `token` is that of the player's seat. Without it, nothing is secret. */
  constructor(
    private readonly home: string,
    token?: string,
    private readonly isHost = false,
  ) {
    this.key = token && crc32(token).toString(16).padStart(8, '0');
  }

  get isInForce(): boolean {
    return this.key !== undefined;
  }

  /** For a file that is written now. */
  get seal(): Seal | undefined {
    const { key, isHost } = this;
    return key === undefined ? undefined : { key, until: Date.now() + SECRET_MS, hostPid: isHost ? process.pid : 0 };
  }

  whenAllowed(reveal: () => void): void {
    if (this.isInForce) this.held.add(reveal);
    else reveal();
    setTimeout(() => this.held.delete(reveal) && reveal(), SECRET_MS).unref();
  }

  /** Starts the wait for its files again, since a match that is paused gets no older. */
  renew(): void {
    this.sealUntil(Date.now() + SECRET_MS);
  }

  lift(): void {
    this.sealUntil(0);
    this.key = undefined;
    for (const reveal of this.held) reveal();
    this.held.clear();
  }

  /** Also those of an earlier process in this seat. One that cannot be changed opens when its time is up. */
  private sealUntil(until: number): void {
    const { key } = this;
    if (key === undefined) return;
    for (const { path } of MATCH_FOLDERS.flatMap((folder) => quietly(() => matchesIn(this.home, folder)) ?? []))
      quietly(() => reseal(path, key, until));
  }
}
