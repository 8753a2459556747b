import { randomInt } from 'node:crypto';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { dungeon, dungeonSetup } from '../../modes/dungeon/dungeon';
import { Match } from '../../modes/Match';
import { attempted } from '../../sim/support/InputError';
import { DungeonSave, dungeonSaves } from '../../storage/matches/DungeonSave';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { Dialog } from '../menus/Dialog';
import type { Screen } from '../Screen';
import { SoloScreen } from './SoloScreen';

interface NewGame {
  readonly map?: string;
  readonly seed?: number;
}

/** The hero who is still alive, or if there is none, a new one. */
export function soloDungeon(
  app: App,
  workspace: Workspace,
  { map, seed }: NewGame = {},
  save = new DungeonSave(),
): Screen {
  const saved = save.load();
  const newMatch = () => {
    const mods = workspace.modsOf(dungeon);
    const setup = dungeonSetup(['human'], seed ?? randomInt(2 ** 31), map === undefined ? undefined : mods.map(map));
    return new Match(mods.library.rules(), setup);
  };
  const screen = new SoloScreen(app, workspace, saved ?? newMatch(), save);
  if (saved && (map !== undefined || seed !== undefined))
    screen.view.say('For a new map or seed, first give this hero up in the Esc menu.', 'refusal');
  else if (dungeonSaves().length > 1) screen.view.say('You have other heroes too: choose Dungeon on the menu.', 'news');
  return screen;
}

/** Straight in if there is one hero, and otherwise by way of a choice of hero or of map. */
export function dungeonEntrance(app: App, workspace: Workspace): Screen {
  const paths = dungeonSaves();
  if (paths.length === 1) return soloDungeon(app, workspace);
  const enter = (label: string, map?: string, path?: string) => ({
    label,
    hint: path,
    choose: () => app.attempt(() => app.replace(choice, soloDungeon(app, workspace, { map }, new DungeonSave(path)))),
  });
  const choice: Screen =
    paths.length > 0
      ? new Dialog(
          app,
          'Which hero?',
          paths.map((path) => enter(describeHero(path), undefined, path)),
        )
      : new Dialog(app, 'A new hero', [
          enter('A generated dungeon'),
          ...workspace.modsOf(dungeon).mapIds.map((id) => enter(`From the map "${id}"`, id)),
        ]);
  return choice;
}

function describeHero(path: string): string {
  const match = attempted(() => new DungeonSave(path).load());
  if (!(match instanceof Match)) return 'A save that cannot be read';
  const { level, depth, turns } = (match.viewFor() as DungeonPlayerView).world;
  return `Level ${level} on floor ${depth}, at turn ${turns}`;
}
