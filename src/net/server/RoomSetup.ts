import type { MatchSetup } from '../../modes/Match';
import { faultOf } from '../../sim/support/InputError';
import type { ToServer } from '../protocol';
import type { Member, Seating } from './Seating';

const SETTLED = 'The map and the teams of this game are settled';

/** What a room's members may change before their match: seats, teams, the map, how it is watched, and whether they are ready. */
export class RoomSetup {
  constructor(
    private readonly seating: Seating,
    /** Throws at a set-up that the room cannot run. */
    private readonly checkSetup: (setup: MatchSetup) => void,
    private readonly isSettled: boolean,
    public isLive: boolean,
  ) {}

  mayArrange(member: Member): boolean {
    return !this.isSettled && member === this.seating.members[0];
  }

  /** Returns why not, if it cannot be done. */
  hear(member: Member, message: ToServer): string | undefined {
    if (message.type === 'sit') return this.sit(member, message.seat);
    if (message.type === 'team') return this.changeTeam(member, message.team);
    if (message.type === 'arrange') return this.arrange(member, message.setup);
    if (message.type === 'watching') return this.whyNotArrange(member) ?? this.changeWatching(message.isLive);
    if (message.type === 'ready') member.isReady = message.isReady;
    return undefined;
  }

  private sit(member: Member, seat: number): string | undefined {
    const refusal = this.seating.whyNotSit(seat, false);
    if (!refusal) member.seat = seat;
    return refusal;
  }

  private changeTeam({ seat }: Member, wanted: number): string | undefined {
    const { seating } = this;
    if (this.isSettled) return SETTLED;
    if (seat === 0) return 'A watcher has no team';
    const teams = seating.infos.map(({ player, team }) => (player === seat ? wanted : team));
    return void seating.rearrange({ ...seating.setup, teams });
  }

  private arrange(member: Member, setup: MatchSetup): string | undefined {
    return this.whyNotArrange(member) ?? faultOf(() => this.checkSetup(setup)) ?? void this.seating.rearrange(setup);
  }

  /** Players agree to it by getting ready again. */
  private changeWatching(isLive: boolean): undefined {
    this.isLive = isLive;
    this.seating.rearrange(this.seating.setup);
  }

  private whyNotArrange(member: Member): string | undefined {
    if (this.mayArrange(member)) return undefined;
    return this.isSettled ? SETTLED : 'Only whoever made the game can change it';
  }
}
