import { type MapDefinition, pointsIn } from '../../content/maps/MapDefinition';
import type { MatchSetup } from '../../modes/Match';
import { SKIRMISH_TERRAIN } from '../../modes/skirmish/terrain';
import type { Point } from '../../sim/map/Area';
import { faultOf } from '../../sim/support/InputError';
import { THUMBNAIL_SIDE, type Thumbnail, type ToServer } from '../protocol';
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

export function thumbnailOf({ rows, starts }: MapDefinition): Thumbnail {
  const scale = Math.max(1, Math.max(rows.length, rows[0].length) / THUMBNAIL_SIDE);
  const sampled = <Item>(items: ArrayLike<Item>) =>
    Array.from(
      { length: Math.max(1, Math.floor(items.length / scale)) },
      (_, index) => items[Math.floor(index * scale)],
    );
  const shrunk = ([x, y]: Point): Point => [Math.floor(x / scale), Math.floor(y / scale)];
  // Points are lettered by their order, so each must show once, whether or not its cell was sampled.
  const cells = sampled(rows).map((row) => sampled(row).map((symbol) => (symbol === '*' ? '.' : symbol)));
  for (const [x, y] of pointsIn(rows, SKIRMISH_TERRAIN).map(shrunk)) {
    const row = cells[Math.min(y, cells.length - 1)];
    row[Math.min(x, row.length - 1)] = '*';
  }
  return {
    rows: cells.map((row) => row.join('')),
    starts: starts.map(({ player, at }) => ({ player, at: shrunk(at) })),
  };
}
