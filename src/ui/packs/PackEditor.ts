import { errorsAmong } from '../../content/checking/Problem';
import { UnitDocument } from '../../content/designs/UnitDocument';
import type { PackDocument } from '../../content/packs/PackDocument';
import { idOfFile } from '../../content/yaml/readDraft';
import { inUsLayout } from '../../control/keyNames';
import { distinctNames } from '../../modes/skirmish/duel';
import { idOfName, whyNotAnId } from '../../storage/playerFiles';
import { drawKeyCaps, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { ACCENT, BAD, FAINT, GOLD, GOOD, TEXT, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { EditedFile, EditorScreen, type Origin } from '../menus/EditedFile';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { type Pick, Picker, searchMenu } from '../menus/Picker';
import { Question } from '../menus/Question';
import { SEARCH_KEY } from '../menus/searched';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { DesignerScreen } from '../workshop/DesignerScreen';
import { describeDesign, tagsOf } from '../workshop/describe';
import { editInTextEditor } from '../workshop/textEditor';
import { packActions } from './packActions';

const CAPS = { h: 'your hill', H: "a lobby's hill", t: 'watch it play', c: 'command it', p: 'share' };

/** A pack's opening and its designs, each of which opens in the designer. */
export class PackEditor extends EditorScreen {
  isInTextEditor = false;
  protected readonly file: EditedFile;
  private readonly menu: Menu;
  private note: { text: string; ink: Colour } | undefined = undefined;
  /** The id of each row's design. */
  private ids: (string | undefined)[] = [];

  constructor(
    private readonly context: ScreenContext,
    private readonly document: PackDocument,
    origin?: Origin,
  ) {
    super();
    this.file = new EditedFile(context.app, context.workspace, 'packs', this, origin);
    this.menu = new Menu([], () => this.file.leave());
  }

  get name(): string {
    return String(this.document.fields.name ?? 'Pack');
  }

  get text(): string {
    return this.document.text;
  }

  get error(): string | undefined {
    return errorsAmong(this.document.problems)[0]?.message;
  }

  onSaved(path: string): void {
    this.document.rebase(idOfFile(path), this.context.workspace.mods.library);
    this.note = { text: `Saved to ${path}`, ink: GOOD };
  }

  warn(text: string): void {
    this.note = { text, ink: WARNING };
  }

  onKey(typed: Key): void {
    if (this.isInTextEditor) return;
    const { document, file, context } = this;
    const key = inUsLayout(typed);
    this.note = undefined;
    this.refreshRows();
    const id = this.ids[this.menu.index];
    context.app.attempt(() => {
      if (key in CAPS) this.act(key);
      else if (key === 'a') this.addDesign();
      else if ((key === 'x' || key === 'DELETE') && id && document.unitIds.includes(id))
        document.set(['units', id], undefined);
      else if (key === 'u' && !document.undo()) this.warn('There is nothing to undo.');
      else if (key === 's') file.save();
      else if (key === 'S') file.saveAs();
      else if (key === 'e') editInTextEditor(context.app, file, this, (text) => this.takeEdited(text));
      else if (key === SEARCH_KEY) searchMenu(context.app, this.name, this.menu, key);
      else this.menu.onKey(key);
    });
  }

  draw(frame: Frame): void {
    this.refreshRows();
    const { document, file, menu, note } = this;
    const draw = new MenuDraw(frame);
    const box = draw.page(`Pack · ${this.name}${file.isChanged || !file.path ? ' (not saved)' : ''}`, 110);
    const body = { ...box, height: box.height - 4 };
    const width = box.width >> 1;
    draw.list({ ...body, width }, menu);
    const panel = new Panel(frame, { ...body, x: box.x + width + 2, width: box.width - width - 2 });
    panel.line('ore left by the opening', TEXT, `◆${document.ore}`, document.ore < 0 ? BAD : GOLD);
    panel.heading(this.error ? 'Problems' : 'Ready to play', this.error ? ACCENT : GOOD);
    for (const { message, isWarning, line } of document.problems)
      panel.paragraph(`line ${line}: ${message}`, isWarning ? WARNING : BAD, '▸ ');
    const design = document.library.units.working(this.ids[menu.index] ?? '');
    panel.gap();
    if (design) describeDesign(panel, design);
    new Panel(frame, { ...box, y: body.y + body.height, height: 3 }).paragraph(
      note?.text ?? menu.current.hint ?? '',
      note?.ink ?? FAINT,
    );
    const caps = [
      keyCap('ENTER', 'edit'),
      { name: '←→', label: 'opening' },
      keyCap('a', 'add a design'),
      keyCap('x', 'remove'),
      keyCap('s', 'save'),
      ...Object.entries(CAPS).map(([key, label]) => keyCap(key, label)),
      keyCap(SEARCH_KEY, 'search', true),
      keyCap('u', 'undo', true),
      keyCap('e', 'text editor', true),
      keyCap('S', 'save as', true),
      keyCap('ESCAPE', 'back'),
    ];
    drawKeyCaps(frame, { x: 1, y: frame.height - 3, width: frame.width - 2, height: 3 }, caps, (key) =>
      this.onKey(key),
    );
  }

  private refreshRows(): void {
    const { document, menu } = this;
    const { app } = this.context;
    const typed = (label: string, field: string): MenuItem => {
      const initial = String(document.fields[field] ?? '');
      const answer = (text: string) => app.attempt(() => document.set([field], text || undefined));
      return {
        label,
        value: () => initial,
        choose: () => app.push(new Question(app, { title: label, initial, isFresh: true, answer })),
      };
    };
    const ids = [...new Set([...document.unitIds, ...document.opening])];
    const designs = ids.map((id): MenuItem => {
      const isOwn = document.unitIds.includes(id);
      return {
        label: isOwn ? id : `${id} (as the game has it)`,
        hint: `Left and right change how many the opening has. Enter ${isOwn ? 'opens it in the designer' : 'gives the pack its own version'}.`,
        ink: document.library.units.working(id) ? undefined : () => BAD,
        value: () => String(document.opening.filter((other) => other === id).length),
        change: (by) => app.attempt(() => document.changeOpening(id, by)),
        choose: () => app.attempt(() => this.design(id, id)),
      };
    });
    const adder = {
      label: '+ a design',
      hint: "It starts from one of the game's, or of yours.",
      ink: () => ACCENT,
      choose: () => this.addDesign(),
    };
    this.ids = [undefined, undefined, ...ids];
    menu.items = [typed('Name', 'name'), typed('Description', 'description'), ...designs, adder];
    menu.index = Math.min(menu.index, menu.items.length - 1);
  }

  /** An entry is called after its file, so a pack is saved before it goes on a hill. */
  private act(key: Key): void {
    const { context, document, file } = this;
    file.keep();
    if (!document.pack) return void this.warn(`Mend this first: ${this.error}`);
    if (key.toLowerCase() === 'h' && !file.path) return void file.save(() => this.act(key));
    const id = file.path ? idOfFile(file.path) : idOfName(this.name) || document.pack.id;
    packActions(context, document.pack, { sort: 'packs', id, text: this.text })
      .find((action) => action.key === key)
      ?.choose();
  }

  private addDesign(): void {
    const { app, workspace } = this.context;
    const ask = (parent: string) => {
      app.pop();
      const check = (id: string) =>
        whyNotAnId(id) ?? (this.document.unitIds.includes(id) ? 'The pack has a design of that id' : undefined);
      const hint =
        "Logic names it by this, as in design(ID). With the id of one of the game's, it takes that one's place in this pack.";
      app.push(
        new Question(app, {
          title: 'Its id',
          initial: parent,
          isFresh: true,
          hint,
          check,
          answer: (id) => app.attempt(() => this.design(id, parent)),
        }),
      );
    };
    const designs = workspace.mods.library.units.allWorking();
    const picks = distinctNames(designs).map((label, index): Pick => {
      const design = designs[index];
      return {
        label,
        tags: tagsOf(design),
        value: () => `◆${design.cost}`,
        choose: () => ask(design.id),
        describe: (panel) => describeDesign(panel, design),
      };
    });
    app.push(new Picker(app, 'Start a design from', () => picks));
  }

  /** One that the pack lacks is made from `parent`. */
  private design(id: string, parent: string): void {
    const { document, context } = this;
    if (!document.unitIds.includes(id)) document.set(['units', id], { extends: parent });
    const { library } = document;
    const unitDocument = new UnitDocument(id, document.unitText(id), library, library.units.latest(id));
    const keep = (text: string) => context.app.attempt(() => document.setUnitText(id, text));
    context.app.push(new DesignerScreen(context, unitDocument, undefined, {}, { library, keep }));
  }

  private takeEdited(text: string): void {
    if (text === this.text) return;
    this.document.load(text);
    this.file.markSaved();
    this.context.workspace.refresh();
  }
}
