import { attempted, InputError } from '../../sim/support/InputError';
import { chartedIds } from '../../storage/Campaign';
import { Progress, recordIn } from '../../storage/Progress';
import { quietly } from '../../storage/quietly';
import { openedMission } from '../campaign/Debriefing';
import { briefly } from '../drawing/text';
import { BAD, FAINT } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';

/** The missions that are not the campaign's: the tutorial, and then the player's own. */
export function missionList(context: ScreenContext): Screen {
  const { app, workspace } = context;
  const progress = new Progress(app.home);
  const isDone = (id: string) => recordIn(quietly(() => progress.read().missions) ?? [], id) !== undefined;
  const pickOf = (id: string): Pick => {
    const map = attempted(() => workspace.mods.map(id));
    if (map instanceof InputError)
      return { label: id, ink: () => BAD, describe: (panel) => panel.paragraph(briefly(map.message), BAD) };
    return {
      label: map.name,
      tags: id,
      choose: () => app.open(async () => openedMission(context, map)),
      value: () => (isDone(id) ? '✓' : ''),
      describe(panel) {
        panel.heading(map.name);
        panel.paragraph(map.description);
        panel.gap();
        for (const { text } of map.objectives ?? []) panel.paragraph(app.keys.fillIn(text), FAINT, '▸ ');
      },
    };
  };
  const charted = chartedIds(workspace.mods);
  const ids = workspace.mods.missionIds.filter((id) => !charted.includes(id));
  const picks = ids.map(pickOf);
  return new Picker(app, 'Tutorial and missions', () => picks);
}
