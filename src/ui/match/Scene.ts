import type { Controls } from '../../control/Controls';
import type { Inspector } from '../../control/Inspector';
import type { PlayerData } from '../../control/PlayerData';
import type { History } from '../../modes/skirmish/History';
import type { Game } from '../../sim/Game';
import type { MapDefinition } from '../../sim/map/MapDefinition';
import type { Key } from '../terminal/events';
import type { SideColours } from '../theme';
import type { Effects } from './Effects';
import type { Messages } from './Messages';

/** All that drawing a match reads. */
export interface Scene {
  readonly map: MapDefinition;
  readonly game: Game;
  readonly data: PlayerData;
  readonly controls: Controls;
  readonly effects: Effects;
  readonly messages: Messages;
  readonly history: History;
  /** By player number. */
  readonly sides: readonly SideColours[];
  readonly speed: number;
  readonly isPaused: boolean;
  readonly isReplay: boolean;
  readonly inspector: Inspector;
  /** For a click on a key's label. */
  onKey(key: Key): void;
}
