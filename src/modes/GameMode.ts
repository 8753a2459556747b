import type { Game } from '../sim/Game';
import type { Mode } from '../sim/Mode';
import type { PlayerView, Viewpoint } from '../view/PlayerView';

/** A mode as a Match runs it. */
export interface GameMode<Of extends Game = Game> extends Mode<Of> {
  /** What its players can know. */
  readonly View: new (
    game: never,
    viewpoint: Viewpoint,
  ) => PlayerView;
}
