import type { Blueprint } from '../../content/Blueprint';
import type { Mods } from '../../content/Mods';
import { errorsAmong } from '../../content/Problem';
import { MAX_DESIGN_BYTES, readDraft } from '../../content/readDraft';
import { YamlDraft } from '../../content/YamlDraft';
import { InputError } from '../../sim/InputError';
import { playerFile, whyNotAnId, writeWhole } from '../../storage/playerFiles';
import { copySchemas } from '../../storage/starters';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { Dialog } from '../menus/Dialog';
import { Question } from '../menus/Question';

/** Where a blueprint is kept, and the questions that come before anything else is overwritten. */
export class DesignFile {
  private savedText: string;
  private mods: Mods;

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    private readonly blueprint: Blueprint,
    /** Undefined until it is first saved. */
    public path: string | undefined,
    private readonly onFailure: (message: string) => void,
  ) {
    this.savedText = blueprint.text;
    this.mods = workspace.mods;
  }

  get isChanged(): boolean {
    return this.blueprint.text !== this.savedText;
  }

  /** Takes in what an editor has saved meanwhile, unless that would lose changes made here. */
  catchUp(): void {
    const { blueprint, workspace } = this;
    if (workspace.mods === this.mods) return;
    this.mods = workspace.mods;
    const stored = workspace.mods.files.find((file) => file.path === this.path)?.draft;
    const isFollowing = !this.isChanged && stored instanceof YamlDraft;
    blueprint.rebase(blueprint.id, workspace.mods.library, stored, isFollowing ? stored.text : blueprint.text);
    if (isFollowing) this.savedText = blueprint.text;
  }

  save(then: () => void): void {
    const { path, blueprint } = this;
    const proceed = () => {
      if (path === undefined) this.saveAs(then);
      else if (this.isAsItWasOpened(path)) this.write(path, blueprint.id, then);
      else
        this.confirm(
          'The file has changed since it was opened',
          'Overwrite it',
          () => this.write(path, blueprint.id, then),
          then,
        );
    };
    if (errorsAmong(blueprint.problems).length === 0) proceed();
    else this.confirm('It has errors, so no factory can make it', 'Save it anyway', proceed);
  }

  saveAs(then: () => void): void {
    const name = String(this.blueprint.fields.name ?? this.blueprint.id);
    const answer = (id: string) => {
      const { path, exists } = playerFile('units', id);
      const write = () => this.write(path, id, then);
      if (exists) this.confirm(`You have a design "${id}" already`, 'Overwrite it', write, then);
      else if (this.workspace.mods.library.units.latest(id))
        this.confirm(`This will take the place of the game's "${id}"`, 'Replace it', write, then);
      else write();
    };
    const initial = name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '');
    this.app.push(
      new Question(this.app, {
        title: 'Save as',
        initial,
        isFresh: true,
        hint: "The file's name, which is the design's id.",
        check: whyNotAnId,
        answer,
      }),
    );
  }

  private isAsItWasOpened(path: string): boolean {
    const now = readDraft(path, MAX_DESIGN_BYTES);
    return now instanceof YamlDraft && now.text === this.savedText;
  }

  /** The safe choice comes first. With `afterSaveAs`, saving under another name is offered. */
  private confirm(title: string, label: string, act: () => void, afterSaveAs?: () => void): void {
    const { app } = this;
    const item = (text: string, choose: () => void) => ({
      label: text,
      choose: () => {
        app.pop();
        choose();
      },
    });
    const other = afterSaveAs ? [item('Save under another name', () => this.saveAs(afterSaveAs))] : [];
    app.push(new Dialog(app, title, [...other, item('Go back', () => {}), item(label, act)]));
  }

  private write(path: string, id: string, then: () => void): void {
    const { blueprint, workspace } = this;
    try {
      copySchemas();
      writeWhole(path, blueprint.text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.onFailure(error.message);
      return;
    }
    this.path = path;
    this.savedText = blueprint.text;
    workspace.refresh();
    blueprint.rebase(id, workspace.mods.library, workspace.mods.files.find((file) => file.path === path)?.draft);
    then();
  }
}
