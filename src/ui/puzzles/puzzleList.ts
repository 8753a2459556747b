import { type Puzzle, scoreTable } from '../../content/puzzles/Puzzle';
import { SCORES, type Scores } from '../../content/puzzles/puzzleSchema';
import { printable } from '../../content/text';
import { attempted, InputError } from '../../sim/support/InputError';
import { Progress, type ProgressData, recordIn } from '../../storage/Progress';
import { PuzzleBook } from '../../storage/puzzles/PuzzleBook';
import { PuzzleFolder } from '../../storage/puzzles/PuzzleFolder';
import { briefly } from '../drawing/text';
import { BAD, FAINT, INFO, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import type { Pick } from '../menus/Picker';
import { Picker } from '../menus/Picker';
import type { Screen } from '../Screen';
import { PuzzleScreen } from './PuzzleScreen';

/** One mark for each score: at the best known, at par, or only solved. */
const marksOf = (own: Scores, { par, best }: Partial<Record<'par' | 'best', Scores>>) =>
  SCORES.map((name) => (own[name] <= Number(best?.[name]) ? '★' : own[name] <= Number(par?.[name]) ? '●' : '·')).join(
    '',
  );

/** Every puzzle is open from the start, so that none is a wall. */
export function puzzleList({ app, workspace }: ScreenContext): Screen {
  const book = new PuzzleBook(workspace.mods);
  const entries = book.entries();
  const puzzles: (Puzzle | InputError)[] = [];
  const puzzleAt = (index: number) => {
    puzzles[index] ??= attempted(() => book.open(entries[index]));
    return puzzles[index];
  };
  // It is read again after each puzzle, and not for each frame.
  let known: ProgressData | InputError | undefined;
  const progress = () => {
    known ??= attempted(() => new Progress(app.home).read());
    return known;
  };
  const close = () => {
    known = undefined;
  };
  const bestAt = (index: number) => {
    const data = progress();
    return data instanceof InputError ? undefined : recordIn(data.puzzles, entries[index].key)?.best;
  };
  const open = (index: number, inPlaceOf?: Screen) =>
    app.open(async () => {
      const puzzle = book.open(entries[index]);
      const next = entries[index + 1] && ((screen: Screen) => void open(index + 1, screen));
      const screen = new PuzzleScreen(app, puzzle, new PuzzleFolder(app.home, entries[index].key, puzzle), next);
      picker.highlight(picks[index]);
      return Object.assign(screen, { close });
    }, inPlaceOf);

  const picks = entries.map(
    ({ draft: { id, fields } }, index): Pick => ({
      label: `${String(index + 1).padStart(2, '0')} ${printable(String(fields.name ?? id))}`,
      tags: id,
      value() {
        const own = bestAt(index);
        return own ? marksOf(own, fields) : '';
      },
      choose: () => void open(index),
      describe(panel) {
        const [puzzle, data] = [puzzleAt(index), progress()];
        if (data instanceof InputError) panel.paragraph(data.message, WARNING);
        if (puzzle instanceof InputError) return void panel.paragraph(briefly(puzzle.message), BAD);
        panel.heading(puzzle.name);
        panel.paragraph(puzzle.task);
        panel.gap();
        for (const row of scoreTable(puzzle, undefined, bestAt(index))) panel.line(row, INFO);
        panel.gap();
        panel.paragraph('A mark for each score: · solved, ● at par, ★ the best known.', FAINT);
      },
    }),
  );
  const title = () => `Puzzles · ${entries.filter((_, index) => bestAt(index)).length} of ${entries.length} solved`;
  const picker = new Picker(app, title, () => picks, undefined, { width: 30, enterLabel: 'open' });
  picker.highlight(picks.find((_, index) => !bestAt(index)));
  return picker;
}
