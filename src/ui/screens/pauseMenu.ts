import type { App } from '../App';
import { Dialog } from '../menus/Dialog';
import type { Screen } from '../Screen';
import { HelpScreen } from './HelpScreen';
import type { MatchScreen } from './MatchScreen';
import { SettingsScreen } from './SettingsScreen';

export function pauseMenu(app: App, match: MatchScreen): Screen {
  const sure = (label: string, choose: () => void) => ({
    label,
    choose: () =>
      app.push(
        new Dialog(app, `${label}? This match will end.`, [
          { label: 'Keep playing', choose: () => app.pop() },
          { label, choose },
        ]),
      ),
  });
  const endings = [
    ...(match.data.player === undefined ? [] : [sure('Surrender', () => match.surrender())]),
    sure('Leave the match', () => app.replace(match)),
    sure('Quit Cogfront', () => app.quit()),
  ];
  return new Dialog(app, 'Paused', [
    { label: 'Resume', choose: () => app.pop() },
    { label: 'Help', choose: () => app.push(new HelpScreen(app, 'rules')) },
    { label: 'Settings', choose: () => app.push(new SettingsScreen(app)) },
    ...(match.data.isSandbox ? [{ label: 'Back to the designer', choose: () => app.replace(match) }] : endings),
  ]);
}
