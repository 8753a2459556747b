import { errorsAmong } from '../../content/checking/Problem';
import type { UnitDocument } from '../../content/designs/UnitDocument';
import type { Mods } from '../../content/Mods';
import { YamlDraft } from '../../content/yaml/YamlDraft';
import { inUsLayout } from '../../control/keyNames';
import { describeDuel, duel } from '../../modes/skirmish/duel';
import { SandboxRunner } from '../../runner/SandboxRunner';
import type { Design } from '../../sim/design/Design';
import type { Area } from '../../sim/map/Area';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { drawFigures } from '../drawing/drawFigures';
import { drawKeyCaps, type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { briefly } from '../drawing/text';
import { ACCENT, BAD, FAINT, GOOD, INFO, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { EditedFile, EditorScreen, type Origin } from '../menus/EditedFile';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { Picker } from '../menus/Picker';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { describeDesign, drawBudgets, drawPortrait } from './describe';
import { hullRows, partRows } from './designerRows';
import { editLogic, pickModule } from './editors';

const NOTE_ROWS = 3;
const DUEL_SEEDS = 4;

/** Brings a saved design into the match that the workshop was opened from, and says how that went. */
export type Fielding = (design: Design) => string;

/** One design on the bench: its parts on the left, and what comes of them on the right. */
export class DesignerScreen extends EditorScreen {
  private readonly menu: Menu;
  protected readonly file: EditedFile;
  /** As it was opened, to show what the changes have done. */
  private readonly original: Design | undefined;
  private note: { lines: readonly string[]; ink: Colour } | undefined = undefined;
  /** The blueprint's fields are a new object after each change. */
  private rowsOf: unknown = undefined;
  private firstPartRow = 0;
  private mods: Mods;
  private readonly app: App;
  private readonly workspace: Workspace;

  constructor(
    private readonly context: ScreenContext,
    private readonly unitDocument: UnitDocument,
    origin: Origin | undefined,
    private readonly field: Fielding | undefined,
  ) {
    super();
    const { app, workspace } = context;
    this.app = app;
    this.workspace = workspace;
    this.original = unitDocument.design;
    this.file = new EditedFile(app, workspace, 'units', this, origin);
    this.mods = workspace.mods;
    this.menu = new Menu([], () => this.file.leave());
  }

  onKey(typed: Key): void {
    const { unitDocument, menu } = this;
    this.refreshRows();
    this.note = undefined;
    const key = inUsLayout(typed);
    const part = menu.index - this.firstPartRow;
    const isPart = (index: number) => index >= 0 && index < unitDocument.items.length;
    const swap = (other: number) => {
      if (!isPart(part) || !isPart(other)) return;
      unitDocument.moveDown(Math.min(part, other));
      menu.index += other - part;
    };
    if (key === 'a') this.addModule();
    else if (key === 'l') editLogic(this.app, unitDocument);
    else if ((key === 'x' || key === 'DELETE') && isPart(part)) unitDocument.remove(part);
    else if (key === '<' || key === 'SHIFT_UP') swap(part - 1);
    else if (key === '>' || key === 'SHIFT_DOWN') swap(part + 1);
    else if (key === 'u' && !unitDocument.undo()) this.say(FAINT, 'There is nothing to undo.');
    else if (key === 's') this.file.save();
    else if (key === 'S') this.file.saveAs();
    else if (key === 't')
      this.withDesign((design) =>
        this.app.push(this.context.screenFor(new SandboxRunner(this.workspace, design, briefly))),
      );
    else if (key === 'v') this.withDesign((design) => this.pickOpponent(design));
    else menu.onKey(key);
  }

  get name(): string {
    return String(this.unitDocument.fields.name ?? this.unitDocument.id);
  }

  get text(): string {
    return this.unitDocument.text;
  }

  get error(): string | undefined {
    return errorsAmong(this.unitDocument.problems)[0]?.message;
  }

  onSaved(path: string): void {
    this.catchUp();
    const { design } = this.unitDocument;
    const news = design && !this.error ? this.field?.(design) : undefined;
    this.say(GOOD, ...(news ? [news] : []), `Saved to ${path}`);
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
    const body = { ...box, height: box.height - NOTE_ROWS };
    const width = Math.floor(0.58 * box.width);
    draw.list({ ...body, width }, menu);
    this.drawResult(frame, { ...body, x: box.x + width + 2, width: box.width - width - 2 });

    const notes = new Panel(frame, { ...box, y: body.y + body.height, height: NOTE_ROWS });
    for (const line of this.note?.lines ?? [menu.current.hint ?? '']) notes.paragraph(line, this.note?.ink ?? FAINT);
    drawKeyCaps(frame, { x: 1, y: frame.height - 2, width: frame.width - 2, height: 2 }, this.keyCaps(), (key) =>
      this.onKey(key),
    );
  }

  private keyCaps(): KeyCap[] {
    return [
      keyCap('ENTER', 'edit'),
      keyCap('a', 'add module'),
      keyCap('l', 'add logic'),
      keyCap('x', 'remove'),
      keyCap('t', 'try it out'),
      keyCap('s', this.field ? 'save and field' : 'save'),
      keyCap('v', 'duel'),
      keyCap('u', 'undo', true),
      keyCap('S', 'save as', true),
      { name: '< >', label: 'reorder', isQuiet: true },
      keyCap('ESCAPE', 'back'),
    ];
  }

  private drawResult(frame: Frame, box: Area): void {
    const { design, problems } = this.unitDocument;
    const panel = new Panel(frame, box);
    if (design) {
      drawPortrait(panel, design);
      drawBudgets(panel, design, this.original);
    }
    panel.heading(problems.length === 0 ? 'Ready to build' : 'Problems', problems.length === 0 ? GOOD : ACCENT);
    for (const { message, isWarning } of problems) panel.paragraph(message, isWarning ? WARNING : BAD, '▸ ');
    if (!design) return;
    panel.line(`${design.hp} hp`, FAINT);
    drawFigures(panel, design);
    for (const { name, index } of design.namedCells) panel.line(name, INFO, design.typeOf(index), FAINT);
  }

  private refreshRows(): void {
    const { app, unitDocument, workspace, menu } = this;
    this.catchUp();
    if (this.rowsOf === unitDocument.fields) return;
    this.rowsOf = unitDocument.fields;
    const hull = hullRows(app, unitDocument);
    const parts = partRows(app, unitDocument, workspace.mods.library);
    const adders: MenuItem[] = [
      {
        label: '+ a module',
        hint: 'Engines, guns, sensors, ready-made circuits and more.',
        ink: () => ACCENT,
        choose: () => this.addModule(),
      },
      {
        label: '+ a line of logic',
        hint: 'Such as: while health < 30 copy home -> goal',
        ink: () => ACCENT,
        choose: () => editLogic(app, unitDocument),
      },
    ];
    const items = [...hull, ...parts, ...adders];
    const hasGrown = menu.items.length > 0 && items.length > menu.items.length;
    this.firstPartRow = hull.length;
    menu.items = items;
    menu.index = hasGrown ? hull.length + parts.length - 1 : Math.min(menu.index, items.length - 1);
  }

  private addModule(): void {
    pickModule(this.app, this.workspace.mods.library, (id) => this.unitDocument.add(id));
  }

  private withDesign(use: (design: Design) => void): void {
    this.file.keep();
    const { design, problems } = this.unitDocument;
    const [error] = errorsAmong(problems);
    if (design && !error) use(design);
    else this.say(BAD, `Mend this first: ${error.message}`);
  }

  private pickOpponent(design: Design): void {
    const rules = this.workspace.mods.library.rules();
    const picks = rules.catalogue.designs
      .filter((other) => other.can('attack'))
      .map((other) => ({
        label: other.name,
        value: () => `◆${other.cost}`,
        describe: (panel: Panel) => describeDesign(panel, other),
        choose: () => {
          this.app.pop();
          this.say(INFO, ...describeDuel(duel(rules, [design, other], DUEL_SEEDS)));
        },
      }));
    this.app.push(new Picker(this.app, 'Duel against an army of equal cost', () => picks));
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
