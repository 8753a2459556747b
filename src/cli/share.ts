import { existsSync } from 'node:fs';
import { throwErrors } from '../content/checking/Checked';
import { headline } from '../content/checking/Problem';
import type { ModFile, Mods } from '../content/Mods';
import { isPath, modOf, sortByFields } from '../content/modFiles';
import { codeOf, LONGEST_PASTED_CODE, looksLikeCode } from '../content/packs/codes';
import { printable } from '../content/text';
import { playerFolder } from '../playerFolder';
import { InputError } from '../sim/support/InputError';
import { suggest } from '../sim/support/suggest';
import { planImport, sharedFileOf, withNeeds, writeImport } from '../storage/sharing';
import { isPack, packOf } from './entrants';
import { type ModOptions, openMods } from './openMods';

/** A bare id is a unit's, or else a pack's. `pack:ID` is always a pack's. */
function fileNamed(mods: Mods, reference: string): ModFile {
  if (isPack(reference)) return mods.fileOf('packs', packOf(reference));
  if (isPath(reference)) {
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
  throwErrors(mods.problemsOf(file));
  return codeOf(withNeeds(mods, sharedFileOf(mods, file)));
}

export function share(reference: string, options: ModOptions): void {
  const mods = openMods(options);
  console.log(codeOfFile(mods, fileNamed(mods, reference)));
}

/** The pieces are the code as the shell has split it, or "-" for standard input. */
export async function importCode(pieces: readonly string[], options: ModOptions): Promise<void> {
  const code = pieces.join() === '-' ? await readInput() : pieces.join(' ');
  if (!looksLikeCode(code) && existsSync(code))
    throw new InputError(
      `That is a file, and not a code. To import the code in it: cogfront import - < ${printable(code)}`,
    );
  const plan = planImport(openMods(options), playerFolder(), code);
  for (const warning of plan.warnings) console.error(headline(warning));
  const lines = writeImport(playerFolder(), plan).map((path) => `Wrote ${path}`);
  console.log(
    (lines.length > 0 ? lines : [`You have "${plan.main.id}" already, exactly the same`]).map(printable).join('\n'),
  );
}

/** It stops once there is too much for a code, since a pipe may never end. */
async function readInput(): Promise<string> {
  let text = '';
  for await (const piece of process.stdin.setEncoding('utf8')) {
    text += piece;
    if (text.length > LONGEST_PASTED_CODE) break;
  }
  return text;
}
