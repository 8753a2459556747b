import { readMatch } from '../../storage/matches/matchFile';
import { quickSavePath } from '../../storage/matches/namedSaves';
import type { Recording } from '../../storage/matches/Recording';
import { QUICK_SAVE } from '../../storage/matches/shelves';
import type { App } from '../App';
import { Dialog, notice } from '../menus/Dialog';
import type { MenuItem } from '../menus/Menu';
import type { MatchScreen } from './MatchScreen';

const NOT_SAVED = 'The match could not be saved';

/** Saves the match, and then goes on. */
export const leave = ({ app, keeper }: MatchScreen, goOn: () => void): void =>
  goOnIfSaved(app, keeper?.putAway(), goOn);

/** If there was a fault, the player decides. */
export function goOnIfSaved(app: App, fault: string | undefined, goOn: () => void): void {
  const choices = [
    { label: 'Go back', choose: () => app.pop() },
    { label: 'Go on without saving', choose: goOn },
  ];
  if (fault) app.push(new Dialog(app, NOT_SAVED, choices, fault));
  else goOn();
}

/** Returns `next`, which is about to replace a match that has been left. */
export function inPlaceOf(left: MatchScreen | undefined, next: MatchScreen): MatchScreen {
  if (next.keeper) left?.keeper?.giveWayTo(next.keeper);
  return next;
}

export function saveAs({ app, keeper, view }: MatchScreen, name = QUICK_SAVE): void {
  const fault = keeper?.saveAs(name);
  if (fault) app.push(notice(app, NOT_SAVED, fault));
  else if (keeper) view.say(`Saved as "${name}"`, 'news');
}

export function quickLoad(current: MatchScreen): void {
  const { app } = current;
  const load = async () =>
    inPlaceOf(
      current,
      (await import('./storedMatches')).resumedScreen(app, current.workspace, readMatch(quickSavePath())),
    );
  if (current.keeper) leave(current, () => app.open(load, current));
}

/** For a result screen. */
export function watchItems({ app, workspace, keeper }: MatchScreen): MenuItem[] {
  const watch = (recording: Recording) =>
    app.open(async () => (await import('./storedMatches')).replayScreen(app, workspace, recording));
  return keeper ? [{ label: 'Watch', choose: () => watch(keeper.recording) }] : [];
}
