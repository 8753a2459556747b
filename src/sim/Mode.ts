import type { ActionKind } from './actions/Action';
import type { Killer } from './Damage';
import type { Design } from './design/Design';
import type { DesignRules } from './design/Module';
import type { Game, GameSetup } from './Game';
import type { Terrain } from './map/Terrain';
import type { CommandKind } from './orders/Command';
import { ordersOf } from './orders/OrderKind';
import type { Player } from './Player';
import type { Unit } from './unit/Unit';

export interface Outcome {
  /** The lowest player number of the winning team, or null for a draw. */
  winner: number | null;
}

/** The rules that make the engine one particular game. */
export interface Mode<Of extends Game = Game> extends DesignRules {
  readonly name: string;
  /** Its files lie in a subfolder of this name, in units/, modules/ and maps/. */
  readonly folder?: string;
  readonly actions: readonly ActionKind[];
  /** The first entry is bare ground. */
  readonly terrain: readonly Terrain[];
  /** Besides the orders of its kinds, and before any of the same type. */
  readonly commands: readonly CommandKind[];
  /** All that it remembers besides players, units and Actions. */
  newState(): Of['state'];
  /** Adds what it keeps for each player. */
  newPlayer?(player: Player): Of['players'][number];
  /** What of that goes into each tick's digest. */
  digestOf?(player: Of['players'][number]): number;
  setUp(game: Of, setup: GameSetup): void;
  /** Whether a restored state, which may come from anyone, is one that it can run on. */
  isValid?(game: Of): boolean;
  /** Only in a turn-based mode: the players who must act before the clock steps again. The act `wait` passes a turn. */
  awaited?(game: Of): number[];
  /** Why a player may not have a design at any price. */
  whyNotAllowed?(game: Of, player: number, design: Design): string | undefined;
  onAlarm?(game: Of, victim: Unit, attacker: Unit): void;
  onDeath(game: Of, unit: Unit, killer?: Killer): void;
  /** The unit is about to be replaced by one of the captor's. */
  onCapture?(game: Of, unit: Unit, captor: Unit): void;
  /** Its own share of each tick, after the engine's, until there is an outcome. */
  tick?(game: Of): void;
  /** Asked after each of those. It changes nothing. */
  outcomeOf(game: Of): Outcome | undefined;
}

export const commandsOf = (mode: Mode): ReadonlyMap<string, CommandKind> =>
  new Map([...ordersOf(mode.kinds), ...mode.commands].map((kind) => [kind.type, kind]));
