import { MAX_MAP_BYTES, readDraft } from '../../content/readDraft';
import { YamlDraft } from '../../content/YamlDraft';
import { asInputError } from '../../sim/InputError';
import { playerFile, whyNotAnId } from '../../storage/playerFiles';
import { copySchemas } from '../../storage/starters';
import type { Workspace } from '../../storage/Workspace';
import { writeWhole } from '../../storage/writeWhole';
import type { App } from '../App';
import type { Screen } from '../Screen';
import { Dialog } from './Dialog';
import { Question } from './Question';

/** What a screen that edits a file tells it. */
export interface Editor extends Screen {
  readonly name: string;
  readonly text: string;
  /** The first thing that would keep the game from using it. */
  readonly error: string | undefined;
  onSaved(path: string): void;
  warn(message: string): void;
}

const NOUNS = { units: 'design', maps: 'map' };

/** Where an editor's work is kept, and the questions that come before any work is overwritten or dropped. */
export class EditedFile {
  private savedText: string;
  private warnedAbout: string | undefined = undefined;

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    private readonly sort: keyof typeof NOUNS,
    private readonly editor: Editor,
    /** Undefined until it is first saved. */
    public path: string | undefined,
    /** What the file held when it was opened. */
    private onDisk = editor.text,
  ) {
    this.savedText = editor.text;
  }

  get isChanged(): boolean {
    return this.editor.text !== this.savedText;
  }

  /** The editor's text is now the file's. */
  markSaved(): void {
    this.savedText = this.editor.text;
    this.onDisk = this.savedText;
  }

  save(then = () => {}): void {
    const { path } = this;
    const proceed = () => {
      if (path === undefined) this.saveAs(then);
      else if (this.isAsItWasOpened(path)) this.write(path, then);
      else this.confirm('The file has changed since it was opened', 'Overwrite it', () => this.write(path, then), then);
    };
    const { error } = this.editor;
    if (error === undefined) {
      proceed();
    } else {
      this.editor.warn(error);
      this.confirm('It has errors, so the game cannot use it', 'Save it anyway', proceed);
    }
  }

  saveAs(then = () => {}): void {
    const { sort, app } = this;
    const { mods } = this.workspace;
    const answer = (id: string) => {
      const { path, exists } = playerFile(sort, id);
      const write = () => this.write(path, then);
      if (exists) this.confirm(`You have a ${NOUNS[sort]} "${id}" already`, 'Overwrite it', write, then);
      else if ((sort === 'maps' ? mods.mapIds : mods.library.units.ids).includes(id))
        this.confirm(`This will take the place of the game's "${id}"`, 'Replace it', write, then);
      else write();
    };
    const initial = this.editor.name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '');
    app.push(
      new Question(app, {
        title: 'Save as',
        initial,
        isFresh: true,
        hint: `The file's name, which is the ${NOUNS[sort]}'s id.`,
        check: whyNotAnId,
        answer,
      }),
    );
  }

  /** Closes the editor, asking first if that would lose anything. */
  leave(): void {
    const { app, editor } = this;
    const close = () => app.replace(editor);
    if (!this.isChanged) close();
    else
      this.ask(`This ${NOUNS[this.sort]} is not saved`, [
        ['Save it', () => this.save(close)],
        ['Go on working', () => {}],
        ['Throw the changes away', close],
      ]);
  }

  holdsUpQuitting(): boolean {
    const { editor } = this;
    if (!this.isChanged || this.warnedAbout === editor.text) return false;
    this.warnedAbout = editor.text;
    this.app.closeAbove(editor);
    editor.warn(`This ${NOUNS[this.sort]} is not saved. Press s to save it, or Ctrl-C again to quit.`);
    return true;
  }

  private isAsItWasOpened(path: string): boolean {
    const now = readDraft(path, MAX_MAP_BYTES);
    return now instanceof YamlDraft && now.text === this.onDisk;
  }

  /** The safe choice comes first. With `afterSaveAs`, saving under another name is offered. */
  private confirm(title: string, label: string, act: () => void, afterSaveAs?: () => void): void {
    const other: [string, () => void][] = afterSaveAs
      ? [['Save under another name', () => this.saveAs(afterSaveAs)]]
      : [];
    this.ask(title, [...other, ['Go back', () => {}], [label, act]]);
  }

  private ask(title: string, answers: readonly [label: string, act: () => void][]): void {
    const { app } = this;
    const items = answers.map(([label, act]) => ({
      label,
      choose: () => {
        app.pop();
        act();
      },
    }));
    app.push(new Dialog(app, title, items));
  }

  private write(path: string, then: () => void): void {
    try {
      copySchemas();
      writeWhole(path, this.editor.text);
    } catch (error) {
      this.editor.warn(asInputError(error).message);
      return;
    }
    this.path = path;
    this.markSaved();
    this.workspace.refresh();
    this.editor.onSaved(path);
    then();
  }
}
