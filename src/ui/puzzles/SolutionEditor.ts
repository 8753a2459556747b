import { errorsAmong, type Problem } from '../../content/checking/Problem';
import type { Draft } from '../../content/Draft';
import { UnitDocument } from '../../content/designs/UnitDocument';
import type { Library } from '../../content/Library';
import { libraryWith, whyNotAllowed } from '../../content/puzzles/checkSolution';
import type { Puzzle, Role } from '../../content/puzzles/Puzzle';
import { YamlDraft } from '../../content/yaml/YamlDraft';
import { clamp } from '../../sim/measures';
import type { PuzzleFolder } from '../../storage/puzzles/PuzzleFolder';
import type { App } from '../App';
import type { Key } from '../terminal/events';
import { problemsToShow } from '../workshop/designerRows';
import { LineEditor, type PendingLine } from '../workshop/LineEditor';
import { rowActionOf } from '../workshop/rowActions';
import { modulesDialog } from './modulesDialog';

/** The designs that the player is writing for a puzzle. Each change is saved by `sync`, so there is nothing to lose. */
export class SolutionEditor {
  roleIndex = 0;
  /** Among the rows of the document. One past the last is the place for a new line. */
  cursor = 0;
  /** The line being typed, while it is not fit to go into the design. */
  pending: PendingLine | undefined = undefined;
  private readonly documents: readonly UnitDocument[];
  private readonly savedTexts: string[];
  private library: Library;

  constructor(
    private readonly app: App,
    readonly puzzle: Puzzle,
    private readonly folder: PuzzleFolder,
    private readonly say: (text: string) => void,
  ) {
    this.library = puzzle.newLibrary();
    this.savedTexts = puzzle.roles.map((role) => folder.read(role));
    this.documents = puzzle.roles.map(({ id }, index) => new UnitDocument(id, this.savedTexts[index], this.library));
    this.show(0);
  }

  get role(): Role {
    return this.puzzle.roles[this.roleIndex];
  }

  get document(): UnitDocument {
    return this.documents[this.roleIndex];
  }

  get texts(): string[] {
    return this.documents.map(({ text }) => text);
  }

  get drafts(): Draft[] {
    return this.documents.map(({ id, text }) => new YamlDraft(id, `${id}.yaml`, text));
  }

  get isUnsaved(): boolean {
    return this.texts.some((text, index) => text !== this.savedTexts[index]);
  }

  /** The modules above it are shown in the heading, which leaves more room for logic. */
  get firstRow(): number {
    const { rows } = this.document;
    const index = rows.findIndex(({ isLogic }) => isLogic);
    return index < 0 ? rows.length : index;
  }

  /** What keeps this design from being run, or else what is doubtful in the row under the cursor. */
  get problem(): Pick<Problem, 'message' | 'isWarning'> | undefined {
    const { document, role } = this;
    const [own] = problemsToShow(document.problemsOf(this.cursor), false);
    const [error] = errorsAmong(problemsToShow(document.problems, false));
    if (error) return own && !own.isWarning ? own : error;
    const message = document.design && whyNotAllowed(role, document.design);
    return message ? { message } : own;
  }

  /** Turns to a design, and checks it against the others as they now are, whose team cells it may read. */
  show(roleIndex: number): void {
    this.roleIndex = roleIndex;
    const others = this.drafts.map((draft, index) => (index === roleIndex ? undefined : draft));
    this.library = libraryWith(this.puzzle, others);
    this.document.rebase(this.role.id, this.library, undefined);
    this.focus(this.document.rows.length);
  }

  /** Saves what has changed here, and takes in what has changed in a text editor. */
  sync(): void {
    const { folder, savedTexts } = this;
    for (const [index, role] of this.puzzle.roles.entries()) {
      const document = this.documents[index];
      if (document.text !== savedTexts[index]) {
        const aside = folder.save(role, document.text);
        if (aside) this.say(`The file had changed too. That version is now ${aside}`);
      } else if (folder.hasChanged(role)) document.load(folder.read(role));
      savedTexts[index] = document.text;
    }
    this.focus(this.cursor);
  }

  /** Each design can be undone. */
  load(texts: readonly string[]): void {
    for (const [index, document] of this.documents.entries()) document.load(texts[index]);
    this.show(this.roleIndex);
  }

  focus(row: number, pending?: PendingLine): void {
    this.cursor = clamp(row, this.firstRow, this.document.rows.length);
    this.pending = pending;
  }

  /** Returns false for a key that is not for editing. */
  onKey(key: Key): boolean {
    const { app, document, cursor, library } = this;
    const row = document.rows[cursor];
    const action = rowActionOf(key);
    const lines = new LineEditor(app, document, () => library, this.focus.bind(this));
    if (key === 'UP' || key === 'DOWN') this.focus(cursor + (key === 'UP' ? -1 : 1));
    else if (action) {
      if (!row || (cursor === this.firstRow && (key === '<' || key === 'SHIFT_UP'))) return true;
      const { row: moved = cursor, note } = action(document, cursor);
      this.focus(moved);
      if (note) this.say(note);
    } else if (key === 'ENTER' && row?.isLogic) lines.edit(cursor);
    else if (key === 'm' || (key === 'ENTER' && row)) app.push(modulesDialog(app, this, library));
    else if (key === 'l' || key === 'ENTER') lines.addAt(cursor);
    else if (key === 'L') lines.addAfterBlock(cursor);
    else if (key === 'd') this.show((this.roleIndex + 1) % this.documents.length);
    else if (key === 'u') {
      if (!document.undo()) this.say('There is nothing to undo.');
      this.focus(cursor);
    } else return false;
    return true;
  }
}
