import type { MapDefinition } from '../../content/maps/MapDefinition';
import { missionSetup } from '../../modes/skirmish/missions/mission';
import { attempted, InputError } from '../../sim/support/InputError';
import { briefly } from '../drawing/text';
import { BAD, FAINT } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { newMatchScreen } from '../match/saving';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';

export function missionScreen(context: ScreenContext, map: MapDefinition): Screen {
  return newMatchScreen(context, [context.workspace.mods.library.rules(), missionSetup(map)]);
}

/** Every map with objectives: the tutorial, and then the player's own. */
export function missionList(context: ScreenContext): Screen {
  const { app, workspace } = context;
  const pickOf = (id: string): Pick => {
    const map = attempted(() => workspace.mods.map(id));
    if (map instanceof InputError)
      return { label: id, ink: () => BAD, describe: (panel) => panel.paragraph(briefly(map.message), BAD) };
    return {
      label: map.name,
      tags: id,
      choose: () => app.open(async () => missionScreen(context, map)),
      describe(panel) {
        panel.heading(map.name);
        panel.paragraph(map.description);
        panel.gap();
        for (const { text } of map.objectives ?? []) panel.paragraph(text, FAINT, '▸ ');
      },
    };
  };
  const picks = workspace.mods.missionIds.map(pickOf);
  return new Picker(app, 'Tutorial and missions', () => picks);
}
