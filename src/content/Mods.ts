import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Design } from '../sim/design/Design';
import type { PackDefinition } from '../sim/design/definitions';
import type { Game } from '../sim/Game';
import type { Mode } from '../sim/Mode';
import { InputError } from '../sim/support/InputError';
import { suggest } from '../sim/support/suggest';
import { type Checked, throwErrors, valueOrThrow } from './checking/Checked';
import { errorsAmong, headline, type Problem, tidy } from './checking/Problem';
import type { Draft } from './Draft';
import { Library } from './Library';
import { checkMap } from './maps/checkMap';
import type { MapDefinition } from './maps/MapDefinition';
import { isDesignSort, isMod, isPath, modOf, SORTS, type Sort, yamlFilesIn } from './modFiles';
import { checkPack } from './packs/checkPack';
import { MAX_PACK_BYTES } from './packs/packSchema';
import { idOfFile, MAX_DESIGN_BYTES, MAX_MAP_BYTES, readDraft, unreadable } from './yaml/readDraft';
import { YamlDraft } from './yaml/YamlDraft';

export interface ModFile {
  readonly sort: Sort;
  readonly path: string;
  /** The user asked for it, so a fault in it stops the command. Other broken files are named and left out. */
  readonly isRequired: boolean;
  /** Maps and packs are read only when wanted. */
  readonly draft?: Draft;
}

/** Folders of YAML loaded one over another, and the units and maps that come of them. */
export class Mods<Of extends Game = Game> {
  readonly library: Library<Of>;
  readonly files: ModFile[] = [];
  private readonly loaded = new Map<string, ModFile>();
  /** By sort and id. */
  private readonly latest = new Map(SORTS.map((sort) => [sort, new Map<string, ModFile>()]));
  private readonly realFolders = new Map<string, string>();

  /** `standIns` are used in place of the files at their paths. */
  constructor(
    mode: Mode<Of>,
    private readonly standIns: ReadonlyMap<string, Draft> = new Map(),
    /** What is new in this folder is for its owner alone. */
    private readonly personalFolder?: string,
  ) {
    this.library = new Library(mode);
  }

  /** Returns the folder's files. One that is already loaded keeps its place in the order. */
  addFolder(folder: string, isRequired: boolean): ModFile[] {
    if (isRequired && !existsSync(folder)) throw new InputError(`There is no folder ${folder}`);
    if (isRequired && !isMod(folder) && yamlFilesIn(folder).length > 0)
      throw new InputError(`${folder} is not a mod: its files belong in units/, modules/, maps/ or puzzles/ inside it`);
    return SORTS.flatMap((sort) => {
      const firstOfId = new Map<string, string>();
      return yamlFilesIn(join(folder, sort, this.library.mode.folder ?? '')).map((path) => {
        const twin = firstOfId.get(idOfFile(path));
        firstOfId.set(idOfFile(path), twin ?? path);
        const refused = twin ? unreadable(path, `${twin} has the same id; remove or rename one`) : undefined;
        return this.add(sort, path, isRequired, refused);
      });
    });
  }

  /** Loads one file, and with it the rest of the mod that it lies in, which it may use. */
  addFile(path: string, sort: Sort): ModFile {
    const origin = modOf(path, this.library.mode);
    if (origin && existsSync(path)) this.addFolder(origin.mod, false);
    return this.add(sort, path, true);
  }

  /** A puzzle is no part of the library, and is checked by its `PuzzleBook`. */
  problemsOf(file: ModFile): readonly Problem[] {
    if (file.sort === 'packs') return checkPack(this.draftOf(file), this.library).problems;
    if (file.sort === 'puzzles') return [];
    return (file.sort === 'maps' ? this.checkMap(file) : this.library[file.sort].check(file.draft as Draft)).problems;
  }

  checkMap({ path, draft }: ModFile): Checked<MapDefinition> {
    return checkMap(draft ?? readDraft(path, MAX_MAP_BYTES), this.library, this.mapIds);
  }

  /** Throws if a required unit or module is broken. */
  checkRequired(): void {
    throwErrors(this.errors(true));
  }

  /** One line for each unit or module file that is broken and has been left out. */
  complaints(files = this.files): string[] {
    const errors = tidy(this.errors(false, files));
    return errors.filter(({ file }, index) => file !== errors[index - 1]?.file).map(headline);
  }

  get mapIds(): string[] {
    return this.idsOf('maps');
  }

  get missionIds(): string[] {
    return this.mapIdsWith('objectives');
  }

  /** A look at the text settles it for nearly every file, and reading every map whole could take seconds. */
  mapIdsWith(field: 'objectives' | 'chart'): string[] {
    const asUsual = new RegExp(`^${field}:`, 'm');
    const anyhow = new RegExp(`${field}["']?\\s*:`);
    return this.mapIds.filter((id) => {
      const draft = readDraft(this.fileOf('maps', id).path, MAX_MAP_BYTES);
      const text = draft instanceof YamlDraft ? draft.text : '';
      return asUsual.test(text) || (anyhow.test(text) && field in draft.fields);
    });
  }

  /** By id or by path. */
  map(reference: string): MapDefinition {
    return valueOrThrow(this.checkMap(this.fileOf('maps', reference)));
  }

  /** By id or by path. */
  pack(reference: string): PackDefinition {
    return valueOrThrow(checkPack(this.draftOf(this.fileOf('packs', reference)), this.library));
  }

  /** Of any file but a map's. */
  draftOf({ path, draft }: ModFile): Draft {
    return draft ?? readDraft(path, MAX_PACK_BYTES);
  }

  unit(reference: string): Design {
    return valueOrThrow(this.library.units.check(this.fileOf('units', reference).draft as Draft));
  }

  private errors(areRequired: boolean, among = this.files): Problem[] {
    const files = among.filter(({ sort, isRequired }) => isDesignSort(sort) && isRequired === areRequired);
    return errorsAmong(files.flatMap((file) => this.problemsOf(file)));
  }

  fileOf(sort: Sort, reference: string): ModFile {
    if (isPath(reference)) return this.addFile(reference, sort);
    const file = this.latest.get(sort)?.get(reference.normalize());
    if (file) return file;
    throw new InputError(`There is no ${sort.slice(0, -1)} "${reference}"${suggest(reference, this.idsOf(sort))}`);
  }

  idsOf(sort: Sort): string[] {
    return [...(this.latest.get(sort)?.keys() ?? [])];
  }

  private isPersonal(sort: Sort, path: string): boolean {
    return this.personalFolder !== undefined && dirname(path) === join(this.personalFolder, sort);
  }

  private realFolderOf(path: string): string {
    const folder = dirname(path);
    const real = this.realFolders.get(folder) ?? (existsSync(folder) ? realpathSync.native(folder) : folder);
    this.realFolders.set(folder, real);
    return real;
  }

  private add(sort: Sort, path: string, isRequired: boolean, known?: Draft): ModFile {
    const key = `${sort} ${this.realFolderOf(path)}/${basename(path)}`;
    const earlier = this.loaded.get(key);
    if (earlier) return earlier;
    const draft =
      known ?? this.standIns.get(path) ?? (isDesignSort(sort) ? readDraft(path, MAX_DESIGN_BYTES) : undefined);
    const file = { sort, path, isRequired, draft };
    if (draft && isDesignSort(sort)) this.library.add(sort, draft, this.isPersonal(sort, path));
    this.files.push(file);
    this.loaded.set(key, file);
    this.latest.get(sort)?.set(idOfFile(path), file);
    return file;
  }
}
