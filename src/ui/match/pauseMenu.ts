import { ReplayRunner } from '../../runner/ReplayRunner';
import { backItem, confirm, Dialog } from '../menus/Dialog';
import type { MenuItem } from '../menus/Menu';
import type { Screen } from '../Screen';
import { SettingsScreen } from '../screens/SettingsScreen';
import { storedMatches } from '../screens/storedMatches';
import type { MatchContext } from './MatchView';
import { askSaveName, leave } from './saving';

/** Each entry is there if the runner can do it. */
export function pauseMenu(screen: MatchContext): Screen {
  const { app, runner } = screen;
  const title = runner.network ? 'The match goes on' : runner.can('saveEveryTurn') ? 'Every turn is saved' : 'Paused';
  const load = () => app.open(async () => storedMatches(screen, { current: screen }));
  const rewind = () => app.open(async () => screen.screenFor(ReplayRunner.of(runner, true), screen));
  const waysBack = [
    { label: 'Load', choose: () => leave(screen, load) },
    { label: 'Rewind', choose: rewind },
  ];
  return new Dialog(app, title, [
    backItem(app, 'Resume'),
    { label: 'Help', choose: () => screen.showHelp('rules') },
    { label: 'Settings', choose: () => app.push(new SettingsScreen(app)) },
    ...(runner.can('save') ? [{ label: 'Save', choose: () => askSaveName(screen) }] : []),
    ...(runner.can('load') ? waysBack : []),
    ...(runner.can('continueLater')
      ? [...surrenderItems(screen), ...leavingItems(screen)]
      : [{ label: 'Back to the designer', choose: () => app.replace(screen) }]),
  ]);
}

function surrenderItems(screen: MatchContext): MenuItem[] {
  const { app, runner } = screen;
  return runner.playersLeft.map((player) => {
    const ask = (question: string, label: string) => () =>
      confirm(app, question, label, () => screen.surrender(player));
    const label = runner.players.length > 1 ? `Surrender as player ${player}` : 'Surrender';
    return runner.can('saveEveryTurn')
      ? { label: 'Give up this hero', choose: ask('Your hero will die for good.', 'Give up') }
      : { label, choose: ask('Surrender? There is no way back.', 'Surrender') };
  });
}

function leavingItems(screen: MatchContext): MenuItem[] {
  const { app, runner } = screen;
  const { network } = runner;
  const asGuest = runner.playersLeft.length > 0 ? 'Your seat is held: join again to take it.' : 'Join again to watch.';
  const hint = network?.isHost
    ? 'The match stops, and everyone keeps a save that can be hosted again.'
    : network && asGuest;
  const item = (label: string, then: () => void) => {
    const go = () => leave(screen, then);
    return {
      label,
      hint,
      choose: network?.isHost ? () => confirm(app, 'You are the host. Stop the match?', label, go) : go,
    };
  };
  return [
    item(network ? 'Leave' : 'Leave, to continue later', () => app.replace(screen)),
    item('Quit Cogfront', () => app.quit()),
  ];
}
