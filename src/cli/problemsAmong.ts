import { type Problem, startOf, tidy } from '../content/checking/Problem';
import type { ModFile, Mods } from '../content/Mods';
import { type MapDefinition, seatsOf } from '../content/maps/MapDefinition';
import { isDesignSort } from '../content/modFiles';
import { Match } from '../modes/Match';
import { faultOf } from '../sim/support/InputError';
import { filesToCheck } from '../storage/checkedAtBuild';
import { isShipped } from '../storage/folders';
import { PuzzleBook, readPuzzle } from '../storage/puzzles/PuzzleBook';
import { Layout } from './Layout';

export type OwnedFile = readonly [ModFile, Mods];

export const filesOf = (everyMods: readonly Mods[]): OwnedFile[] =>
  everyMods.flatMap((mods) => mods.files.map((file) => [file, mods] as const));

/** What `check` reports. `digests` are of the shipped files that have passed already, and by default the build's. */
export function problemsAmong(files: readonly OwnedFile[], digests?: readonly string[]): Problem[] {
  const ofFiles: (readonly Problem[])[] = [];
  const ofModes: Problem[] = [];
  for (const mods of new Set(files.map(([, owner]) => owner))) {
    const own = files.flatMap(([file, owner]) => (owner === mods ? file : []));
    const due = filesToCheck(mods, own, digests);
    for (const file of due) ofFiles.push(problemsOf(file, mods));
    if (due.length > 0 || !mods.files.every(({ path }) => isShipped(path))) ofModes.push(...problemsOfMode(mods, own));
  }
  return [...tidy(ofFiles.flat()), ...ofModes];
}

/** Some faults show only when a match is set up, such as a start with no room for its base. */
function problemsOf(file: ModFile, mods: Mods): readonly Problem[] {
  if (file.sort === 'puzzles') return new PuzzleBook(mods).check(readPuzzle(file)).problems;
  if (file.sort !== 'maps') return mods.problemsOf(file);
  const { value: map, problems } = mods.checkMap(file);
  const isPlayable = map && (map.starts.length > 0 || !mods.library.mode.needsMap);
  return (isPlayable && problemOfStarting(file, mods, map)) || problems;
}

/** A mode that makes its own map is tried once, for what its files say of each other, such as a level that names no bonus. */
function problemsOfMode(mods: Mods, files: readonly ModFile[]): readonly Problem[] {
  const file = files.findLast(({ sort }) => sort === 'modules') ?? files.at(-1);
  if (!file || mods.library.mode.needsMap) return [];
  const isValid = mods.files.every((other) => !isDesignSort(other.sort) || mods.problemsOf(other).length === 0);
  return (isValid && problemOfStarting(file, mods)) || [];
}

function problemOfStarting(file: ModFile, { library }: Mods, map?: MapDefinition): Problem[] | undefined {
  const rules = library.rules();
  const { mode, catalogue } = rules;
  const fault = faultOf(() =>
    map && mode.needsMap
      ? Layout.start(rules, { map, players: seatsOf(map).map((number) => ({ number })), seed: 1 })
      : new Match(rules, mode.setupFor(catalogue, ['idle'], 1, map), undefined, { isCopy: true }),
  );
  return fault ? [{ ...startOf(file.path), message: fault }] : undefined;
}
