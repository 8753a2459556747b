import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { looksLikeLogic } from '../content/designs/readPart';
import type { ModFile, Mods } from '../content/Mods';
import { isDesignSort, SORTS, type Sort } from '../content/modFiles';
import { MAX_MAP_BYTES } from '../content/yaml/readDraft';
import { readText } from '../content/yaml/readFile';
import { YamlDraft } from '../content/yaml/YamlDraft';
import { attempted } from '../sim/support/InputError';
import { isShipped } from './folders';

/** One for each sort of a mode's shipped files. The build checks those files, and keeps these if it finds no problem. */
export const digestsOf = (mods: Mods): string[] => SORTS.map((sort) => digestOf(mods, sort));

/**
 * Those of `files` in which a check could find a problem. A shipped file has none while it is as the build found it,
 * as are all that it could use, and no other file bears on it.
 */
export function filesToCheck(
  mods: Mods,
  files: readonly ModFile[],
  digests: readonly string[] = digestsOfBuild(),
): ModFile[] {
  const isIntact = (sort: Sort) => digests.includes(digestOf(mods, sort));
  const sorts = new Set(files.filter(({ path }) => isShipped(path)).map(({ sort }) => sort));
  if (sorts.size === 0 || !isIntact('modules') || !isIntact('units')) return [...files];
  const isChanged = isChangedByOthers(mods);
  // A puzzle uses shipped files only.
  const passed = [...sorts].filter(
    (sort) => (!isChanged || sort === 'puzzles') && (isDesignSort(sort) || isIntact(sort)),
  );
  return files.filter(({ sort, path }) => !passed.includes(sort) || !isShipped(path));
}

/**
 * By a design that takes a shipped one's place, adds to every base, or has an id that reads as a line of logic. A mode
 * that makes its own map draws on all of its designs.
 */
function isChangedByOthers({ files, library }: Mods): boolean {
  const shipped = new Set(files.filter(({ path }) => isShipped(path)).map(({ sort, draft }) => `${sort} ${draft?.id}`));
  return files.some(({ sort, path, draft }) => {
    if (!draft || !isDesignSort(sort) || isShipped(path)) return false;
    if (!library.mode.needsMap) return true;
    const opening = sort === 'units' && library.units.working(draft.id)?.definition.opening;
    return shipped.has(`${sort} ${draft.id}`) || opening || looksLikeLogic(draft.id);
  });
}

function digestOf({ files, library }: Mods, sort: Sort): string {
  const textOf = ({ path, draft }: ModFile) =>
    draft ? draft instanceof YamlDraft && draft.text : attempted(() => readText(path, MAX_MAP_BYTES));
  const shipped = files.filter((file) => file.sort === sort && isShipped(file.path));
  return hash(
    'sha256',
    JSON.stringify([library.mode.name, sort, shipped.map((file) => [basename(file.path), textOf(file)])]),
  );
}

/** The source has none beside it, and nor has a build that found a problem. */
function digestsOfBuild(): string[] {
  const file = new URL('checkedFiles.txt', import.meta.url);
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
}
