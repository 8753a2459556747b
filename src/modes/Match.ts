import { Ai } from '../ai/Ai';
import { type AiName, profileOf } from '../ai/AiProfile';
import type { CommandedMatch, Commander } from '../ai/Commander';
import { MapAnalysis } from '../ai/MapAnalysis';
import { openingOf } from '../ai/openings';
import { type Plans, plansSchema } from '../ai/Plans';
import { type MapDefinition, seatsOf } from '../content/maps/MapDefinition';
import { packDefinitionSchema } from '../sim/design/definitions';
import { Game, type Rules } from '../sim/Game';
import type { Command } from '../sim/orders/Command';
import { MAX_PLAYERS, playerNumber } from '../sim/Player';
import { borrowSnapshot, restoreSnapshot, snapshotSchema } from '../sim/Snapshot';
import {
  exactly,
  extensible,
  listOf,
  number,
  oneOf,
  orNull,
  recordOf,
  string,
  unchecked,
  type ValueOf,
} from '../sim/support/schema';
import type { PlayerView } from '../view/PlayerView';
import { ALL_SEATS, isAi, type Seat } from './seats';
import { BattleSimulator } from './skirmish/BattleSimulator';

/** A turn-based match runs no more than this many ticks before it lets the keys and the network be read. */
export const MOST_TICKS_AT_ONCE = 200;

export const setupSchema = exactly(
  {
    map: unchecked<MapDefinition>(),
    /** One for each of the map's players, in order. */
    seats: listOf(oneOf(ALL_SEATS), MAX_PLAYERS),
    seed: number,
  },
  {
    /** By seat; by default each player is a team. */
    teams: listOf(playerNumber, MAX_PLAYERS),
    /** By seat, in a network match. */
    names: listOf(string, MAX_PLAYERS),
    /** By seat: whose designs and opening it starts with. */
    packs: listOf(orNull(packDefinitionSchema), MAX_PLAYERS),
  },
);

export type MatchSetup = ValueOf<typeof setupSchema>;

/** Over a network nobody starts with the host's own designs: each player sends theirs, the host too. */
const ownsPersonal = ({ names }: MatchSetup, seat: Seat | undefined) => seat === 'bot' || (seat === 'human' && !names);

export interface MatchOptions {
  /** It follows a host or a recording, which has the AIs' commands, so it runs none of its own. */
  readonly isCopy?: boolean;
}

/** Fields of plans may be missing or left over, since the AI begins afresh with what it lacks. */
export const stateSchema = exactly({
  snapshot: snapshotSchema,
  /** By player, for those that an AI plays. */
  plans: recordOf({ ...extensible(plansSchema), required: [] }),
});

/** All that changes in a match. */
export type MatchState = ValueOf<typeof stateSchema>;

/** A game, and the AIs and bots that play in it. */
export class Match<Of extends Game = Game> implements CommandedMatch {
  readonly game: Of;
  /** Who plays each player number. */
  readonly seats: ReadonlyMap<number, Seat>;
  private readonly commanders = new Map<number, Commander>();
  private mapAnalysis: MapAnalysis | undefined = undefined;

  constructor(
    readonly rules: Rules<Of>,
    readonly setup: MatchSetup,
    /** Without it, the match is at its start. */
    state?: MatchState,
    { isCopy = false }: MatchOptions = {},
  ) {
    const { map, seed, teams } = setup;
    const players = seatsOf(map)
      .map((number, index) => ({
        number,
        seat: setup.seats[index],
        team: teams?.[index],
        pack: setup.packs?.[index] ?? undefined,
      }))
      .filter(({ seat }) => seat !== 'closed')
      .map((player) => ({ ...player, ownsPersonal: ownsPersonal(setup, player.seat) }));
    this.game = state
      ? restoreSnapshot(rules, state.snapshot, undefined, map)
      : Game.start(rules, { map, players, seed });
    if (!state && !isCopy) this.game.navigation.prepare(this.game.units.all);
    this.seats = new Map(players.map(({ number, seat }) => [number, seat]));
    for (const { number, seat } of isCopy ? [] : players)
      if (seat === 'bot' || isAi(seat)) this.seatAi(number, seat === 'bot' ? 'normal' : seat, state?.plans[number]);
  }

  /** The players at this machine's keyboard. */
  get humans(): number[] {
    return [...this.seats.keys()].filter((player) => this.seats.get(player) === 'human');
  }

  get state(): MatchState {
    return structuredClone(this.borrowedState);
  }

  /** For encoding at once: it holds only until the match changes. */
  get borrowedState(): MatchState {
    const plans = [...this.commanders].flatMap(([player, { plans }]) => (plans ? [[player, plans] as const] : []));
    return { snapshot: borrowSnapshot(this.game), plans: Object.fromEntries(plans) };
  }

  /** A bot that is still thinking. Wait for it before each tick. */
  get waiting(): Promise<void> | undefined {
    for (const { waiting } of this.commanders.values()) if (waiting) return waiting;
    return undefined;
  }

  /** With no player, a spectator's. */
  viewFor(player?: number): PlayerView {
    const { setup, seats } = this;
    const viewpoint = {
      player,
      ownsPersonal: ownsPersonal(setup, seats.get(player ?? 0)),
      keepsFog: setup.names !== undefined,
    };
    return this.rules.mode.viewOf(this.game, viewpoint);
  }

  send(command: Command, tick?: number): void {
    this.game.events.send(command, tick);
  }

  /** It lands as a surrender. */
  forfeit(player: number, reason: string, tick: number): void {
    this.send({ type: 'surrender', player }, tick);
    this.game.events.emit('forfeit', { player, reason });
  }

  /** In place of any that played that seat. */
  seat(player: number, commander: Commander): void {
    this.commanders.set(player, commander);
  }

  seatAi(player: number, name: AiName, plans?: Plans): void {
    const { map, seed } = this.setup;
    this.mapAnalysis ??= new MapAnalysis(map, this.rules.mode.terrain).prepare();
    const tools = { mapAnalysis: this.mapAnalysis, simulator: new BattleSimulator(this.rules) };
    const profile = profileOf(name, openingOf(seed, player, this.mapAnalysis));
    this.seat(player, new Ai(this.viewFor(player), this, player, profile, tools, seed, plans));
  }

  /** Who plays a side: their name in a network match, and otherwise their pack, their seat or a mission's script. */
  nameOf(player: number): string {
    const index = seatsOf(this.setup.map).indexOf(player);
    const seat = this.seats.get(player) ?? '';
    const kind = seat === 'idle' && this.setup.map.objectives ? 'mission' : seat;
    return this.setup.names?.[index] || (seat === 'pack' && this.setup.packs?.[index]?.name) || kind;
  }

  /** Whether a player must act before the clock steps again. */
  get isHeldUp(): boolean {
    return (this.game.mode.awaited?.(this.game).length ?? 0) > 0;
  }

  tick(): void {
    const { game } = this;
    for (const [player, commander] of this.commanders) if (!game.player(player).out) commander.update();
    game.tick();
  }

  /** Ticks until the match is decided or `ticks` old. `tick` may wrap its own. */
  async run(ticks: number, tick = () => this.tick()): Promise<void> {
    const { game } = this;
    while (game.ticks < ticks && !game.outcome) {
      const { waiting } = this;
      if (waiting) await waiting;
      else tick();
    }
  }

  /** Ends its bots' programs. */
  stop(): void {
    for (const commander of this.commanders.values()) commander.stop?.();
  }
}
