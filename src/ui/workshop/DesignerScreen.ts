import { basename, resolve } from 'node:path';
import { errorsAmong } from '../../content/checking/Problem';
import { UnitDocument } from '../../content/designs/UnitDocument';
import type { Mods } from '../../content/Mods';
import { MAX_DESIGN_BYTES } from '../../content/yaml/readDraft';
import { readText } from '../../content/yaml/readFile';
import { YamlDraft } from '../../content/yaml/YamlDraft';
import { inUsLayout } from '../../control/keyNames';
import { SandboxRunner } from '../../runner/SandboxRunner';
import type { Design } from '../../sim/design/Design';
import { attempted } from '../../sim/support/InputError';
import { schemaLine } from '../../storage/starters';
import { newCopyPath } from '../../storage/unsavedWork';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { drawKeyCaps } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { briefly } from '../drawing/text';
import { BAD, BRIGHT, FAINT, GOOD, INFO, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { confirm } from '../menus/Dialog';
import { EditedFile, EditorScreen, type Origin } from '../menus/EditedFile';
import { Menu } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { DesignTests } from './DesignTests';
import { drawResult } from './describe';
import { designerKeys } from './designerKeys';
import { adderRows, hullRows, partRows, problemsToShow } from './designerRows';
import { LineEditor, type PendingLine } from './LineEditor';
import { type MatchLink, unearnedIn } from './MatchLink';
import { pickBehaviour, pickModule } from './partLists';
import { rowActionOf } from './rowActions';
import { textEditorCommand } from './textEditorCommand';

const NOTE_ROWS = 3;

export const NEW_ID = 'new-design';

/** One design on the bench: its parts on the left, and what comes of them on the right. */
export class DesignerScreen extends EditorScreen {
  private readonly menu: Menu;
  protected file: EditedFile;
  private readonly lines: LineEditor;
  private readonly tests: DesignTests;
  /** The line being typed, while it is not fit to go into the design. */
  private pending: PendingLine | undefined = undefined;
  private isInTextEditor = false;
  /** As it was opened, to show what the changes have done. */
  private readonly original: Design | undefined;
  private note: { lines: readonly string[]; ink: Colour } | undefined = undefined;
  /** The document's fields are a new object after each change. */
  private rowsOf: unknown = undefined;
  private firstPartRow = 0;
  private mods: Mods;
  private readonly app: App;
  private readonly workspace: Workspace;

  constructor(
    private readonly context: ScreenContext,
    private readonly unitDocument: UnitDocument,
    origin: Origin | undefined,
    private readonly match: MatchLink,
  ) {
    super();
    const { app, workspace } = context;
    this.app = app;
    this.workspace = workspace;
    this.original = unitDocument.design;
    this.file = new EditedFile(app, workspace, 'units', this, origin);
    this.mods = workspace.mods;
    this.tests = new DesignTests(context, match, this.error ? undefined : this.original, (text) =>
      app.push(DesignerScreen.ofUnsaved(context, text, match)),
    );
    this.menu = new Menu([], () => this.file.leave());
    this.lines = new LineEditor(
      app,
      unitDocument,
      () => this.mods.library,
      (row, pending) => this.focus(row, pending),
    );
  }

  /** For a design that is in no file, so that it is not dropped without asking. */
  static ofUnsaved(context: ScreenContext, text: string, match: MatchLink): DesignerScreen {
    const unitDocument = new UnitDocument(NEW_ID, schemaLine('units') + text, context.workspace.mods.library);
    return new DesignerScreen(context, unitDocument, { copy: newCopyPath(context.app.home, 'units') }, match);
  }

  onKey(typed: Key): void {
    if (this.isInTextEditor) return;
    const { unitDocument, menu } = this;
    this.refreshRows();
    this.note = undefined;
    const key = inUsLayout(typed);
    const index = menu.index - this.firstPartRow;
    const action = rowActionOf(key);
    if (action && unitDocument.rows[index]) {
      const { row = index, note } = action(unitDocument, index);
      this.focus(row);
      if (note) this.say(INFO, note);
    } else if (key === 'a') this.addModule();
    else if (key === 'b') this.addBehaviour();
    else if (key === 'l') this.lines.addAt(index);
    else if (key === 'L') this.lines.addAfterBlock(index);
    else if (key === 'e') this.askForTextEditor();
    else if (key === 'u' && !unitDocument.undo()) this.say(FAINT, 'There is nothing to undo.');
    else if (key === 's') this.file.save();
    else if (key === 'S') this.file.saveAs();
    else if (key === 't')
      this.withDesign((design) =>
        this.app.push(this.context.screenFor(new SandboxRunner(this.workspace, design, briefly))),
      );
    else if (key === 'v') this.withDesign((design) => this.tests.pickOpponent(design));
    else if (key === 'g') this.withDesign((design) => this.tests.runBench(design));
    else if (key === 'f') this.withDesign((design) => this.tests.findAnswer(design));
    else menu.onKey(key);
  }

  get name(): string {
    return String(this.unitDocument.fields.name ?? this.unitDocument.id);
  }

  get text(): string {
    return this.unitDocument.text;
  }

  get error(): string | undefined {
    return errorsAmong(problemsToShow(this.unitDocument.problems, false))[0]?.message;
  }

  onSaved(path: string): void {
    this.announce(`Saved to ${path}`);
  }

  warn(message: string): void {
    this.say(WARNING, message);
  }

  draw(frame: Frame): void {
    this.refreshRows();
    const { menu, file } = this;
    const draw = new MenuDraw(frame);
    const title = `Designer · ${this.name}${file.isChanged || !file.path ? ' (not saved)' : ''}`;
    const box = draw.page(title, 130);
    const keyRows = frame.width < 100 ? 4 : frame.width < 140 ? 3 : 2;
    const body = { ...box, height: box.height + 2 - keyRows - NOTE_ROWS };
    const width = Math.floor(0.58 * box.width);
    draw.list({ ...body, width }, menu);
    const result = new Panel(frame, { ...body, x: box.x + width + 2, width: box.width - width - 2 });
    const { design, problems, rows } = this.unitDocument;
    const unearned = unearnedIn(this.match, design);
    if (unearned.length > 0) result.paragraph(`Not earned yet: ${unearned.join(', ')}`, WARNING);
    drawResult(result, design, this.original, problemsToShow(problems, this.pending !== undefined));

    const notes = new Panel(frame, { ...box, y: body.y + body.height, height: NOTE_ROWS });
    for (const line of this.note?.lines ?? [menu.current.hint ?? '']) notes.paragraph(line, this.note?.ink ?? FAINT);
    const keys = { x: 1, y: frame.height - keyRows, width: frame.width - 2, height: keyRows };
    drawKeyCaps(
      frame,
      keys,
      designerKeys(rows[menu.index - this.firstPartRow], this.match.field !== undefined),
      (key) => this.onKey(key),
    );
  }

  private refreshRows(): void {
    const { app, unitDocument, workspace, menu, pending } = this;
    this.catchUp();
    if (this.rowsOf === unitDocument.fields) return;
    this.rowsOf = unitDocument.fields;
    const hull = hullRows(app, unitDocument);
    const parts = partRows(app, unitDocument, workspace.mods.library, pending !== undefined, (index) =>
      this.lines.edit(index),
    );
    if (pending) parts.splice(pending.row, Number(pending.isInPlace), { label: pending.label, ink: () => BRIGHT });
    const items = [
      ...hull,
      ...parts,
      ...adderRows(
        () => this.addModule(),
        () => this.addBehaviour(),
        (initial) => this.lines.addAt(-1, initial),
      ),
    ];
    this.firstPartRow = hull.length;
    menu.items = items;
    menu.index = Math.min(menu.index, items.length - 1);
  }

  private addModule(): void {
    pickModule(this.app, this.mods.library, this.unitDocument.design, this.match, (id) => this.add(id));
  }

  private addBehaviour(): void {
    pickBehaviour(this.app, this.mods.library, this.unitDocument.design, this.match, (item) => this.add(item));
  }

  private add(item: string): void {
    this.unitDocument.add(item);
    this.focus(this.unitDocument.rows.length - 1);
  }

  private focus(row: number, pending?: PendingLine): void {
    this.pending = pending;
    this.rowsOf = undefined;
    this.refreshRows();
    this.menu.index = Math.min(this.firstPartRow + row, this.menu.items.length - 1);
  }

  /** The editor works on the file itself, so all that was done here must be in it first. */
  private askForTextEditor(): void {
    const { app, file } = this;
    const command = textEditorCommand();
    const open = () => command && void this.openTextEditor(command, this.file.path as string);
    if (!command)
      this.warn('There is no text editor to open. Set VISUAL or EDITOR before you start the game, as in EDITOR=nano.');
    else if (file.path === undefined) file.save(open);
    else if (!file.isChanged) open();
    else
      confirm(app, 'The editor needs this design saved', 'Save it and open the editor', () => {
        app.pop();
        file.save(open);
      });
  }

  private async openTextEditor([program, ...args]: string[], path: string): Promise<void> {
    const { app, unitDocument, workspace } = this;
    this.isInTextEditor = true;
    const fault = await app.run(program, [...args, resolve(path)]);
    this.isInTextEditor = false;
    const text = attempted(() => readText(path, MAX_DESIGN_BYTES));
    if (typeof text !== 'string') {
      // What is here may now be the only copy, so it counts as unsaved work.
      this.file = new EditedFile(app, workspace, 'units', this, { path, copy: newCopyPath(app.home, 'units') });
      this.file.keep();
      this.warn(`${basename(path)}: ${text.message}. The design is still here; press s to save it again.`);
    } else if (text !== unitDocument.text) {
      unitDocument.load(text);
      this.file.markSaved();
      workspace.refresh();
      this.announce(`Reloaded ${path}`);
      if (!unitDocument.design) this.warn('The file cannot be read now. Press e to mend it, or u to undo the change.');
    } else
      this.say(
        FAINT,
        'The file has not changed. An editor with a window of its own must wait, as in EDITOR="code --wait".',
      );
    if (fault) this.warn(`The editor "${program}" ${fault}. It is set by VISUAL, or else EDITOR.`);
    app.redraw();
  }

  private announce(news: string): void {
    this.catchUp();
    const { design } = this.unitDocument;
    const fielded = design && !this.error ? this.match.field?.(design) : undefined;
    this.say(GOOD, ...(fielded ? [fielded] : []), news);
  }

  private withDesign(use: (design: Design) => void): void {
    this.file.keep();
    const { design } = this.unitDocument;
    const { error } = this;
    if (design && !error) use(design);
    else this.say(BAD, `Mend this first: ${error}`);
  }

  /** Takes in what has been saved meanwhile, here or in an editor, unless that would lose changes made here. */
  private catchUp(): void {
    const { unitDocument, file } = this;
    const { mods } = this.workspace;
    if (mods === this.mods) return;
    this.mods = mods;
    const stored = mods.files.find(({ path }) => path === file.path)?.draft;
    const isFollowing =
      !file.isChanged &&
      stored instanceof YamlDraft &&
      stored.text !== unitDocument.text &&
      !this.workspace.isBroken(file.path);
    unitDocument.rebase(
      stored?.id ?? unitDocument.id,
      mods.library,
      stored,
      isFollowing ? stored.text : unitDocument.text,
    );
    if (isFollowing) file.markSaved();
  }

  private say(ink: Colour, ...lines: string[]): void {
    this.note = { lines, ink };
  }
}
