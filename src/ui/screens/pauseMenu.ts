import { existsSync } from 'node:fs';
import { Playback } from '../../storage/matches/Playback';
import { pathOn } from '../../storage/matches/shelves';
import { whyNotAnId } from '../../storage/playerFiles';
import type { App } from '../App';
import type { Keeper } from '../match/Keeper';
import { Dialog } from '../menus/Dialog';
import type { MenuItem } from '../menus/Menu';
import { Question } from '../menus/Question';
import type { Screen } from '../Screen';
import { HelpScreen } from './HelpScreen';
import type { MatchScreen } from './MatchScreen';
import { SettingsScreen } from './SettingsScreen';
import { leave, saveAs } from './saving';

export function pauseMenu(app: App, match: MatchScreen): Screen {
  const { keeper } = match;
  return new Dialog(app, 'Paused', [
    { label: 'Resume', choose: () => app.pop() },
    { label: 'Help', choose: () => app.push(new HelpScreen(app, 'rules')) },
    { label: 'Settings', choose: () => app.push(new SettingsScreen(app)) },
    ...(keeper ? keptItems(app, match, keeper) : [{ label: 'Back to the designer', choose: () => app.replace(match) }]),
  ]);
}

function keptItems(app: App, match: MatchScreen, keeper: Keeper): MenuItem[] {
  const { workspace, data } = match;
  const sure = (question: string, label: string, choose: () => void) =>
    app.push(
      new Dialog(app, question, [
        { label: 'Go back', choose: () => app.pop() },
        { label, choose },
      ]),
    );
  const save = (name: string) => {
    app.closeAbove(match);
    saveAs(app, match, name);
  };
  const askName = () =>
    app.push(
      new Question(app, {
        title: 'Save as',
        check: whyNotAnId,
        answer: (name) =>
          existsSync(pathOn('saves', name)) ? sure(`"${name}" exists.`, 'Write over it', () => save(name)) : save(name),
      }),
    );
  const load = () => app.open(async () => (await import('./storedMatches')).storedMatches(app, workspace, match));
  const rewind = async () => {
    const playback = new Playback(keeper.recording);
    playback.seek(playback.length);
    const screen = new (await import('./ReplayScreen')).ReplayScreen(app, workspace, playback, match);
    screen.data.fogOf = data.player;
    screen.data.outlook = data.outlook;
    screen.isPaused = true;
    return screen;
  };
  const surrender = () => sure('Surrender? This match will end.', 'Surrender', () => match.surrender());
  return [
    { label: 'Save', choose: askName },
    { label: 'Load', choose: () => leave(app, match, load) },
    { label: 'Rewind', choose: () => app.open(rewind) },
    ...(data.player === undefined ? [] : [{ label: 'Surrender', choose: surrender }]),
    { label: 'Leave, to continue later', choose: () => leave(app, match, () => app.replace(match)) },
    { label: 'Quit Cogfront', choose: () => leave(app, match, () => app.quit()) },
  ];
}
