import type { MapDefinition } from '../content/maps/MapDefinition';
import type { Catalogue } from '../sim/design/Catalogue';
import type { Game } from '../sim/Game';
import type { PlayerView, Viewpoint } from '../view/PlayerView';
import type { MatchSetup } from './Match';
import type { Seat } from './seats';

export interface SeatingRules {
  /** Players choose sides and fight each other. Otherwise they are all on one. */
  readonly hasTeams: boolean;
  /** An AI or a bot can take a seat. */
  readonly hasAi: boolean;
  /** Who takes the seat of a person who is not there. */
  readonly standIn: Seat;
  /** False for a player that the rules move themselves, such as the monsters. */
  isPlayable(player: number): boolean;
}

/** What a mode says of itself to all that lies outside the engine. */
export interface GameMode<Of extends Game = Game> {
  readonly seating: SeatingRules;
  /** Otherwise it makes its own. */
  readonly needsMap: boolean;
  /** Throws if it cannot be played by these seats or on this map. */
  setupFor(catalogue: Catalogue, seats: readonly Seat[], seed: number, map?: MapDefinition): MatchSetup;
  /** What a player can know. */
  viewOf(game: Of, viewpoint: Viewpoint): PlayerView;
}

declare module '../sim/Mode' {
  interface Mode<Of extends Game = Game> extends GameMode<Of> {}
}
