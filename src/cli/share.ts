import { existsSync, readFileSync } from 'node:fs';
import { ContentError, errorsAmong, headline } from '../content/checking/Problem';
import type { ModFile, Mods } from '../content/Mods';
import { isYamlName, modOf } from '../content/modFiles';
import { codeOf, looksLikeCode } from '../content/packs/codes';
import { printable } from '../content/text';
import { playerFolder } from '../playerFolder';
import { InputError } from '../sim/support/InputError';
import { suggest } from '../sim/support/suggest';
import { planImport, sharedFileOf, withNeeds, writeImport } from '../storage/sharing';
import { sortByFields } from './check';
import { isPack, packOf } from './entrants';
import { type ModOptions, openMods } from './openMods';

/** A bare id is a unit's, or else a pack's. `pack:ID` is always a pack's. */
function fileNamed(mods: Mods, reference: string): ModFile {
  if (isPack(reference)) return mods.fileOf('packs', packOf(reference));
  if (isYamlName(reference) || /[/\\]/.test(reference)) {
    const sort = existsSync(reference)
      ? (modOf(reference, mods.library.mode)?.sort ?? sortByFields(reference))
      : 'units';
    if (sort !== 'units' && sort !== 'packs') throw new InputError(`${reference} is neither a unit nor a pack`);
    return mods.fileOf(sort, reference);
  }
  const id = reference.normalize();
  const sort = (['units', 'packs'] as const).find((each) => mods.idsOf(each).includes(id));
  const ids = [...mods.idsOf('units'), ...mods.idsOf('packs')];
  if (!sort) throw new InputError(`There is no unit or pack "${printable(reference)}"${suggest(id, ids)}`);
  return mods.fileOf(sort, id);
}

/** Throws if the file is broken. */
export function codeOfFile(mods: Mods, file: ModFile): string {
  const errors = errorsAmong(mods.problemsOf(file));
  if (errors.length > 0) throw new ContentError(errors);
  return codeOf(withNeeds(mods, sharedFileOf(mods, file)));
}

export function share(reference: string, options: ModOptions): void {
  const mods = openMods(options);
  console.log(codeOfFile(mods, fileNamed(mods, reference)));
}

/** The pieces are the code as the shell has split it, or "-" for standard input. */
export function importCode(pieces: readonly string[], options: ModOptions): void {
  const code = pieces.join() === '-' ? readFileSync(0, 'utf8') : pieces.join(' ');
  if (!looksLikeCode(code) && existsSync(code))
    throw new InputError(
      `That is a file, and not a code. To import the code in it: cogfront import - < ${printable(code)}`,
    );
  const plan = planImport(openMods(options), playerFolder(), code);
  for (const warning of plan.warnings) console.error(headline(warning));
  const lines = writeImport(playerFolder(), plan).map((path) => `Wrote ${path}`);
  console.log(
    (lines.length > 0 ? lines : [`You have "${plan.main.id}" already, just as it is in the code`])
      .map(printable)
      .join('\n'),
  );
}
