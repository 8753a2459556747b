import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { dungeon } from '../../modes/dungeon/dungeon';
import { dungeonSaves, PermadeathRunner } from '../../runner/PermadeathRunner';
import { counted } from '../../sim/support/counted';
import { attempted, InputError } from '../../sim/support/InputError';
import { BAD, FAINT, TEXT } from '../drawing/theme';
import { cooperativeGames } from '../match/heroes';
import type { MatchContext, ModeScreens, ScreenContext } from '../match/MatchView';
import { BannerScreen, type Line } from '../menus/BannerScreen';
import { backItem, Dialog } from '../menus/Dialog';
import { Manual } from '../menus/Manual';
import type { Screen } from '../Screen';
import { DungeonView } from './DungeonView';
import { DUNGEON_MANUAL } from './manual';

export const screens: ModeScreens = {
  entrance,
  networkGames: cooperativeGames(dungeon, ['Dungeon, for two', 'Dungeon, for three', 'Dungeon, for four']),
  view: (screen) => new DungeonView(screen),
  help: ({ app }) => new Manual(app, 'Dungeon', DUNGEON_MANUAL),
  result,
};

interface SoloGame {
  readonly map?: string;
  readonly seed?: number;
  /** Of a hero's save. */
  readonly path?: string;
}

const runnerOf = ({ app, workspace }: ScreenContext, { map, seed, path }: SoloGame) =>
  new PermadeathRunner(app.home, () => workspace.newGame(dungeon, ['human'], seed, map), path);

/** The hero who is still alive, or if there is none, a new one. */
export function soloDungeon(context: ScreenContext, game: SoloGame = {}): Screen {
  const runner = runnerOf(context, game);
  const screen = context.screenFor(runner);
  if (runner.isResumed && (game.map !== undefined || game.seed !== undefined))
    screen.view.say('For a new map or seed, first give this hero up in the Esc menu.', 'refusal');
  else if (dungeonSaves(context.app.home).length > 1)
    screen.view.say('You have other heroes too: choose Dungeon on the menu.', 'news');
  return screen;
}

/** Straight in if there is one hero, and otherwise by way of a choice of hero or of map. */
function entrance(context: ScreenContext): Screen {
  const { app, workspace } = context;
  const paths = dungeonSaves(app.home);
  if (paths.length === 1) return soloDungeon(context);
  const enter = (label: string, game: SoloGame = {}) => ({
    label,
    hint: game.path,
    choose: () => app.attempt(() => app.replace(choice, soloDungeon(context, game))),
  });
  const ofMaps = () => workspace.modsOf(dungeon).mapIds.map((map) => enter(`From the map "${map}"`, { map }));
  const heroes = paths.map((path) => enter(describeHero(context, path), { path }));
  const items = heroes.length > 0 ? heroes : [enter('A generated dungeon'), ...ofMaps()];
  const choice: Screen = new Dialog(app, paths.length > 0 ? 'Which hero?' : 'A new hero', items);
  return choice;
}

function describeHero(context: ScreenContext, path: string): string {
  const runner = attempted(() => runnerOf(context, { path }));
  if (runner instanceof InputError) return 'A save that cannot be read';
  const { level, depth, turns } = (runner.view() as DungeonPlayerView).world;
  return `Level ${level} on floor ${depth}, at turn ${turns}`;
}

function result(played: MatchContext, fault?: string): Screen {
  const { app, runner } = played;
  const { world, outcome, catalogue } = runner.view() as DungeonPlayerView;
  const { level, depth, kills, turns, killer, killerLevel } = world;
  const hadOneLife = runner.can('saveEveryTurn');
  const death = killer === 0 ? 'Given up' : `Slain by a level ${killerLevel} ${catalogue.design(killer).name}`;
  const lines: Line[] = [
    [`${outcome ? death : 'The game was stopped'} on floor ${depth}.`, TEXT],
    [`Level ${level}, with ${counted(kills, 'kill')} in ${counted(turns, 'turn')}.`, TEXT],
    [fault ?? (hadOneLife ? 'The save is gone with the hero.' : ''), fault ? BAD : FAINT],
  ];
  const word = runner.players.length > 0 && outcome ? 'You died' : 'Over';
  // Back comes first, so that a key still held from the fight begins nothing.
  const screen: Screen = new BannerScreen(app, word, [BAD], () => lines, [
    backItem(app, 'Back'),
    ...(hadOneLife ? [{ label: 'A new hero', choose: () => app.open(async () => soloDungeon(played), screen) }] : []),
  ]);
  return screen;
}
