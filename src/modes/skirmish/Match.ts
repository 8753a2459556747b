import { Ai } from '../../ai/Ai';
import { Atlas } from '../../ai/Atlas';
import { LEVELS } from '../../ai/levels';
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
  readonly ais: Ai[] = [];
  /** Who plays each player number. */
  readonly seats: ReadonlyMap<number, Seat>;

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
      if (seat !== 'easy' && seat !== 'normal' && seat !== 'hard') continue;
      atlas ??= new Atlas(map, rules.mode.terrain);
      this.ais.push(new Ai(this.game, number, LEVELS[seat], atlas, seed, state?.plans[number]));
    }
  }

  get state(): MatchState {
    const plans = Object.fromEntries(this.ais.map(({ player, plans }) => [player, structuredClone(plans)]));
    return { snapshot: takeSnapshot(this.game), plans };
  }

  tick(): void {
    const { game } = this;
    if (!game.mode.isReadyToTick(game)) return;
    for (const ai of this.ais) if (!game.player(ai.player).out) ai.update();
    game.tick();
  }
}
