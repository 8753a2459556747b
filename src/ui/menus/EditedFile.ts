import { basename, resolve } from 'node:path';
import { attempted, faultOf, InputError } from '../../sim/support/InputError';
import { idOfName, playerFile, whyNotAnId } from '../../storage/playerFiles';
import { copySchemas } from '../../storage/starters';
import { digestOf, digestOfFile, dropCopy, type EditedSort, newCopyPath, writeCopy } from '../../storage/unsavedWork';
import type { Workspace } from '../../storage/Workspace';
import { withLock } from '../../storage/withLock';
import { isReadOnly, writeEdited } from '../../storage/writeWhole';
import type { App } from '../App';
import type { Screen } from '../Screen';
import { Dialog } from './Dialog';
import { Question } from './Question';
import { unsavedChanges } from './unsavedPicks';

/** What a screen that edits a file tells it. */
export interface Editor extends Screen {
  readonly name: string;
  readonly text: string;
  /** The first thing that would keep the game from using it. */
  readonly error: string | undefined;
  onSaved(path: string): void;
  warn(message: string): void;
}

/** Keeps its unsaved work as time passes, and when the game ends. */
export abstract class EditorScreen {
  protected abstract readonly file: EditedFile;

  get intervalMs(): number | undefined {
    return this.file.msUntilKept;
  }

  advance(): void {
    this.file.keep();
  }

  onExit(tell: (news: string) => void): string | undefined {
    return this.file.onExit(tell);
  }

  holdsUpQuitting(): boolean {
    return this.file.holdsUpQuitting();
  }
}

/** The file that an editor's text came from, the digest of what it held, and the copy if the text is unsaved work. */
export interface Origin {
  readonly path?: string;
  readonly digest?: string;
  readonly copy?: string;
}

const NOUNS = { units: 'design', maps: 'map', packs: 'pack' };
const LISTS = { units: 'Workshop', maps: 'Map editor', packs: 'Packs' };
const CHANGED = 'The file has changed since it was opened';
/** No more work than this is lost when the process is killed outright. */
const KEEP_EVERY_MS = 2000;

/** Where an editor's work is kept, and the questions that come before any work is overwritten or dropped. */
export class EditedFile {
  /** Undefined until it is first saved. */
  path: string | undefined;
  private digest: string | undefined;
  private savedText: string | undefined;
  private warnedAbout: string | undefined = undefined;
  private readonly copy: string;
  /** Another process may still be writing it, so it is only ever read and dropped. */
  private readonly earlierCopy: string | undefined;
  private keptText: string | undefined;

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    private readonly sort: EditedSort,
    private readonly editor: Editor,
    { path, digest, copy }: Origin = {},
  ) {
    [this.path, this.digest, this.earlierCopy] = [path, digest, copy];
    this.savedText = copy ? undefined : editor.text;
    this.keptText = editor.text;
    this.copy = newCopyPath(app.home, sort);
  }

  get isChanged(): boolean {
    return this.editor.text !== this.savedText;
  }

  get msUntilKept(): number | undefined {
    return this.editor.text === this.keptText ? undefined : KEEP_EVERY_MS;
  }

  /** The editor's text is now the file's. */
  markSaved(): void {
    this.savedText = this.keptText = this.editor.text;
    this.digest = digestOf(this.savedText);
    this.dropCopies();
  }

  /** The file can no longer be read, so the editor's text may be the only copy, and counts as unsaved work. */
  markLost(reason: string): void {
    this.savedText = this.digest = undefined;
    this.keep();
    const name = basename(this.path ?? '');
    this.editor.warn(`${name}: ${reason}. The ${NOUNS[this.sort]} is still here; press s to save it again.`);
  }

  /** Brings the copy of unsaved work up to date, and returns why it could not. */
  keep(): string | undefined {
    const { name, text } = this.editor;
    this.keptText = text;
    if (!this.isChanged) return void this.dropCopies();
    return faultOf(() => {
      writeCopy(this.copy, { name, text, path: this.path && resolve(this.path), digest: this.digest });
      if (this.earlierCopy) dropCopy(this.earlierCopy);
    });
  }

  onExit(tell: (news: string) => void): string | undefined {
    const fault = this.keep();
    if (this.isChanged && !fault)
      tell(
        `Your unsaved ${NOUNS[this.sort]} is kept. You will find it at the top of the list under ${LISTS[this.sort]}.`,
      );
    return fault;
  }

  save(then = () => {}): void {
    const { path } = this;
    const proceed = () => {
      if (path === undefined) this.saveAs(then);
      else this.write(path, this.digest, then);
    };
    const { error } = this.editor;
    if (error === undefined) return void proceed();
    this.editor.warn(error);
    this.confirm('It has errors, so the game cannot use it', 'Save it anyway', proceed);
  }

  saveAs(then = () => {}): void {
    const { sort, app } = this;
    const { mods } = this.workspace;
    const answer = (id: string) => {
      const { path, exists } = playerFile(app.home, sort, id);
      const digest = digestOfFile(path);
      const write = () => this.write(path, digest, then);
      if (exists) this.confirm(`You have a ${NOUNS[sort]} "${id}" already`, 'Overwrite it', write, then);
      else if (mods.idsOf(sort).includes(id))
        this.confirm(`This will take the place of the game's "${id}"`, 'Replace it', write, then);
      else write();
    };
    const initial = idOfName(this.editor.name);
    const hint = `The file's name, which is the ${NOUNS[sort]}'s id.`;
    app.push(new Question(app, { title: 'Save as', initial, isFresh: true, hint, check: whyNotAnId, answer }));
  }

  /** Closes the editor, asking first if that would lose anything. */
  leave(): void {
    const { app, editor } = this;
    const close = () => {
      this.dropCopies();
      app.replace(editor);
    };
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

  private dropCopies(): void {
    for (const copy of [this.copy, this.earlierCopy]) if (copy) dropCopy(copy);
    if (this.earlierCopy) unsavedChanges.count++;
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

  /** `digest` is of the file as the player last knew it. Any other version is overwritten only if they say so. */
  private write(path: string, digest: string | undefined, then: () => void): void {
    if (isReadOnly(path)) {
      this.editor.warn(`Not saved: ${path} is read-only`);
      this.ask('The file is read-only', [
        ['Save under another name', () => this.saveAs(then)],
        ['Go back', () => {}],
      ]);
      return;
    }
    const found = attempted(() =>
      withLock(path, () => {
        const now = digestOfFile(path);
        if (now === digest) writeEdited(path, this.editor.text);
        return now;
      }),
    );
    if (found instanceof InputError) return void this.editor.warn(found.message);
    const overwrite = () => this.write(path, found, then);
    if (found !== digest) return void this.confirm(CHANGED, 'Overwrite it', overwrite, then);
    // The schemas only help a text editor, so the work is saved without them.
    attempted(() => copySchemas(this.app.home));
    this.path = path;
    this.markSaved();
    this.workspace.refresh();
    this.editor.onSaved(path);
    then();
  }
}
