import { checkSolution, type Solution } from '../../content/puzzles/checkSolution';
import type { Puzzle } from '../../content/puzzles/Puzzle';
import type { ScoreName } from '../../content/puzzles/puzzleSchema';
import { inUsLayout } from '../../control/keyNames';
import { DIGITS } from '../../control/PlayerData';
import { judgeInSlices, type PuzzleResult } from '../../runner/puzzles/judge';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../sim/measures';
import { attempted, faultOf, InputError } from '../../sim/support/InputError';
import type { PuzzleFolder } from '../../storage/puzzles/PuzzleFolder';
import type { App } from '../App';
import { confirm } from '../menus/Dialog';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { runTextEditor, textEditorCommand } from '../workshop/textEditorCommand';
import { CaseViewer } from './CaseViewer';
import { drawPuzzle } from './drawPuzzle';
import { designsPage, hintsDialog, keysPage, scoresDialog, taskPage, wordsPage } from './puzzlePages';
import { SolutionEditor } from './SolutionEditor';

/** How often it looks whether a text editor has changed the files. */
const WATCH_MS = 500;
const STEPS: Partial<Record<Key, number>> = {
  '.': 1,
  ',': -1,
  ']': TICKS_PER_SECOND,
  '[': -TICKS_PER_SECOND,
  END: Infinity,
  HOME: -Infinity,
};

/** One puzzle: its logic, its cases, and one of them to watch and step through. */
export class PuzzleScreen implements Screen {
  private readonly editor: SolutionEditor;
  private viewer: CaseViewer;
  /** The last that could be run, and the texts that were last checked. */
  private solution: Solution;
  private checkedTexts = '';
  /** What keeps those from being run. */
  private fault: string | undefined = undefined;
  private verdict: PuzzleResult | undefined = undefined;
  /** A run of every case that is under way. */
  private judging: ReturnType<typeof judgeInSlices> | undefined = undefined;
  private caseRunning = 0;
  private note = '';
  private saveFault: string | undefined = undefined;
  /** The logic scrolls to what has fired, and not to the cursor. */
  private isFollowing = false;
  private isInTextEditor = false;

  constructor(
    private readonly app: App,
    private readonly puzzle: Puzzle,
    private readonly folder: PuzzleFolder,
    /** Opens the puzzle after this one, if there is one. */
    private readonly next?: (inPlaceOf: Screen) => void,
  ) {
    this.editor = new SolutionEditor(app, puzzle, folder, (text) => {
      this.note = text;
    });
    this.solution = checkSolution(puzzle, []).value as Solution;
    this.viewer = this.viewerOf(0);
    this.catchUp();
  }

  get intervalMs(): number {
    if (this.editor.isUnsaved && !this.saveFault) return 1;
    if (this.judging) return 0;
    return this.viewer.isPlaying ? MS_PER_TICK / this.viewer.speed : WATCH_MS;
  }

  advance(): void {
    if (!(this.judging || this.viewer.isPlaying) || this.editor.isUnsaved) this.catchUp();
    if (this.judging) this.runSlice(this.judging);
    else if (this.viewer.isPlaying) this.viewer.advance();
  }

  onKey(typed: Key): void {
    if (this.isInTextEditor) return;
    const key = inUsLayout(typed);
    this.note = '';
    this.catchUp();
    const { app, puzzle, folder, editor, viewer } = this;
    const step = STEPS[key];
    const caseIndex = /^\d$/.test(key) ? DIGITS.indexOf(Number(key)) : -1;
    this.isFollowing = !editor.onKey(key);
    if (!this.isFollowing) {
      if (key === 'd') viewer.choose(undefined);
    } else if (step) viewer.stepBy(step);
    else if (puzzle.cases[caseIndex]) this.viewer = this.viewerOf(caseIndex);
    else if (key === 'r') this.runAll();
    else if (key === ' ') viewer.togglePlay();
    else if (key === 'TAB' || key === 'SHIFT_TAB') viewer.chooseNext(key === 'TAB' ? 1 : -1);
    else if (key === '+' || key === '=' || key === '-') viewer.changeSpeed(key === '-' ? -1 : 1);
    else if (key === 'f') viewer.toggleFog();
    else if (key === 't') app.push(taskPage(app, puzzle));
    else if (key === 'h') app.attempt(() => app.push(hintsDialog(app, puzzle, folder)));
    else if (key === 'c') app.push(designsPage(app, puzzle, this.solution));
    else if (key === 'w') app.push(wordsPage(app, this.solution));
    else if (key === 's') app.attempt(() => this.showScores());
    else if (key === 'e') void this.openTextEditor();
    else if (key === '?') app.push(keysPage(app));
    else if (key === 'ESCAPE') this.leave();
  }

  onExit(): string | undefined {
    return this.editor.isUnsaved ? faultOf(() => this.editor.sync()) : undefined;
  }

  draw(frame: Frame): void {
    const { editor, viewer, verdict, isFollowing } = this;
    drawPuzzle(frame, {
      editor,
      viewer,
      verdict,
      caseRunning: this.judging && this.caseRunning,
      isFollowing,
      note: this.saveFault ?? this.note,
      press: (key) => this.onKey(key),
    });
  }

  private viewerOf(index: number): CaseViewer {
    const { puzzle, solution, editor, viewer, verdict } = this;
    return new CaseViewer(puzzle, solution.rules, index, () => editor.role.id, viewer, verdict?.cases[index]);
  }

  /** A change to a design makes the last run stale, and takes the case back to its start. */
  private catchUp(): void {
    const { editor } = this;
    this.saveFault = faultOf(() => editor.sync());
    const texts = JSON.stringify(editor.texts);
    if (texts === this.checkedTexts) return;
    const { value, problems } = checkSolution(this.puzzle, editor.drafts);
    [this.checkedTexts, this.fault] = [texts, problems[0]?.message];
    this.verdict = this.judging = undefined;
    this.solution = value ?? this.solution;
    this.viewer = this.viewerOf(this.viewer.index);
  }

  private runAll(): void {
    const { editor, puzzle } = this;
    if (this.fault) {
      const isBroken = () => editor.problem !== undefined && !editor.problem.isWarning;
      for (let turn = 0; turn < puzzle.roles.length && !isBroken(); turn++) editor.onKey('d');
      this.note = `Mend this first: ${isBroken() ? editor.problem?.message : this.fault}`;
      return;
    }
    this.judging ??= judgeInSlices(puzzle, this.solution);
    this.runSlice(this.judging);
  }

  private runSlice(judging: NonNullable<PuzzleScreen['judging']>): void {
    const slice = judging.next();
    if (slice.done) this.showVerdict(slice.value);
    else this.caseRunning = slice.value;
  }

  private showVerdict(verdict: PuzzleResult): void {
    const { app, editor } = this;
    const { index } = this.viewer;
    [this.verdict, this.judging] = [verdict, undefined];
    // The case that is being worked on stays on show until it passes.
    const failed = verdict.cases[index].failure ? index : verdict.cases.findIndex(({ failure }) => failure);
    this.viewer = this.viewerOf(failed < 0 ? index : failed);
    this.viewer.togglePlay();
    if (!verdict.passed) return;
    const bettered = attempted(() => this.folder.notePass(verdict, editor.texts));
    if (bettered instanceof InputError) this.note = `Passed, but the scores were not kept: ${bettered.message}`;
    else app.attempt(() => this.showScores(bettered));
  }

  private showScores(bettered?: readonly ScoreName[]): void {
    const { app, puzzle, folder, editor, verdict, next } = this;
    const load = (name: ScoreName) => editor.load(puzzle.roles.map((role) => folder.read(role, name)));
    const now = verdict?.passed ? verdict : undefined;
    app.push(scoresDialog(app, puzzle, { now, own: folder.record.best, bettered, load, next: next?.bind(null, this) }));
  }

  private leave(): void {
    const { app, saveFault } = this;
    if (saveFault && this.editor.isUnsaved)
      confirm(app, 'Your logic is not saved', 'Leave, and lose it', () => app.replace(this), saveFault);
    else app.pop();
  }

  private async openTextEditor(): Promise<void> {
    const { app, folder, editor } = this;
    const command = textEditorCommand();
    const path = folder.pathOf(editor.role);
    this.note = faultOf(() => folder.save(editor.role, editor.document.text)) ?? '';
    if (!command) this.note ||= `Set VISUAL or EDITOR before you start the game, or edit ${path} in another window.`;
    if (!command || this.note) return;
    this.isInTextEditor = true;
    const fault = await runTextEditor(app, command, path);
    this.isInTextEditor = false;
    this.catchUp();
    if (fault) this.note = fault;
    app.redraw();
  }
}
