import { BomberView } from './bomber/BomberView';
import { bomberManual } from './bomber/manual';
import { bomberResult } from './bomber/result';
import { DungeonView } from './dungeon/DungeonView';
import { dungeonManual } from './dungeon/manual';
import { dungeonResult } from './dungeon/result';
import type { Screen } from './Screen';
import { HelpScreen } from './screens/HelpScreen';
import type { MatchScreen } from './screens/MatchScreen';
import { ResultScreen } from './screens/ResultScreen';
import { SkirmishView } from './skirmish/SkirmishView';
import { SplitView } from './skirmish/SplitView';
import type { Stage, View } from './View';

/** What each mode puts on the screen. */
export interface ModeScreens {
  view(stage: Stage): View;
  help(stage: Stage, page: 'keys' | 'rules'): Screen;
  /** `fault` is why its replay could not be written. */
  result(played: MatchScreen, fault?: string): Screen;
}

const BY_MODE: Readonly<Record<string, ModeScreens>> = {
  skirmish: {
    view: (stage) => (stage.players.length > 1 ? new SplitView(stage) : new SkirmishView(stage, stage.players[0])),
    help: ({ app, players }, page) => new HelpScreen(app, page, players.length > 1),
    result: (played, fault) => new ResultScreen(played, fault),
  },
  bomber: { view: (stage) => new BomberView(stage), help: ({ app }) => bomberManual(app), result: bomberResult },
  dungeon: { view: (stage) => new DungeonView(stage), help: ({ app }) => dungeonManual(app), result: dungeonResult },
};

/** The sandbox is a skirmish to look at. */
export const screensOf = ({ match }: Pick<Stage, 'match'>): ModeScreens =>
  BY_MODE[match.rules.mode.name] ?? BY_MODE.skirmish;
