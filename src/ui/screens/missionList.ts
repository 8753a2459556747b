import type { MapDefinition } from '../../content/maps/MapDefinition';
import { Match } from '../../modes/Match';
import { fillSeats } from '../../modes/seats';
import { asInputError } from '../../sim/support/InputError';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { briefly } from '../drawing/text';
import { BAD, FAINT } from '../drawing/theme';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';
import { MatchScreen } from './MatchScreen';

export function missionScreen(app: App, workspace: Workspace, map: MapDefinition): Screen {
  const match = new Match(workspace.mods.library.rules(), { map, seats: fillSeats(map, ['human'], 'idle'), seed: 1 });
  return new MatchScreen(app, workspace, match);
}

/** Every map with objectives: the tutorial, and then the player's own. */
export function missionList(app: App, workspace: Workspace): Screen {
  const pickOf = (id: string): Pick => {
    try {
      const map = workspace.mods.map(id);
      return {
        label: map.name,
        choose: () => app.open(async () => missionScreen(app, workspace, map)),
        describe(panel) {
          panel.heading(map.name);
          panel.paragraph(map.description);
          panel.gap();
          for (const { text } of map.objectives ?? []) panel.paragraph(text, FAINT, '▸ ');
        },
      };
    } catch (error) {
      return {
        label: id,
        ink: () => BAD,
        describe: (panel) => panel.paragraph(briefly(asInputError(error).message), BAD),
      };
    }
  };
  const picks = workspace.mods.missionIds.map(pickOf);
  return new Picker(app, 'Tutorial and missions', () => picks);
}
