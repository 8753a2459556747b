import type { MapDefinition } from '../../content/maps/MapDefinition';
import type { Controls } from '../../control/Controls';
import type { Inspector } from '../../control/Inspector';
import type { PlayerData } from '../../control/PlayerData';
import type { SkirmishPlayerView } from '../../modes/skirmish/SkirmishPlayerView';
import type { SideColours } from '../drawing/theme';
import type { MatchContext } from '../match/MatchView';
import type { Forces } from './Forces';
import type { ActionCamera } from './field/ActionCamera';
import type { Effects } from './field/Effects';
import type { Zoom } from './field/Zoom';
import type { Messages } from './Messages';
import type { Counters } from './panels/Counters';
import type { ListSearch } from './panels/ListSearch';
import type { LogPanel } from './panels/LogPanel';
import type { Overview } from './panels/Overview';

/** All that drawing a match reads. */
export interface Scene {
  readonly map: MapDefinition;
  readonly view: SkirmishPlayerView;
  readonly data: PlayerData;
  readonly controls: Controls;
  readonly effects: Effects;
  readonly messages: Messages;
  readonly logPanel: LogPanel;
  readonly search: ListSearch;
  readonly zoom: Zoom;
  readonly camera: ActionCamera;
  readonly forces: Forces;
  readonly overview: Overview;
  readonly counters: Counters;
  /** By player number. */
  readonly sides: readonly SideColours[];
  readonly screen: MatchContext;
  readonly inspector: Inspector;
}

/** In fewer columns than this, as in half of a split screen, the sidebar shows only when it is needed. */
export const NARROW = 70;

/** What drawing the field alone reads, with no panels or cursor. */
export type FieldScene = Pick<Scene, 'map' | 'view' | 'data' | 'effects' | 'sides' | 'inspector'>;
