import { randomInt } from 'node:crypto';
import type { Mods } from '../../content/Mods';
import { type MapDefinition, seatsOf } from '../../content/maps/MapDefinition';
import type { Seat } from '../../modes/seats';
import { RANDOM_MAP, randomMap } from '../../modes/skirmish/randomMap';
import { MAX_PLAYERS } from '../../sim/Player';
import { faultOf, InputError } from '../../sim/support/InputError';
import { lastSetups, rememberSetup, type SetupChoices } from '../../storage/lastSetups';
import type { NewGame, Workspace } from '../../storage/Workspace';
import { sidesFor } from '../drawing/theme';
import { seatName } from '../seatName';

const COMPUTERS: readonly Seat[] = ['easy', 'normal', 'hard', 'brutal', 'pack', 'idle', 'closed'];
/** How the players of a map, in order, fall into teams. */
export const ALLIANCES: readonly { name: string; teamOf(seat: number, count: number): number }[] = [
  { name: 'None', teamOf: (seat) => seat + 1 },
  { name: 'Odd v even', teamOf: (seat) => 1 + (seat % 2) },
  { name: 'Low v high', teamOf: (seat, count) => (seat < count / 2 ? 1 : 2) },
  { name: 'Pairs', teamOf: (seat) => 1 + (seat >> 1) },
  { name: 'All v 1', teamOf: (seat) => (seat === 0 ? 1 : 2) },
];

/** The choices that make a skirmish: a map, its seats and teams, and their packs. They are remembered for next time. */
export class SetupForm {
  map: MapDefinition | undefined = undefined;
  mapId: string;
  readonly seats: Seat[];
  readonly mostHumans: number;
  readonly mapIds: readonly string[];
  readonly random = { seed: randomInt(100_000), players: 2 };
  alliance = ALLIANCES[0];
  /** By seat, the id of the pack that it has if it is a pack's; and the one that the first person starts from, if any. */
  readonly packs = Array<string>(MAX_PLAYERS).fill('');
  opening = '';
  isSeedChosen = false;
  /** The seats as they were before the latest change took a player from one of them to `seat`. */
  private beforeTrade: { readonly seat: number; readonly seats: readonly Seat[] } | undefined = undefined;
  /** Each way into this screen has its own remembered choices. */
  private readonly storedAs: string;
  private readonly firstChoices: string;

  constructor(
    private readonly home: string,
    private readonly workspace: Workspace,
    map: string,
    seats: readonly Seat[],
    private readonly isOnline: boolean,
  ) {
    this.mapId = map;
    this.seats = Array.from({ length: MAX_PLAYERS }, (_, index) => seats[index] ?? 'easy');
    this.mostHumans = seats.filter((seat) => seat === 'human').length;
    const { mapIds, missionIds } = this.mods;
    this.mapIds = [...mapIds.filter((id) => id !== RANDOM_MAP && !missionIds.includes(id)), RANDOM_MAP];
    this.storedAs = [map, ...seats].join(' ');
    this.recall(lastSetups(home)[this.storedAs]);
    faultOf(() => this.loadMap());
    this.firstChoices = JSON.stringify(this.choices);
  }

  get mods(): Mods {
    return this.workspace.mods;
  }

  remember(): void {
    if (JSON.stringify(this.choices) !== this.firstChoices) rememberSetup(this.home, this.storedAs, this.choices);
  }

  /** After a change of `mapId` or `random`. It throws if the map is broken. */
  loadMap(): void {
    this.map = this.beforeTrade = undefined;
    this.map = this.mapOf(this.mapId);
    // The player keeps a seat when the new map has fewer.
    const other = this.seats.findIndex((seat) => seat !== 'human');
    if (this.seats.lastIndexOf('human') >= this.players.length) this.tradeSeat(other, 'human');
    this.beforeTrade = undefined;
  }

  /** It throws if the choices make no match. */
  newGame(map: MapDefinition): NewGame {
    const { players } = this;
    const seats = this.seats.slice(0, players.length);
    const alliance = players.length > 2 ? this.alliance : ALLIANCES[0];
    const teams = players.map((_, seat) => alliance.teamOf(seat, players.length));
    const sides = new Set(teams.filter((_, seat) => seats[seat] !== 'closed'));
    if (sides.size < Math.min(2, Math.max(1, players.length)))
      throw new InputError('A match needs two sides: open another seat.');
    const own = map.starts.length > 0 ? seats.indexOf('human') : -1;
    const ids = seats.map((seat, index) => (seat === 'pack' ? this.packAt(index) : index === own && this.opening));
    const packs = ids.some(Boolean) && { packs: ids.map((id) => (id ? this.mods.pack(id) : null)) };
    return [this.mods.library.rules(), { map, seats, teams, ...packs, seed: randomInt(2 ** 31) }];
  }

  get players(): number[] {
    return this.map ? seatsOf(this.map) : [];
  }

  get sides() {
    const playing = this.players.filter((_, seat) => this.seats[seat] !== 'closed');
    return sidesFor(playing, this.players[this.seats.indexOf('human')]);
  }

  get seatChoices(): readonly Seat[] {
    return this.isOnline ? ['human', 'remote', ...COMPUTERS] : ['human', ...COMPUTERS];
  }

  private get choices(): SetupChoices {
    const { seed, players } = this.random;
    return {
      map: this.mapId,
      seats: this.seats,
      teams: this.alliance.name,
      packs: [this.opening, ...this.packs],
      players,
      ...(this.isSeedChosen && { seed }),
    };
  }

  /** What is no longer on offer stays as it is by default. */
  private recall(last: SetupChoices | undefined): void {
    if (!last) return;
    const seats = this.seats.map(
      (usual, index) => this.seatChoices.find((seat) => seat === last.seats[index]) ?? usual,
    );
    if (seats.filter((seat) => seat === 'human').length <= this.mostHumans) Object.assign(this.seats, seats);
    const [opening = '', ...packs] = (last.packs ?? []).map((id) => (this.packIds.includes(id) ? id : ''));
    this.opening = opening;
    Object.assign(this.packs, packs);
    if (this.mapIds.includes(last.map)) this.mapId = last.map;
    this.alliance = ALLIANCES.find(({ name }) => name === last.teams) ?? this.alliance;
    this.isSeedChosen = last.seed !== undefined;
    Object.assign(this.random, { players: last.players, seed: last.seed ?? this.random.seed });
  }

  mapOf(id: string): MapDefinition {
    return id === RANDOM_MAP ? randomMap(this.random.seed, this.random.players) : this.mods.map(id);
  }

  get packIds(): string[] {
    return this.mods.idsOf('packs');
  }

  packAt(seat: number): string {
    return this.packs[seat] || this.packIds[0];
  }

  nameOf(index: number): string {
    const seat = this.seats[index];
    if (seat !== 'human' || this.mostHumans === 1) return seatName(seat);
    return this.seats.indexOf('human') === index ? 'Left keys' : 'Right keys';
  }

  /** With the keyboard full, taking a seat trades it for one that a player had. Moving on from it trades it back. */
  tradeSeat(seat: number, who: Seat): void {
    if (this.beforeTrade?.seat === seat && who !== 'human') Object.assign(this.seats, this.beforeTrade.seats);
    this.beforeTrade = who === 'human' ? { seat, seats: [...this.seats] } : undefined;
    const isFull = this.seats.filter((other) => other === 'human').length >= this.mostHumans;
    const before = isFull ? this.seats.lastIndexOf('human') : -1;
    if (who === 'human' && before >= 0) this.seats[before] = this.seats[seat] === 'closed' ? 'easy' : this.seats[seat];
    this.seats[seat] = who;
  }
}
