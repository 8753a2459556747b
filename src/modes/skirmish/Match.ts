import { Ai } from '../../ai/Ai';
import { Atlas } from '../../ai/Atlas';
import type { Commander } from '../../ai/Commander';
import { doctrineOf, styleOf } from '../../ai/Doctrine';
import type { Plans } from '../../ai/Plans';
import { Game, type Rules } from '../../sim/Game';
import { type MapDefinition, seatsOf } from '../../sim/map/MapDefinition';
import { restoreSnapshot, type Snapshot, takeSnapshot } from '../../sim/Snapshot';
import { mission } from './mission';
import type { Seat } from './seats';

export interface MatchSetup {
  readonly map: MapDefinition;
  /** One for each of the map's players, in order. */
  readonly seats: readonly Seat[];
  /** By seat; by default each player is a team. */
  readonly teams?: readonly number[];
  readonly seed: number;
}

/** All that changes in a match. */
export interface MatchState {
  readonly snapshot: Snapshot;
  /** By player, for those that an AI plays. */
  readonly plans: Readonly<Record<number, Plans>>;
}

/** A skirmish and the AIs that play in it. */
export class Match {
  readonly game: Game;
  /** Who plays each player number. */
  readonly seats: ReadonlyMap<number, Seat>;
  private readonly commanders = new Map<number, Commander>();

  constructor(
    rules: Rules,
    readonly setup: MatchSetup,
    /** Without it, the match is at its start. */
    state?: MatchState,
  ) {
    const { map, seed, teams } = setup;
    const players = seatsOf(map)
      .map((number, index) => ({ number, seat: setup.seats[index], team: teams?.[index] }))
      .filter(({ seat }) => seat !== 'closed');
    const ruled = { catalogue: rules.catalogue, mode: map.objectives ? mission(map) : rules.mode };
    this.game = state ? restoreSnapshot(ruled, state.snapshot) : Game.start(ruled, { map, players, seed });
    this.seats = new Map(players.map(({ number, seat }) => [number, seat]));
    let atlas: Atlas | undefined;
    for (const { number, seat } of players) {
      if (seat === 'human' || seat === 'idle' || seat === 'closed') continue;
      atlas ??= new Atlas(map, rules.mode.terrain);
      const doctrine = doctrineOf(seat === 'bot' ? 'normal' : seat, styleOf(seed, number));
      this.seat(number, new Ai(this.game, number, doctrine, atlas, seed, state?.plans[number]));
    }
  }

  get state(): MatchState {
    const plans = [...this.commanders].flatMap(([player, { plans }]) => (plans ? [[player, plans] as const] : []));
    return { snapshot: takeSnapshot(this.game), plans: structuredClone(Object.fromEntries(plans)) };
  }

  /** A bot that is still thinking. Wait for it before each tick. */
  get waiting(): Promise<void> | undefined {
    for (const { waiting } of this.commanders.values()) if (waiting) return waiting;
    return undefined;
  }

  /** In place of any that played that seat. */
  seat(player: number, commander: Commander): void {
    this.commanders.set(player, commander);
  }

  tick(): void {
    const { game } = this;
    if (!game.mode.isReadyToTick(game)) return;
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
