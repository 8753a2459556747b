import { stampAt } from '../../storage/matches/matchFile';
import { allowReplacing } from '../../storage/matches/namedSaves';
import { Playback } from '../../storage/matches/Playback';
import { pathOn } from '../../storage/matches/shelves';
import { whyNotASaveName } from '../../storage/playerFiles';
import type { Keeper } from '../match/Keeper';
import { confirm, Dialog } from '../menus/Dialog';
import type { MenuItem } from '../menus/Menu';
import { Question } from '../menus/Question';
import { screensOf } from '../modeScreens';
import type { Screen } from '../Screen';
import type { MatchScreen } from './MatchScreen';
import { SettingsScreen } from './SettingsScreen';
import { leave, saveAs } from './saving';

export function pauseMenu(screen: MatchScreen): Screen {
  const { app, keeper } = screen;
  if (!keeper)
    return new Dialog(app, 'Paused', [
      ...usualItems(screen),
      { label: 'Back to the designer', choose: () => app.replace(screen) },
    ]);
  const load = () =>
    app.open(async () => (await import('./storedMatches')).storedMatches(app, screen.workspace, screen));
  return new Dialog(app, 'Paused', [
    ...usualItems(screen),
    saveItem(screen),
    { label: 'Load', choose: () => leave(screen, load) },
    { label: 'Rewind', choose: () => app.open(() => rewound(screen, keeper)) },
    ...surrenderItems(screen),
    { label: 'Leave, to continue later', choose: () => leave(screen, () => app.replace(screen)) },
    { label: 'Quit Cogfront', choose: () => leave(screen, () => app.quit()) },
  ]);
}

export function usualItems(screen: MatchScreen): MenuItem[] {
  const { app } = screen;
  return [
    { label: 'Resume', choose: () => app.pop() },
    { label: 'Help', choose: () => app.push(screensOf(screen).help(screen, 'rules')) },
    { label: 'Settings', choose: () => app.push(new SettingsScreen(app)) },
  ];
}

export function saveItem(screen: MatchScreen): MenuItem {
  const { app } = screen;
  const save = (name: string) => {
    app.closeAbove(screen);
    saveAs(screen, name);
  };
  const answer = (name: string) => {
    const stamp = stampAt(pathOn('saves', name));
    if (stamp === undefined) return save(name);
    confirm(app, `"${name}" exists.`, 'Write over it', () => {
      allowReplacing(stamp);
      save(name);
    });
  };
  return {
    label: 'Save',
    choose: () => app.push(new Question(app, { title: 'Save as', check: whyNotASaveName, answer })),
  };
}

export function surrenderItems(screen: MatchScreen): MenuItem[] {
  const { app, players, game } = screen;
  return players
    .filter((player) => !game.player(player).out)
    .map((player) => ({
      label: players.length > 1 ? `Surrender as player ${player}` : 'Surrender',
      choose: () => confirm(app, 'Surrender? There is no way back.', 'Surrender', () => screen.surrender(player)),
    }));
}

async function rewound(live: MatchScreen, keeper: Keeper): Promise<Screen> {
  const playback = new Playback(keeper.recording);
  playback.seek(playback.length);
  const screen = new (await import('./ReplayScreen')).ReplayScreen(live.app, live.workspace, playback, live);
  screen.view.savedViews = live.view.savedViews ?? [];
  screen.view.follow?.(live.view);
  screen.isPaused = true;
  return screen;
}
