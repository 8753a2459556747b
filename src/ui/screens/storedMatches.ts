import { seatsOf } from '../../content/maps/MapDefinition';
import { modeNamed } from '../../modes/modes';
import { resumeMatch } from '../../runner/LocalRunner';
import { lastOf, type Recording } from '../../runner/plainData';
import { ReplayRunner } from '../../runner/ReplayRunner';
import { clockTime } from '../../sim/measures';
import { attempted, InputError } from '../../sim/support/InputError';
import { readMatch } from '../../storage/matches/matchFile';
import {
  deleteMatch,
  MATCH_FOLDERS,
  matchesIn,
  type StoredMatch,
  shortMatchName,
} from '../../storage/matches/matchFolders';
import { BAD, FAINT } from '../drawing/theme';
import type { MatchContext, ScreenContext } from '../match/MatchView';
import { inPlaceOf } from '../match/saving';
import { backItem, confirm, Dialog, notice } from '../menus/Dialog';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';
import { seatName } from '../seatName';

const FOLDER_NAMES = { saves: 'save', autosaves: 'autosave', replays: 'replay', abandoned: 'abandoned' };

interface Options {
  /** What is chosen takes its place. */
  readonly current?: MatchContext;
  hostAgain?(context: ScreenContext, recording: Recording, from: Screen): void;
}

/** The match that was left most lately. */
export function continued({ app, screenFor }: ScreenContext): Screen {
  const [newest] = matchesIn(app.home, 'autosaves');
  if (!newest) return notice(app, 'Nothing to continue', 'A match that you leave unfinished is kept here.');
  return screenFor(resumeMatch(app.home, readMatch(newest.path), newest.name));
}

/** Every save, autosave and replay, newest first. */
export function storedMatches(context: ScreenContext, { current, hostAgain }: Options): Screen {
  const { app, screenFor } = context;
  const open = (make: () => Screen) => app.open(async () => make(), current ?? picker);

  const pickOf = ({ folder, name, path, savedAt }: StoredMatch): Pick => {
    let lines: string[] | InputError | undefined;
    const watch = { label: 'Watch the replay', choose: () => open(() => screenFor(new ReplayRunner(readMatch(path)))) };
    const resumed = () => resumeMatch(app.home, readMatch(path), folder === 'autosaves' ? name : undefined);
    const resume = () => open(() => inPlaceOf(current, screenFor(resumed())));
    const waysToPlay = () =>
      readMatch(path).setup.seats.includes('remote') && hostAgain
        ? [
            { label: 'Host it again', choose: () => app.attempt(() => hostAgain(context, readMatch(path), picker)) },
            { label: 'Play on without the network', choose: resume },
          ]
        : [{ label: 'Play on', choose: resume }];
    const remove = () =>
      app.attempt(() => {
        app.closeAbove(picker);
        deleteMatch(path);
        stored = stored.filter((other) => other.path !== path);
      });
    const offer = async () => {
      const ways = attempted(() => [...(folder === 'replays' ? [] : waysToPlay()), watch]);
      const deletion = {
        label: 'Delete',
        choose: () => confirm(app, `Delete "${name}" for good?`, 'Delete it', remove),
      };
      return ways instanceof InputError
        ? new Dialog(app, name, [backItem(app), deletion], ways.message)
        : new Dialog(app, name, [...ways, deletion]);
    };
    return {
      label: folder === 'saves' ? name : shortMatchName(name),
      tags: FOLDER_NAMES[folder],
      value: () => FOLDER_NAMES[folder],
      choose: () => app.open(offer),
      describe(panel) {
        lines ??= attempted(() => summaryOf(path));
        panel.heading(name);
        if (lines instanceof InputError) return panel.paragraph(lines.message, BAD);
        for (const line of lines) panel.paragraph(line);
        panel.gap();
        panel.paragraph(savedAt.toLocaleString('sv'), FAINT);
        panel.paragraph(path, FAINT);
      },
    };
  };

  let stored = MATCH_FOLDERS.flatMap((folder) => matchesIn(app.home, folder)).sort(
    (a, b) => b.savedAt.getTime() - a.savedAt.getTime(),
  );
  if (stored.length === 0)
    return notice(app, 'No saves or replays yet', 'Skirmishes, missions and games of Bomber are kept here.');
  const picks = () => stored.map(pickOf);
  const picker = new Picker(app, 'Saves and replays', picks, () => stored);
  return picker;
}

function summaryOf(path: string): string[] {
  const recording = readMatch(path);
  const { map, seats, names, packs } = recording.setup;
  const { isPlayable } = modeNamed(recording.mode).seating;
  const players = seatsOf(map).flatMap((player, index) =>
    seats[index] === 'closed' || !isPlayable(player)
      ? []
      : names?.[index] || packs?.[index]?.name || seatName(seats[index]),
  );
  return [
    `${map.name}, ${recording.isFinished ? 'over after' : 'at'} ${clockTime(lastOf(recording).ticks)}`,
    players.join(', '),
  ];
}
