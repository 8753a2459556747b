import { randomInt } from 'node:crypto';
import { dungeon, dungeonSetup } from '../../modes/dungeon/dungeon';
import { Match } from '../../modes/Match';
import { DungeonSave } from '../../storage/matches/DungeonSave';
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
export function soloDungeon(app: App, workspace: Workspace, { map, seed }: NewGame = {}): Screen {
  const save = new DungeonSave();
  const saved = save.load();
  const newMatch = () => {
    const mods = workspace.modsOf(dungeon);
    const setup = dungeonSetup(['human'], seed ?? randomInt(2 ** 31), map === undefined ? undefined : mods.map(map));
    return new Match(mods.library.rules(), setup);
  };
  const screen = new SoloScreen(app, workspace, saved ?? newMatch(), save);
  if (saved && (map !== undefined || seed !== undefined))
    screen.view.say('For a new map or seed, first give this hero up in the Esc menu.', 'refusal');
  return screen;
}

/** Straight in if there is a hero, and otherwise by way of a choice of map. */
export function dungeonEntrance(app: App, workspace: Workspace): Screen {
  if (new DungeonSave().exists) return soloDungeon(app, workspace);
  const enter = (label: string, map?: string) => ({
    label,
    choose: () => app.attempt(() => app.replace(choice, soloDungeon(app, workspace, { map }))),
  });
  const choice: Screen = new Dialog(app, 'A new hero', [
    enter('A generated dungeon'),
    ...workspace.modsOf(dungeon).mapIds.map((id) => enter(`From the map "${id}"`, id)),
  ]);
  return choice;
}
