import { printable } from '../../content/text';
import { InputError } from '../../sim/support/InputError';
import { aged, type Hill } from '../hill/Hill';
import type { HillEntry, HillState } from '../hill/HillFile';
import { shortDigest } from '../hill/HillMatches';
import type { HillProgress, HillStandings, Placing } from '../hill/standings';
import { isLoopback } from '../hosting';
import { LIMITS } from '../limits';
import type { ToServer } from '../protocol';
import { networkOf } from './peerAddress';

type Challenge = Extract<ToServer, { type: 'challenge' }>;

/** A lobby's hill. It takes one challenge at a time, from a queue that is on disk before anyone is told of it. */
export class LobbyHill {
  private last: Promise<unknown>;
  private isClosed = false;
  /** Who made each challenge that is not over, in order. */
  private readonly queue: { readonly entry: Omit<HillEntry, 'id'>; tell(progress: HillProgress): void }[] = [];

  /** It plays again what the rules have changed, and then the challenges that were cut short. */
  constructor(
    readonly hill: Hill,
    private readonly size: number = LIMITS.hill.size,
  ) {
    const { entries, waiting } = hill.file.state;
    this.last = hill
      .playAll(entries)
      .then(() => (hill.hasUnsaved ? hill.save() : undefined))
      .catch(this.log);
    for (const entry of waiting) this.enqueue(entry, () => {}, Promise.resolve(entry)).catch(this.log);
  }

  get standings(): HillStandings {
    return this.hill.standingsOf(this.hill.entries);
  }

  /** Its entry stays in the queue if the peer goes. Those on this machine are told apart by token alone. */
  async challenge(
    { name, token, code }: Challenge,
    address: string,
    tell: (progress: HillProgress) => void,
  ): Promise<Placing> {
    const { hill, queue } = this;
    const who = {
      code,
      author: name.trim() || 'anonymous',
      owner: shortDigest(token),
      address: isLoopback(address) ? '' : shortDigest(networkOf(address)),
      age: 0,
    };
    const fromThere = queue.filter(({ entry }) => who.address !== '' && entry.address === who.address);
    if (queue.length >= LIMITS.hill.queue)
      throw new InputError(`The hill has ${queue.length} challenges waiting; try again in a few minutes`);
    if (queue.some(({ entry }) => entry.owner === who.owner) || fromThere.length >= LIMITS.hill.queuedAnAddress)
      throw new InputError('A challenge of yours is waiting already; try again when it is over');
    const accept = async () => {
      const entry = { ...who, id: (await hill.compile(code)).id };
      try {
        this.checkRoom(entry);
      } catch (error) {
        hill.forget(code);
        throw error;
      }
      await hill.file.update(({ waiting }) => ({ waiting: [...waiting, entry] }));
      tell({
        played: 0,
        of: 0,
        ahead: Math.max(
          0,
          queue.findIndex((other) => other.entry === who),
        ),
      });
      return entry;
    };
    return this.enqueue(who, tell, accept());
  }

  close(): void {
    this.isClosed = true;
    this.hill.matches.close();
  }

  private readonly log = (error: Error) => {
    if (!this.isClosed) console.error(`The hill: ${printable(error.message)}`);
  };

  private async enqueue(
    entry: Omit<HillEntry, 'id'>,
    tell: (progress: HillProgress) => void,
    accepted: Promise<HillEntry>,
  ): Promise<Placing> {
    const place = { entry, tell };
    this.queue.push(place);
    try {
      const whole = await accepted;
      const turn = this.last.then(() => this.play(whole, tell));
      this.last = turn.catch(() => {});
      return await turn;
    } finally {
      this.queue.splice(this.queue.indexOf(place), 1);
      for (const [ahead, other] of this.queue.entries()) other.tell({ played: 0, of: 0, ahead });
    }
  }

  private checkRoom({ id, owner, address }: HillEntry): void {
    const { entries } = this.hill;
    const namesake = entries.find((other) => other.id === id);
    if (namesake && namesake.owner !== owner)
      throw new InputError(`The pack "${id}" on this hill is another author's, so give yours another file name`);
    const neighbours = entries.filter((other) => address !== '' && other.address === address && other.owner !== owner);
    const own = Math.min(
      LIMITS.hill.anAuthor - 1,
      entries.filter((other) => other.owner === owner && other.id !== id).length,
    );
    if (neighbours.length + own >= LIMITS.hill.anAddress)
      throw new InputError(`This hill takes ${LIMITS.hill.anAddress} packs from one address`);
  }

  private async play(entry: HillEntry, tell: (progress: HillProgress) => void): Promise<Placing> {
    const { hill } = this;
    const stillWaiting = ({ waiting }: HillState) => ({
      waiting: waiting.filter(({ owner }) => owner !== entry.owner),
    });
    const deadline = performance.now() + LIMITS.hill.minutes * 60_000;
    let placing: Placing;
    try {
      await hill.compile(entry.code);
      this.checkRoom(entry);
      placing = await hill.place(entry, (played, of) => {
        if (performance.now() > deadline)
          throw new InputError(`Its matches take this server over ${LIMITS.hill.minutes} minutes`);
        tell({ played, of, ahead: 0 });
      });
    } catch (error) {
      if (!this.isClosed) await hill.file.update(stillWaiting);
      throw error;
    }
    const dropped = this.dropped(placing, entry);
    await hill.save((state) => ({
      ...stillWaiting(state),
      entries: [...aged(state.entries.filter(({ id }) => id !== entry.id)), entry].filter(
        ({ id }) => !dropped.includes(id),
      ),
    }));
    return { ...placing, stays: !dropped.includes(entry.id) };
  }

  /** An author with too many loses their own lowest, and then a full hill its lowest. One that cannot play is kept aside. */
  private dropped({ standings: { rows } }: Placing, entry: HillEntry): string[] {
    const own = rows.filter(({ id }) => id === entry.id || this.hill.entry(id).owner === entry.owner);
    const surplus = own.slice(LIMITS.hill.anAuthor);
    const ranked = rows.filter((row) => !row.fault && !surplus.includes(row));
    return [...surplus, ...ranked.slice(this.size)].map(({ id }) => id);
  }
}
