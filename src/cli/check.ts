import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { errorsAmong, formatProblem } from '../content/checking/Problem';
import type { Mods } from '../content/Mods';
import { isMod, modOf, sortByFields, yamlFilesIn } from '../content/modFiles';
import { MODES } from '../modes/modes';
import { playerFolder } from '../playerFolder';
import { counted } from '../sim/support/counted';
import { InputError } from '../sim/support/InputError';
import { Settings } from '../storage/Settings';
import { loadMods } from '../storage/Workspace';
import type { ModOptions } from './openMods';
import { filesOf, type OwnedFile, problemsAmong } from './problemsAmong';

export function check(paths: readonly string[], options: ModOptions): void {
  const everyMods = MODES.map((mode) => loadMods(mode, playerFolder(), options.mod));
  const known = new Map<string, OwnedFile>();
  const asked = paths.length === 0 ? filesOf(everyMods) : paths.flatMap((path) => filesAt(path, everyMods, known));
  const files = [...new Map(asked)];
  const problems = problemsAmong(files);
  if (paths.length === 0) problems.push(...new Settings(playerFolder()).problems);
  const errors = errorsAmong(problems).length;
  const warnings = problems.length - errors;
  const verdict =
    problems.length === 0 ? 'no problems' : `${counted(errors, 'error')}, ${counted(warnings, 'warning')}`;
  console.log([...problems.map(formatProblem), `${counted(files.length, 'file')} checked: ${verdict}`].join('\n'));
  if (errors > 0) process.exitCode = 1;
}

/** A file brings the rest of its mod with it, which goes into `known` so that the mod is listed only once. */
function filesAt(path: string, everyMods: readonly Mods[], known: Map<string, OwnedFile>): OwnedFile[] {
  const single = (file: string): OwnedFile => {
    const mods = everyMods.find(({ library }) => modOf(file, library.mode)) ?? everyMods[0];
    const origin = modOf(file, mods.library.mode);
    if (origin && !known.has(resolve(file)))
      for (const other of mods.addFolder(origin.mod, false)) known.set(resolve(other.path), [other, mods]);
    return known.get(resolve(file)) ?? [mods.addFile(file, origin?.sort ?? sortByFields(file)), mods];
  };
  if (!existsSync(path)) throw new InputError(`There is no file or folder ${path}`);
  if (!statSync(path).isDirectory()) return [single(path)];
  const files = isMod(path)
    ? everyMods.flatMap((mods) => mods.addFolder(path, true).map((file) => [file, mods] as const))
    : yamlFilesIn(path).map(single);
  if (files.length === 0)
    throw new InputError(`${path} has no YAML files, in itself or in units/, modules/, maps/ or puzzles/`);
  return files;
}
