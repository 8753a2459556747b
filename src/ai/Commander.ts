import type { MapDefinition } from '../content/maps/MapDefinition';
import type { CommandSink } from '../control/GameController';
import type { Mode } from '../sim/Mode';
import type { PlayerView } from '../view/PlayerView';
import type { Plans } from './Plans';

/** Whatever plays a seat in place of a person: an AI or a player's bot. */
export interface Commander {
  /** Called before every tick. */
  update(): void;
  /** What is saved with the match. */
  readonly plans?: Plans;
  /** The match does not go on until this is settled. */
  readonly waiting?: Promise<void>;
  stop?(): void;
}

/** A match, as whatever plays a seat knows it. */
export interface CommandedMatch extends CommandSink {
  readonly rules: { readonly mode: Mode };
  readonly setup: { readonly map: MapDefinition; readonly seed: number };
  readonly seats: ReadonlyMap<number, unknown>;
  viewFor(player: number): PlayerView;
  seat(player: number, commander: Commander): void;
  forfeit(player: number, reason: string, tick: number): void;
}
