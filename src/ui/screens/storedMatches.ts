import { hasHeroes } from '../../modes/modes';
import { clockTime } from '../../sim/measures';
import { attempted, InputError } from '../../sim/support/InputError';
import { readMatch } from '../../storage/matches/matchFile';
import { Playback } from '../../storage/matches/Playback';
import { lastOf, matchAt, offline, type Recording } from '../../storage/matches/Recording';
import { deleteMatch, matchesOn, SHELVES, type StoredMatch, shortMatchName } from '../../storage/matches/shelves';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { BAD, FAINT } from '../drawing/theme';
import { confirm, Dialog, notice } from '../menus/Dialog';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';
import { seatName } from '../seatName';
import { MatchScreen } from './MatchScreen';
import { ReplayScreen } from './ReplayScreen';
import { inPlaceOf } from './saving';

const SHELF_NAMES = { saves: 'save', autosaves: 'autosave', replays: 'replay', abandoned: 'abandoned' };

/** `name` is that of its autosave. A network match goes on in another, since it may yet be hosted again. */
export const resumedScreen = (app: App, workspace: Workspace, recording: Recording, name?: string): MatchScreen =>
  new MatchScreen(app, workspace, matchAt(offline(recording), lastOf(recording)), {
    recording,
    name: recording.setup.seats.includes('remote') ? undefined : name,
  });

export const replayScreen = (app: App, workspace: Workspace, recording: Recording): ReplayScreen =>
  new ReplayScreen(app, workspace, new Playback(recording));

/** The match that was left most lately. */
export function continued(app: App, workspace: Workspace): Screen {
  const [newest] = matchesOn('autosaves');
  if (!newest) return notice(app, 'Nothing to continue', 'A match that you leave unfinished is kept here.');
  return resumedScreen(app, workspace, readMatch(newest.path), newest.name);
}

/** Every save, autosave and replay, newest first. What is chosen takes the place of `current`, if given. */
export function storedMatches(app: App, workspace: Workspace, current?: MatchScreen): Screen {
  const open = (make: () => Screen) => app.open(async () => make(), current ?? picker);

  const pickOf = ({ shelf, name, path, savedAt }: StoredMatch): Pick => {
    let lines: string[] | InputError | undefined;
    const watch = {
      label: 'Watch the replay',
      choose: () => open(() => replayScreen(app, workspace, readMatch(path))),
    };
    const resume = () =>
      inPlaceOf(current, resumedScreen(app, workspace, readMatch(path), shelf === 'autosaves' ? name : undefined));
    const waysToPlay = () => {
      const { seats } = readMatch(path).setup;
      if (current || !seats.includes('remote')) return [{ label: 'Play on', choose: () => open(resume) }];
      const host = async () =>
        (await import('../online/multiplayer')).hostAgain(app, workspace, readMatch(path), picker);
      return [
        { label: 'Host it again', choose: host },
        { label: 'Play on without the network', choose: () => open(resume) },
      ];
    };
    const remove = () =>
      app.attempt(() => {
        app.closeAbove(picker);
        deleteMatch(path);
        stored = stored.filter((other) => other.path !== path);
      });
    const offer = async () => {
      const ways = attempted(() => [...(shelf === 'replays' ? [] : waysToPlay()), watch]);
      const deletion = {
        label: 'Delete',
        choose: () => confirm(app, `Delete "${name}" for good?`, 'Delete it', remove),
      };
      return ways instanceof InputError
        ? new Dialog(app, name, [{ label: 'Go back', choose: () => app.pop() }, deletion], ways.message)
        : new Dialog(app, name, [...ways, deletion]);
    };
    return {
      label: shelf === 'saves' ? name : shortMatchName(name),
      tags: SHELF_NAMES[shelf],
      value: () => SHELF_NAMES[shelf],
      choose: () => app.open(offer),
      describe(panel) {
        lines ??= attempted(() => summaryOf(path));
        panel.heading(name);
        if (lines instanceof InputError) return panel.paragraph(lines.message, BAD);
        for (const line of lines) panel.paragraph(line);
        panel.gap();
        panel.paragraph(savedAt.toLocaleString(), FAINT);
        panel.paragraph(path, FAINT);
      },
    };
  };

  let stored = SHELVES.flatMap(matchesOn).sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
  if (stored.length === 0) return notice(app, 'No saves or replays yet', 'Every match that you play is kept here.');
  const picker = new Picker(
    app,
    'Saves and replays',
    () => stored.map(pickOf),
    () => stored,
  );
  return picker;
}

function summaryOf(path: string): string[] {
  const recording = readMatch(path);
  const { map, seats, names } = recording.setup;
  const playing = hasHeroes(recording.mode) ? seats.slice(0, -1) : seats;
  const players = playing.flatMap((seat, index) => (seat === 'closed' ? [] : names?.[index] || seatName(seat)));
  return [
    `${map.name}, ${recording.isFinished ? 'over after' : 'at'} ${clockTime(lastOf(recording).ticks)}`,
    players.join(', '),
  ];
}
