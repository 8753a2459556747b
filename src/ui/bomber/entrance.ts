import { randomInt } from 'node:crypto';
import { bomber, bomberSetup } from '../../modes/bomber/bomber';
import { Match } from '../../modes/Match';
import type { Seat } from '../../modes/seats';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { BannerScreen } from '../menus/BannerScreen';
import type { Screen } from '../Screen';
import { MatchScreen } from '../screens/MatchScreen';
import { FLAMES } from './looks';
import { bomberManual } from './manual';
import { scoreLines } from './scoreLines';

export function newBomberGame(
  app: App,
  workspace: Workspace,
  heroes: readonly Seat[],
  seed = randomInt(2 ** 31),
): Screen {
  const rules = workspace.modsOf(bomber).library.rules();
  return new MatchScreen(app, workspace, new Match(rules, bomberSetup(rules.catalogue, heroes, seed)));
}

export function bomberTitle(app: App, workspace: Workspace): Screen {
  const play = (heroes: readonly Seat[]) => () => app.open(async () => newBomberGame(app, workspace, heroes), title);
  const title: Screen = new BannerScreen(
    'Bomber',
    FLAMES,
    scoreLines(app),
    [
      { label: 'Play', choose: play(['human']) },
      {
        label: 'Two players',
        hint: 'At this keyboard. For a network game, see "Play with people".',
        choose: play(['human', 'human']),
      },
      { label: 'How to play', choose: () => app.push(bomberManual(app)) },
    ],
    () => app.pop(),
  );
  return title;
}
