import type { MapDefinition } from '../../content/maps/MapDefinition';
import { fillSeats } from '../../modes/seats';
import { startMatch } from '../../runner/LocalRunner';
import { asInputError } from '../../sim/support/InputError';
import { briefly } from '../drawing/text';
import { BAD, FAINT } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';

export const missionScreen = ({ app, workspace, screenFor }: ScreenContext, map: MapDefinition): Screen =>
  screenFor(
    startMatch(app.home, workspace.mods.library.rules(), { map, seats: fillSeats(map, ['human'], 'idle'), seed: 1 }),
  );

/** Every map with objectives: the tutorial, and then the player's own. */
export function missionList(context: ScreenContext): Screen {
  const { app, workspace } = context;
  const pickOf = (id: string): Pick => {
    try {
      const map = workspace.mods.map(id);
      return {
        label: map.name,
        choose: () => app.open(async () => missionScreen(context, map)),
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
