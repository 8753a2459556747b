import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { dungeon } from '../../modes/dungeon/dungeon';
import type { EnchantmentFigures } from '../../modes/dungeon/enchantment';
import { moduleOf } from '../../modes/dungeon/Item';
import { sortsOf } from '../../modes/dungeon/treasure';
import { startMatch } from '../../runner/LocalRunner';
import { dungeonSaves, PermadeathRunner } from '../../runner/PermadeathRunner';
import { counted } from '../../sim/support/counted';
import { attempted, InputError } from '../../sim/support/InputError';
import { BAD, FAINT, GOLD, TEXT } from '../drawing/theme';
import { cooperativeGames } from '../match/cooperativeGames';
import type { MatchContext, ModeScreens, ScreenContext } from '../match/MatchView';
import { BannerScreen, type Line } from '../menus/BannerScreen';
import { backItem, Dialog } from '../menus/Dialog';
import { Manual } from '../menus/Manual';
import type { Screen } from '../Screen';
import { DungeonView } from './DungeonView';
import { DUNGEON_MANUAL } from './manual';

export const screens: ModeScreens = {
  entrance,
  networkGames: cooperativeGames(dungeon, ['Dungeon, for two', 'Dungeon, for three', 'Dungeon, for four'], {
    hasMaps: true,
  }),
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
    screen.view.say('You have other heroes too: choose More and Dungeon on the menu.', 'news');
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
  const together = {
    label: 'Two heroes at one keyboard',
    hint: 'They take turns. The game is kept in "Saves and replays".',
    choose: () =>
      app.attempt(() =>
        app.replace(choice, context.screenFor(startMatch(app.home, workspace.newGame(dungeon, ['human', 'human'])))),
      ),
  };
  const items = heroes.length > 0 ? heroes : [enter('A generated dungeon'), ...ofMaps(), together];
  const choice: Screen = new Dialog(app, paths.length > 0 ? 'Which hero?' : 'A new hero', items);
  return choice;
}

function describeHero(context: ScreenContext, path: string): string {
  const runner = attempted(() => runnerOf(context, { path }));
  if (runner instanceof InputError) return 'A save that cannot be read';
  const { level, depth, turns } = (runner.view() as DungeonPlayerView).world;
  return `Level ${level} on floor ${depth}, at turn ${turns}`;
}

function describeEnd(view: DungeonPlayerView): string {
  const { hasLeft, killer, killerLevel, killerItem, wasBurnt } = view.world;
  const item = moduleOf(view, { module: killerItem })?.name;
  const monster = killer !== 0 && attempted(() => view.catalogue.design(killer));
  const verb = wasBurnt ? 'Burnt to death' : 'Slain';
  if (!view.outcome) return 'The game was stopped';
  if (hasLeft) return 'Walked out alive from';
  if (monster && !(monster instanceof InputError)) return `${verb} by a level ${killerLevel} ${monster.name}`;
  return item
    ? `${verb} by ${view.players.length > 2 ? "a hero's" : 'your own'} ${item}`
    : wasBurnt
      ? verb
      : 'Given up';
}

function result(played: MatchContext, fault?: string): Screen {
  const { app, runner } = played;
  const view = runner.view() as DungeonPlayerView;
  const { world, outcome } = view;
  const { level, depth, kills, turns, hasWon, hasLeft } = world;
  const hadOneLife = runner.can('saveEveryTurn');
  const uniques = sortsOf<EnchantmentFigures>(view, 'enchantment').filter(({ figures }) => figures.unique);
  const found = uniques.filter(({ number }) => world[`found${number}`]).length;
  const lines: Line[] = [
    [`${describeEnd(view)}${hasLeft ? '' : ' on'} floor ${depth}.`, TEXT],
    [`Level ${level}, with ${counted(kills, 'kill')} in ${counted(turns, 'turn')}.`, TEXT],
    [found > 0 ? `${found} of the ${counted(uniques.length, 'unique item')} turned up.` : '', GOLD],
    [fault ?? (hadOneLife ? 'The save is gone with the hero.' : ''), fault ? BAD : FAINT],
  ];
  const word = runner.players.length > 0 && outcome ? (hasWon ? 'Victory' : 'You died') : 'Over';
  // Back comes first, so that a key still held from the fight begins nothing.
  const screen: Screen = new BannerScreen(app, word, [hasWon ? GOLD : BAD], () => lines, [
    backItem(app, 'Back'),
    ...(hadOneLife ? [{ label: 'A new hero', choose: () => app.open(async () => soloDungeon(played), screen) }] : []),
  ]);
  return screen;
}
