import { borrowSnapshot } from '../../sim/Snapshot';
import type { MatchContent } from '../../storage/matches/MatchContent';
import { pack } from '../../storage/matches/packing';
import type { Step } from '../protocol';
import { DelayedFeed, type FeedEntry } from './DelayedFeed';
import type { Lockstep } from './Lockstep';
import type { Member, Seating } from './Seating';

/** Sends a running match to a room's members: to players at once, and to watchers late unless it is live. */
export class Broadcast {
  private readonly feed: DelayedFeed | undefined;
  /** The late watchers who have had their snapshot. */
  private readonly started = new WeakSet<Member>();

  constructor(
    private readonly lockstep: Lockstep,
    private readonly seating: Seating,
    private readonly content: MatchContent,
    isLive: boolean,
  ) {
    const snapshot = () => this.snapshot();
    this.feed = isLive ? undefined : new DelayedFeed(() => lockstep.clockMs, snapshot);
  }

  /** To those who have just come, or have asked for it again. */
  sendMatch(members: readonly Member[]): void {
    const { feed, lockstep } = this;
    let packed: string | undefined;
    for (const member of members) {
      this.started.delete(member);
      if (feed && this.isLate(member) && !lockstep.isOver) {
        this.relay(feed.released, member);
        this.countDown(member);
      } else {
        packed ??= this.snapshot();
        this.sendStart(member, packed);
      }
      if (lockstep.isOver) member.peer?.send({ type: 'end' });
    }
  }

  sendStep(step: Step): void {
    const json = JSON.stringify(step);
    for (const member of this.seating.members) if (!this.isLate(member)) member.peer?.send(json);
    this.feed?.addStep(step);
    this.release();
  }

  /** In place of a step that no copy could run. */
  sendBreak(): void {
    this.sendMatch(this.seating.members.filter((member) => !this.isLate(member)));
    this.feed?.addSnapshot(true);
  }

  /** Called every second or so, since a turn-based match ages between its steps. */
  poll(): void {
    this.release();
    for (const member of this.seating.members) this.countDown(member);
  }

  /** Gives watchers what is old enough, which is everything once the match has stopped. */
  release(): void {
    const entries = this.feed?.release(this.lockstep.isOver) ?? [];
    for (const member of this.seating.members) if (this.isLate(member)) this.relay(entries, member);
  }

  private isLate({ seat }: Member): boolean {
    return seat === 0 && this.feed !== undefined;
  }

  private countDown(member: Member): void {
    if (this.feed && this.isLate(member) && !this.started.has(member))
      member.peer?.send({ type: 'wait', ms: this.feed.waitMs });
  }

  private relay(entries: readonly FeedEntry[], member: Member): void {
    for (const entry of entries)
      if ('step' in entry) member.peer?.send(entry.step);
      else if (entry.isBreak || !this.started.has(member)) this.sendStart(member, entry.packed);
  }

  private sendStart(member: Member, packed: string): void {
    const { peer, seat, token } = member;
    this.started.add(member);
    peer?.send({ type: 'coming', bytes: packed.length });
    const turnMs = this.isLate(member) ? undefined : this.lockstep.turnMsLeft;
    peer?.send({ type: 'start', packed, seat, token, tickMs: this.lockstep.tickMs, turnMs });
  }

  private snapshot(): string {
    const { match, history } = this.lockstep;
    const content = { ...this.content, setup: match.setup };
    const state = { snapshot: borrowSnapshot(match.game), plans: {} };
    return Buffer.from(pack({ content, state, samples: history.samples }, 'fast')).toString('base64');
  }
}
