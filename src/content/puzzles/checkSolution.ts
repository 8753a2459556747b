import { Circuit } from '../../modules/kinds/Circuit';
import type { Design } from '../../sim/design/Design';
import type { Rules } from '../../sim/Game';
import { counted } from '../../sim/support/counted';
import { InputError } from '../../sim/support/InputError';
import type { Checked } from '../checking/Checked';
import { errorsAmong, type Problem } from '../checking/Problem';
import { type Draft, type Fields, withFields } from '../Draft';
import type { Library } from '../Library';
import type { Puzzle, Role } from './Puzzle';

/** One draft for each of a puzzle's roles, or none where the design is left as it is given. */
export type SolutionDrafts = readonly (Draft | undefined)[];

export interface Solution {
  readonly rules: Rules;
  /** By role. */
  readonly designs: readonly Design[];
}

/** Gives each file the role that it extends, and the rest those that are left, in order. */
export function byRole({ roles, name }: Puzzle, drafts: readonly Draft[]): SolutionDrafts {
  if (drafts.length > roles.length)
    throw new InputError(`${name} takes ${counted(roles.length, 'design')}: ${roles.map(({ id }) => id).join(', ')}`);
  const named = roles.map(({ id }) => drafts.find(({ fields }) => fields.extends === id));
  const others = drafts.filter((draft) => !named.includes(draft));
  return named.map((draft) => draft ?? others.shift());
}

/** The puzzle's library, in which each draft has taken the place of its role. */
export function libraryWith(puzzle: Puzzle, drafts: SolutionDrafts): Library {
  const library = puzzle.newLibrary();
  for (const [index, { id, given }] of puzzle.roles.entries()) {
    const draft = drafts[index];
    if (draft) library.add('units', withFields(draft, { buildable: given.definition.buildable }, id));
  }
  return library;
}

export function checkSolution(puzzle: Puzzle, drafts: SolutionDrafts): Checked<Solution> {
  const library = libraryWith(puzzle, drafts);
  const problems: Problem[] = [];
  const designs = puzzle.roles.flatMap((role) => {
    const draft = library.units.latest(role.id) as Draft;
    const { value, problems: found } = library.units.check(draft);
    const isForeign = !value && draft.problems.length === 0 && draft.fields.extends !== role.id;
    const fault = value ? whyNotAllowed(role, value) : isForeign && `it is not this puzzle's ${role.id}`;
    const advice = draft.fields.extends === role.id ? '' : `; a solution begins "extends: ${role.id}"`;
    problems.push(...(fault ? [{ ...draft.locate([]), message: fault + advice }] : []), ...errorsAmong(found));
    return value ?? [];
  });
  return problems.length > 0 ? { problems } : { value: { rules: library.rules(), designs }, problems };
}

const modulesOf = ({ definition }: Design) => definition.parts.flatMap(({ module, inline }) => (inline ? [] : module));

const hullOf = ({ width, height, definition: { hp, armor, sight, memory, floor } }: Design) => ({
  size: `${width}x${height}`,
  hp,
  armor,
  sight,
  memory,
  floor,
});

/** The modules that a design has beside the given ones, and the given ones that it lacks. */
export function partsChanged({ given, parts }: Role, design: Design) {
  const added = modulesOf(design);
  const missing = modulesOf(given).filter(({ id, figures }) => {
    const isFree = parts.includes(id);
    const index = added.findIndex(
      (other) => other.id === id && (isFree || JSON.stringify(other.figures) === JSON.stringify(figures)),
    );
    return index < 0 || !added.splice(index, 1);
  });
  return { added, missing, price: added.reduce((sum, { cost }) => sum + cost, 0) };
}

/** Logic and wiring are free. The hull, the given modules and their options are not. */
export function whyNotAllowed(role: Role, design: Design): string | undefined {
  const { id, parts, budget = Infinity } = role;
  const hull: Fields = hullOf(design);
  const changed = Object.entries(hullOf(role.given)).find(([field, value]) => hull[field] !== value);
  if (changed) return `in this puzzle, the ${changed[0]} of "${id}" stays ${changed[1] ?? 'unset'}`;
  const { added, missing, price } = partsChanged(role, design);
  if (missing.length > 0)
    return `in this puzzle, "${id}" keeps its ${missing[0].id}, with the options that it is given`;
  const stray = added.find((module) => !parts.includes(module.id));
  if (stray) return `"${stray.id}" cannot be added here; "${id}" takes ${parts.join(', ') || 'only logic and wiring'}`;
  return price > budget ? `the added modules cost ${price} ore, and the budget is ${budget}` : undefined;
}

export const linesIn = (designs: readonly Design[]): number =>
  designs.flatMap((design) => design.modulesOf(Circuit)).reduce((sum, { lines }) => sum + lines.length, 0);
