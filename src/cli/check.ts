import { existsSync, statSync } from 'node:fs';
import type { ModFile, Mods } from '../content/Mods';
import { isMod, type Sort, sortByFolder, yamlFilesIn } from '../content/modFiles';
import { errorsAmong, formatProblem, type Problem, startOf, tidy } from '../content/Problem';
import { MAX_MAP_BYTES, readDraft } from '../content/readDraft';
import { Match } from '../modes/Match';
import { fillSeats } from '../modes/seats';
import { skirmish } from '../modes/skirmish/skirmish';
import { InputError } from '../sim/InputError';
import { Settings } from '../storage/Settings';
import { loadMods } from '../storage/Workspace';
import type { ModOptions } from './openMods';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function check(paths: readonly string[], options: ModOptions): void {
  const mods = loadMods(skirmish, options.mod);
  const files = [...new Set(paths.length === 0 ? mods.files : paths.flatMap((path) => filesAt(path, mods)))];
  const problems = tidy(
    files.flatMap((file) => (file.sort === 'maps' ? problemsOfMap(file, mods) : mods.problemsOf(file))),
  );
  if (paths.length === 0) problems.push(...new Settings().problems);
  const errors = errorsAmong(problems).length;
  const warnings = problems.length - errors;
  const verdict =
    problems.length === 0 ? 'no problems' : `${counted(errors, 'error')}, ${counted(warnings, 'warning')}`;
  console.log([...problems.map(formatProblem), `${counted(files.length, 'file')} checked: ${verdict}`].join('\n'));
  if (errors > 0) process.exitCode = 1;
}

function filesAt(path: string, mods: Mods): ModFile[] {
  if (!existsSync(path)) throw new InputError(`There is no file or folder ${path}`);
  if (!statSync(path).isDirectory()) return [mods.addFile(path, sortOf(path))];
  const files = isMod(path)
    ? mods.addFolder(path, true)
    : yamlFilesIn(path).map((file) => mods.addFile(file, sortOf(file)));
  if (files.length === 0) throw new InputError(`${path} has no YAML files, in itself or in units/, modules/ or maps/`);
  return files;
}

/** A file outside a mod is told by the fields that it has. */
function sortOf(file: string): Sort {
  const byFolder = sortByFolder(file);
  if (byFolder) return byFolder;
  const { fields } = readDraft(file, MAX_MAP_BYTES);
  return 'terrain' in fields ? 'maps' : 'kind' in fields ? 'modules' : 'units';
}

/** Only setting a match up shows whether each start has room for its base. */
function problemsOfMap(file: ModFile, mods: Mods): readonly Problem[] {
  const { value: map, problems } = mods.checkMap(file);
  try {
    if (map && map.starts.length > 0)
      new Match(mods.library.rules(), { map, seats: fillSeats(map, [], 'idle'), seed: 1 });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ ...startOf(file.path), message: error.message }];
  }
  return problems;
}
