import { errorsAmong, type Problem } from '../../content/checking/Problem';
import { UnitDocument } from '../../content/designs/UnitDocument';
import type { Library } from '../../content/Library';
import type { Mods } from '../../content/Mods';
import { YamlDraft } from '../../content/yaml/YamlDraft';
import { inUsLayout } from '../../control/keyNames';
import { SandboxRunner } from '../../runner/SandboxRunner';
import type { Design } from '../../sim/design/Design';
import { idOfName } from '../../storage/playerFiles';
import { schemaLine } from '../../storage/starters';
import { newCopyPath } from '../../storage/unsavedWork';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { drawKeyCaps } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { briefly } from '../drawing/text';
import { BAD, BRIGHT, FAINT, GOOD, INFO, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { EditedFile, EditorScreen, type Origin } from '../menus/EditedFile';
import { Menu } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { searchMenu } from '../menus/Picker';
import { SEARCH_KEY } from '../menus/searched';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { showCode } from './codeScreens';
import { DesignTests } from './DesignTests';
import { drawResult } from './describe';
import { designerKeys } from './designerKeys';
import { adderRows, hullRows, partRows, problemsToShow } from './designerRows';
import { LineEditor, type PendingLine } from './LineEditor';
import { type MatchLink, unearnedIn } from './MatchLink';
import { pickBehaviour, pickModule } from './partLists';
import { rowActionOf } from './rowActions';
import { editInTextEditor } from './textEditor';

const NOTE_ROWS = 3;

/** Where a design lies that is in a pack's file, which takes each change as it is made. */
export interface PackSlot {
  readonly library: Library;
  keep(text: string): void;
}

export const NEW_ID = 'new-design';

/** One design on the bench: its parts on the left, and what comes of them on the right. */
export class DesignerScreen extends EditorScreen {
  private readonly menu: Menu;
  protected readonly file: EditedFile;
  private readonly lines: LineEditor;
  private readonly tests: DesignTests;
  /** The line being typed, while it is not fit to go into the design. */
  private pending: PendingLine | undefined = undefined;
  isInTextEditor = false;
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
    private readonly inPack?: PackSlot,
  ) {
    super();
    const { app, workspace } = context;
    this.app = app;
    this.workspace = workspace;
    this.original = unitDocument.design;
    this.file = new EditedFile(app, workspace, 'units', this, origin);
    this.mods = workspace.mods;
    this.tests = new DesignTests(
      context,
      match,
      this.error ? undefined : this.original,
      (text) => app.push(DesignerScreen.ofUnsaved(context, text, match)),
      inPack?.library,
    );
    this.menu = new Menu([], () => this.file.leave());
    this.lines = new LineEditor(
      app,
      unitDocument,
      () => this.library,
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
    else if (key === 'p') this.withDesign(() => this.share());
    else if (this.inPack && ['s', 'S', 'e'].includes(key))
      this.say(INFO, 'This design is a part of its pack. Esc goes back to that, with the changes.');
    else if (key === 'e') editInTextEditor(this.app, this.file, this, (text) => this.takeEdited(text));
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
    else if (key === SEARCH_KEY) searchMenu(this.app, `Designer · ${this.name}`, menu, key);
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
    const title = this.inPack
      ? `Designer · ${this.unitDocument.id}, of a pack`
      : `Designer · ${this.name}${file.isChanged || !file.path ? ' (not saved)' : ''}`;
    const box = draw.page(title, 130);
    const keyRows = frame.width < 100 ? 4 : frame.width < 140 ? 3 : 2;
    const body = { ...box, height: box.height + 2 - keyRows - NOTE_ROWS };
    const width = Math.floor(0.58 * box.width);
    draw.list({ ...body, width }, menu);
    const result = new Panel(frame, { ...body, x: box.x + width + 2, width: box.width - width - 2 });
    const { design, problems, rows } = this.unitDocument;
    // In a pack, only the pack's own opening counts.
    const isShown = ({ message }: Problem) => !(this.inPack && message.startsWith('this inherits "opening'));
    const unearned = unearnedIn(this.match, design);
    if (unearned.length > 0) result.paragraph(`Not earned yet: ${unearned.join(', ')}`, WARNING);
    drawResult(result, design, this.original, problemsToShow(problems, this.pending !== undefined).filter(isShown));

    const notes = new Panel(frame, { ...box, y: body.y + body.height, height: NOTE_ROWS });
    for (const line of this.note?.lines ?? [menu.current.hint ?? '']) notes.paragraph(line, this.note?.ink ?? FAINT);
    const keys = { x: 1, y: frame.height - keyRows, width: frame.width - 2, height: keyRows };
    drawKeyCaps(
      frame,
      keys,
      designerKeys(rows[menu.index - this.firstPartRow], this.match.field !== undefined, !this.inPack),
      (key) => this.onKey(key),
    );
  }

  private get library(): Library {
    return this.inPack?.library ?? this.mods.library;
  }

  private share(): void {
    const id = this.file.path ? this.unitDocument.id : idOfName(this.name) || NEW_ID;
    if (this.inPack) this.say(INFO, 'This design is a part of its pack, so share that.');
    else showCode(this.context, { sort: 'units', id, text: this.text });
  }

  private refreshRows(): void {
    const { app, unitDocument, menu, pending } = this;
    this.catchUp();
    if (this.rowsOf === unitDocument.fields) return;
    this.rowsOf = unitDocument.fields;
    const hull = hullRows(app, unitDocument);
    const parts = partRows(app, unitDocument, this.library, pending !== undefined, (index) => this.lines.edit(index));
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
    pickModule(this.app, this.library, this.unitDocument.design, this.match, (id) => this.add(id));
  }

  private addBehaviour(): void {
    pickBehaviour(this.app, this.library, this.unitDocument.design, this.match, (item) => this.add(item));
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

  private takeEdited(text: string): void {
    const { unitDocument, workspace, file } = this;
    if (text !== unitDocument.text) {
      unitDocument.load(text);
      file.markSaved();
      workspace.refresh();
      this.announce(`Reloaded ${file.path}`);
      if (!unitDocument.design) this.warn('The file cannot be read now. Press e to mend it, or u to undo the change.');
    } else
      this.say(
        FAINT,
        'The file has not changed. An editor with a window of its own must wait, as in EDITOR="code --wait".',
      );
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
    if (this.inPack && file.isChanged) {
      this.inPack.keep(this.text);
      file.markSaved();
    }
    if (mods === this.mods || this.inPack) return;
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
