import { randomUUID } from 'node:crypto';
import { seatsOf } from '../../content/maps/MapDefinition';
import { firstCharacters } from '../../content/text';
import type { MatchSetup } from '../../modes/Match';
import type { PackDefinition } from '../../sim/design/definitions';
import { LIMITS } from '../limits';
import { isFreeSeat, type SeatInfo } from '../protocol';
import type { DesignQueue } from './DesignQueue';
import { InputDelay } from './InputDelay';
import type { Peer } from './Peer';
import { isSameSecret } from './secrets';

/** Someone in a room. One whose peer has dropped stays on, to hold their seat. */
export interface Member {
  peer: Peer | undefined;
  name: string;
  readonly token: string;
  readonly delay: InputDelay;
  /** Their player's number, or 0 for a watcher. */
  seat: number;
  isReady: boolean;
  designs?: DesignQueue;
  pack?: PackDefinition;
}

/** Who is in a room, and where they sit. */
export class Seating {
  /** In order of arrival. */
  members: Member[] = [];

  constructor(public setup: MatchSetup) {}

  get present(): Peer[] {
    return this.members.flatMap(({ peer }) => peer ?? []);
  }

  get openSeats(): number[] {
    return this.infos.filter(isFreeSeat).map(({ player }) => player);
  }

  get infos(): SeatInfo[] {
    const { map, seats, teams } = this.setup;
    return seatsOf(map).map((player, index) => {
      const member = this.members.find(({ seat }) => seat === player);
      return {
        player,
        seat: seats[index],
        team: teams?.[index] ?? player,
        name: member?.name ?? '',
        isReady: member?.isReady ?? false,
        isHeld: member !== undefined && !member.peer,
      };
    });
  }

  /** The set-up's field, with those that members have brought. It is left out if there are none. */
  get packs(): Pick<MatchSetup, 'packs'> {
    const packs = seatsOf(this.setup.map).map(
      (player, index) => this.members.find(({ seat }) => seat === player)?.pack ?? this.setup.packs?.[index] ?? null,
    );
    return packs.some(Boolean) ? { packs } : {};
  }

  get watchers(): number {
    return this.members.filter(({ seat }) => seat === 0).length;
  }

  whyNotSit(seat: number, isBot: boolean): string | undefined {
    if (seat > 0) return this.openSeats.includes(seat) ? undefined : `Seat ${seat} is not free`;
    if (isBot) return 'There is no free seat';
    return this.watchers < LIMITS.watchers ? undefined : `A game has at most ${LIMITS.watchers} watchers`;
  }

  memberOf(peer: Peer): Member {
    return this.members.find((member) => member.peer === peer) as Member;
  }

  holderOf(tokens: readonly string[]): Member | undefined {
    return this.members.find(({ seat, token }) => seat > 0 && tokens.some((given) => isSameSecret(given, token)));
  }

  /** Until it has a peer, the seat is held for whoever brings its token. */
  add(seat: number): Member {
    const member = { peer: undefined, name: '…', token: randomUUID(), delay: new InputDelay(), seat, isReady: false };
    this.members.push(member);
    return member;
  }

  /** No two members have one name, so that nobody can speak as another. */
  name(member: Member, asked: string): void {
    const wanted = asked.trim() || (member.seat > 0 ? `Player ${member.seat}` : 'Watcher');
    let name = wanted;
    for (let twin = 2; this.members.some((other) => other !== member && other.name === name); twin++)
      name = `${firstCharacters(wanted, 12)} ${twin}`;
    member.name = name;
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
  }

  /** Those whose seats have gone take any that are open, or watch. Nobody is still ready for a match that has changed. */
  rearrange(setup: MatchSetup): void {
    this.setup = setup;
    const remote = this.infos.filter(({ seat }) => seat === 'remote').map(({ player }) => player);
    for (const member of this.members) {
      if (member.seat > 0 && !remote.includes(member.seat)) member.seat = this.openSeats[0] ?? 0;
      member.isReady = false;
    }
  }
}
