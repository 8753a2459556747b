import type { KeyAction } from '../../control/keys';
import type { MatchObserver, MatchRunner } from '../../runner/MatchRunner';
import type { MatchContent } from '../../runner/plainData';
import type { Design } from '../../sim/design/Design';
import type { Point } from '../../sim/map/Area';
import type { Workspace } from '../../storage/Workspace';
import type { PlayerView } from '../../view/PlayerView';
import type { App } from '../App';
import type { MenuItem } from '../menus/Menu';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';

/** How one mode's match is shown and played. The clock, saves, replays and the network are its runner's. */
export interface MatchView extends MatchObserver {
  draw(frame: Frame): void;
  /** Returns the key's action if it is for the screen. */
  onKey(key: Key): KeyAction | undefined;
  readonly onHeld?: Screen['onHeld'];
  /** The player through whose fog a watcher looks. */
  readonly fogOf?: number;
  readonly bytesASecond?: number;
  /** The cell under its cursor. */
  focus?: Point;
  /** Takes over how another view was looking at the same match. */
  follow?(earlier: MatchView): void;
}

/** What a screen needs to open a match. It is handed down, since the match screen opens such screens in turn. */
export interface ScreenContext {
  readonly app: App;
  readonly workspace: Workspace;
  /** `live` is the screen of a match that `runner` rewinds. */
  screenFor(runner: MatchRunner, live?: MatchContext): MatchContext;
}

/** The match screen, as its view and its menus know it. */
export interface MatchContext extends ScreenContext, Screen {
  readonly runner: MatchRunner;
  readonly view: MatchView;
  /** On a copy of a design, or else on the list of all. What is saved there goes to the player of `view`. */
  openDesigner(design?: Design, view?: PlayerView): void;
  showHelp(page: HelpPage): void;
  surrender(player: number): void;
}

export type HelpPage = 'keys' | 'rules';

/** What a mode puts on the screen. */
export interface ModeScreens {
  /** Behind its entry in the main menu. */
  entrance(context: ScreenContext): Screen;
  /** Its entries under "Which game?". The player's own seat is `human`. */
  networkGames(context: ScreenContext, start: (content: MatchContent) => void): MenuItem[];
  view(screen: MatchContext): MatchView;
  help(screen: MatchContext, page: HelpPage): Screen;
  /** `fault` is why its replay could not be written. */
  result(played: MatchContext, fault?: string): Screen;
}
