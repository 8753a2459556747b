import { isDeepStrictEqual } from 'node:util';
import { throwErrors } from '../content/checking/Checked';
import { ContentError, type Problem, tidy } from '../content/checking/Problem';
import { isFields } from '../content/Draft';
import { Library } from '../content/Library';
import type { ModFile, Mods } from '../content/Mods';
import { checkPack, partsOf } from '../content/packs/checkPack';
import { draftOfShared, filesInCode, partsAmong, type SharedFile } from '../content/packs/codes';
import { firstCharacters } from '../content/text';
import { YamlDraft } from '../content/yaml/YamlDraft';
import type { Design } from '../sim/design/Design';
import type { PackDefinition } from '../sim/design/definitions';
import { attempted, InputError } from '../sim/support/InputError';
import { isShipped } from './folders';
import { playerFile, whyNotAnId } from './playerFiles';
import { copySchemas } from './starters';
import { writeWhole } from './writeWhole';

const NOUNS = { units: 'unit', modules: 'module', packs: 'pack' };
const LOOKS = ['name', 'description', 'glyph', 'shape', 'kind'];

type Mention = readonly [sort: 'units' | 'modules', id: string];

/** What a value under a field may name. It goes by the text, so it may find too much, and never too little. */
function mentionsIn(value: unknown, field: string, sort: SharedFile['sort']): Mention[] {
  if (Array.isArray(value)) return value.flatMap((item) => mentionsIn(item, field, sort));
  if (isFields(value))
    return Object.entries(value).flatMap(([key, inner]) => {
      if (sort !== 'packs')
        return LOOKS.includes(key) ? [] : [...mentionsIn(key, 'logic', sort), ...mentionsIn(inner, key, sort)];
      const isPart = (key === 'units' || key === 'modules') && isFields(inner);
      return isPart
        ? mentionsIn(Object.values(inner), '', key)
        : key === 'opening'
          ? mentionsIn(inner, key, 'units')
          : [];
    });
  if (typeof value !== 'string') return [];
  const named = [...value.matchAll(/design\s*\(\s*["']?([^)"']+?)["']?\s*\)/g)].map(([, id]): Mention => ['units', id]);
  const isModule = ['modules', 'add', 'use'].includes(field) || (field === 'extends' && sort === 'modules');
  return field === 'logic' ? named : [...named, [isModule ? 'modules' : 'units', value]];
}

/** A unit's or pack's file, and then all that it needs of those that the game does not ship. */
export function withNeeds(mods: Mods, main: SharedFile): SharedFile[] {
  const files = [main];
  const draft = draftOfShared(main);
  const inside =
    main.sort === 'packs' ? partsOf(draft).filter((part) => part.draft.fields.extends !== part.draft.id) : [];
  const seen = new Set(
    [main, ...inside.map(({ sort, draft: { id } }) => ({ sort, id }))].map(({ sort, id }) => `${sort}/${id}`),
  );
  const waiting = mentionsIn(draft.fields, '', main.sort);
  for (const [sort, id] of waiting) {
    if (seen.has(`${sort}/${id}`) || !mods.library[sort].latest(id)) continue;
    seen.add(`${sort}/${id}`);
    const file = mods.fileOf(sort, id);
    if (!isShipped(file.path)) files.push(sharedFileOf(mods, file));
    waiting.push(...mentionsIn(file.draft?.fields, '', sort));
    // It may extend the game's own of that id, which may use more of the player's.
    const replaced = file.draft?.fields.extends === id && mods.library[sort].replacedBy(file.draft);
    if (replaced) waiting.push(...mentionsIn(replaced.fields, '', sort));
  }
  return files;
}

export function sharedFileOf(mods: Mods, file: ModFile): SharedFile {
  const draft = mods.draftOf(file);
  if (!(draft instanceof YamlDraft) || file.sort === 'maps' || file.sort === 'puzzles')
    throw new ContentError(draft.problems);
  return { sort: file.sort, id: draft.id, text: draft.text };
}

/** The files of a code, checked, and named so that they go over nothing. */
export interface Import {
  readonly main: SharedFile;
  /** Those that the player does not have yet, the main one last. */
  readonly fresh: readonly SharedFile[];
  /** What the main one makes. */
  readonly design?: Design;
  readonly pack?: PackDefinition;
  readonly warnings: readonly Problem[];
}

/** Throws if it cannot be imported. Nothing is written. */
export function planImport(mods: Mods, home: string, code: string): Import {
  const [shared, ...needs] = filesInCode(code).map((file) => ({ ...file, id: file.id.normalize() }));
  const misnamed = [shared, ...needs].find(({ id }) => whyNotAnId(id));
  if (misnamed) throw new InputError(`The code has a file called "${misnamed.id}". ${whyNotAnId(misnamed.id)}`);
  const isTaken = ({ sort, id }: SharedFile) => mods.idsOf(sort).includes(id) || playerFile(home, sort, id).exists;
  const isHad = (file: SharedFile) =>
    mods.idsOf(file.sort).includes(file.id) &&
    isDeepStrictEqual(mods.draftOf(mods.fileOf(file.sort, file.id)).fields, draftOfShared(file).fields);

  const clash = needs.find((file) => isTaken(file) && !isHad(file));
  if (clash) {
    const isStock = mods.idsOf(clash.sort).includes(clash.id) && isShipped(mods.fileOf(clash.sort, clash.id).path);
    throw new InputError(
      `It needs its own ${NOUNS[clash.sort]} "${clash.id}", and ${isStock ? 'the game has' : 'you have'} another of that id. Nothing has been written`,
    );
  }
  let main = shared;
  for (let number = 2; isTaken(main) && !isHad(main); number++)
    main = { ...shared, id: `${firstCharacters(shared.id, 27)}-${number}` };
  if (main !== shared && [shared, ...needs].some((file) => namesUnit(file, shared)))
    throw new InputError(
      `There is another unit "${shared.id}" already, and this one's logic names it, so it cannot be renamed. Nothing has been written`,
    );

  const fresh = [...needs, main].filter((file) => !isHad(file));
  const parts = partsAmong(fresh);
  const library = new Library(mods.library.mode, mods.library);
  for (const { sort, draft } of parts) library.add(sort, draft, true);
  const pack = main.sort === 'packs' ? checkPack(draftOfShared(main), library) : undefined;
  const problems = [
    ...parts.flatMap(({ sort, draft }) => library[sort].check(draft).problems),
    ...(pack?.problems ?? []),
  ];
  throwErrors(problems);
  const design = main.sort === 'units' ? library.units.working(main.id) : undefined;
  return { main, fresh, design, pack: pack?.value, warnings: tidy(problems) };
}

function namesUnit(file: SharedFile, unit: SharedFile): boolean {
  const { extends: _parent, ...fields } = draftOfShared(file).fields;
  return (
    unit.sort === 'units' && mentionsIn(fields, '', file.sort).some(([sort, id]) => sort === 'units' && id === unit.id)
  );
}

/** Returns their paths. */
export function writeImport(home: string, { fresh }: Import): string[] {
  // The schemas only help a text editor.
  attempted(() => copySchemas(home));
  return fresh.map(({ sort, id, text }) => {
    const { path, exists } = playerFile(home, sort, id);
    if (exists) throw new InputError(`${path} is there already, and has been left as it is`);
    writeWhole(path, text);
    return path;
  });
}
