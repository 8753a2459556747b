import { resumeMatch, startMatch } from '../../runner/LocalRunner';
import { ReplayRunner } from '../../runner/ReplayRunner';
import { readMatch, stampAt } from '../../storage/matches/matchFile';
import { pathIn, QUICK_SAVE } from '../../storage/matches/matchFolders';
import { allowReplacing, quickSavePath } from '../../storage/matches/namedSaves';
import { whyNotASaveName } from '../../storage/playerFiles';
import type { NewGame } from '../../storage/Workspace';
import { confirm, notice } from '../menus/Dialog';
import type { MenuItem } from '../menus/Menu';
import { Question } from '../menus/Question';
import type { Screen } from '../Screen';
import type { MatchContext, ScreenContext } from './MatchView';

const NOT_SAVED = 'The match could not be saved';

export const newMatchScreen = ({ app, screenFor }: ScreenContext, game: NewGame): Screen =>
  screenFor(startMatch(app.home, game));

/** Saves the match, and then goes on. If it cannot be saved, the player decides. */
export function leave({ app, runner }: MatchContext, goOn: () => void): void {
  const fault = runner.putAway();
  if (fault) confirm(app, NOT_SAVED, 'Go on without saving', goOn, fault);
  else goOn();
}

/** Returns `next`, which is about to replace a match that has been left. */
export function inPlaceOf(left: MatchContext | undefined, next: MatchContext): MatchContext {
  left?.runner.giveWayTo(next.runner);
  return next;
}

export function saveAs({ app, runner, view }: MatchContext, name = QUICK_SAVE): void {
  const fault = runner.saveAs(name);
  if (fault) app.push(notice(app, NOT_SAVED, fault));
  else view.say(`Saved as "${name}"`, 'news');
}

export function askSaveName(screen: MatchContext): void {
  const { app } = screen;
  const answer = (name: string) => {
    const stamp = stampAt(pathIn(app.home, 'saves', name));
    const save = () => {
      allowReplacing(stamp);
      app.closeAbove(screen);
      saveAs(screen, name);
    };
    if (stamp === undefined) save();
    else confirm(app, `"${name}" exists.`, 'Write over it', save);
  };
  app.push(new Question(app, { title: 'Save as', check: whyNotASaveName, answer }));
}

export function quickLoad(current: MatchContext): void {
  const { app, screenFor } = current;
  const load = async () => inPlaceOf(current, screenFor(resumeMatch(app.home, readMatch(quickSavePath(app.home)))));
  leave(current, () => app.open(load, current));
}

/** For a result screen. */
export function watchItems({ app, runner, screenFor }: MatchContext): MenuItem[] {
  const watch = async () => screenFor(ReplayRunner.of(runner));
  return runner.can('save') ? [{ label: 'Watch', choose: () => app.open(watch) }] : [];
}
