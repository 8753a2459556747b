import { readMatch } from '../../storage/matches/matchFile';
import { pathOn, QUICK_SAVE } from '../../storage/matches/shelves';
import type { App } from '../App';
import { Dialog, notice } from '../menus/Dialog';
import type { MatchScreen } from './MatchScreen';

const NOT_SAVED = 'The match could not be saved';

/** Saves the match, and then goes on; if it cannot be saved, the player decides. */
export function leave(app: App, { keeper }: MatchScreen, goOn: () => void): void {
  const fault = keeper?.putAway();
  const choices = [
    { label: 'Go back', hint: fault, choose: () => app.pop() },
    { label: 'Go on without saving', hint: fault, choose: goOn },
  ];
  if (fault) app.push(new Dialog(app, NOT_SAVED, choices));
  else goOn();
}

export function saveAs(app: App, { keeper, messages }: MatchScreen, name = QUICK_SAVE): void {
  const fault = keeper?.saveAs(name);
  if (fault) app.push(notice(app, NOT_SAVED, fault));
  else if (keeper) messages.say(`Saved as "${name}"`, 'news');
}

export function quickLoad(app: App, current: MatchScreen): void {
  const load = async () => {
    const recording = readMatch(pathOn('saves', QUICK_SAVE));
    const screen = (await import('./storedMatches')).resumedScreen(app, current.workspace, { recording });
    app.replace(current);
    return screen;
  };
  if (current.keeper) leave(app, current, () => app.open(load));
}
