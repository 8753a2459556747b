import { existsSync, statSync } from 'node:fs';
import type { ModFile, Mods } from '../content/Mods';
import { homeOf, isMod, type Sort, yamlFilesIn } from '../content/modFiles';
import { errorsAmong, formatProblem, type Problem, startOf, tidy } from '../content/Problem';
import { MAX_MAP_BYTES, readDraft } from '../content/readDraft';
import { levelTable } from '../modes/bomber/levels';
import { Match } from '../modes/Match';
import { heroSetupFor, MODES } from '../modes/modes';
import { fillSeats } from '../modes/seats';
import { skirmish } from '../modes/skirmish/skirmish';
import { faultOf, InputError } from '../sim/InputError';
import { Settings } from '../storage/Settings';
import { loadMods } from '../storage/Workspace';
import type { ModOptions } from './openMods';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function check(paths: readonly string[], options: ModOptions): void {
  const everyMods = MODES.map((mode) => loadMods(mode, options.mod));
  const asked =
    paths.length === 0
      ? everyMods.flatMap((mods) => mods.files.map((file) => [file, mods] as const))
      : paths.flatMap((path) => filesAt(path, everyMods));
  const files = [...new Map(asked)];
  const problems = tidy(files.flatMap(([file, mods]) => problemsOf(file, mods)));
  if (paths.length === 0) problems.push(...new Settings().problems);
  const errors = errorsAmong(problems).length;
  const warnings = problems.length - errors;
  const verdict =
    problems.length === 0 ? 'no problems' : `${counted(errors, 'error')}, ${counted(warnings, 'warning')}`;
  console.log([...problems.map(formatProblem), `${counted(files.length, 'file')} checked: ${verdict}`].join('\n'));
  if (errors > 0) process.exitCode = 1;
}

function filesAt(path: string, everyMods: readonly Mods[]): (readonly [ModFile, Mods])[] {
  const single = (file: string) => {
    const mods = everyMods.find(({ library }) => homeOf(file, library.mode)) ?? everyMods[0];
    return [mods.addFile(file, homeOf(file, mods.library.mode)?.sort ?? sortByFields(file)), mods] as const;
  };
  if (!existsSync(path)) throw new InputError(`There is no file or folder ${path}`);
  if (!statSync(path).isDirectory()) return [single(path)];
  const files = isMod(path)
    ? everyMods.flatMap((mods) => mods.addFolder(path, true).map((file) => [file, mods] as const))
    : yamlFilesIn(path).map(single);
  if (files.length === 0) throw new InputError(`${path} has no YAML files, in itself or in units/, modules/ or maps/`);
  return files;
}

/** For a file outside a mod. */
function sortByFields(file: string): Sort {
  const { fields } = readDraft(file, MAX_MAP_BYTES);
  return 'terrain' in fields ? 'maps' : 'kind' in fields ? 'modules' : 'units';
}

/** Some faults show only when a match is set up: a start with no room for its base, or a level that names no bonus. */
function problemsOf(file: ModFile, mods: Mods): readonly Problem[] {
  const { value: map, problems } =
    file.sort === 'maps' ? mods.checkMap(file) : { value: undefined, problems: mods.problemsOf(file) };
  const { library } = mods;
  const fault = faultOf(() => {
    if (library.mode === skirmish && map && map.starts.length > 0)
      new Match(library.rules(), { map, seats: fillSeats(map, [], 'idle'), seed: 1 });
    if (library.mode !== skirmish && map) new Match(library.rules(), heroSetupFor(library.rules(), ['idle'], 1, map));
    if (file.draft?.fields.kind === levelTable.name && problems.length === 0)
      new Match(library.rules(), heroSetupFor(library.rules(), ['idle'], 1));
  });
  return fault ? [{ ...startOf(file.path), message: fault }] : problems;
}
