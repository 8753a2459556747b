import { assemble } from '../../sim/design/assemble';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { Problem } from '../checking/Problem';
import type { Draft, Fields } from '../Draft';
import { Library } from '../Library';

/** A mission's own units, and a library that has them too. The one that is given stays without them. */
export function readMissionDesigns(
  draft: Draft,
  files: Readonly<Record<string, Fields>>,
  shared: Library,
  problems: Problem[],
): { library: Library; designs: UnitDefinition[] } {
  const library = new Library(shared.mode, shared);
  const drafts = Object.entries(files).map(
    ([id, fields]): Draft => ({
      id,
      fields,
      problems: [],
      locate: (path, pointer) => draft.locate(['designs', id, ...path], pointer),
    }),
  );
  for (const each of drafts) library.add('units', each);
  const designIds = new Set(shared.units.ids);
  // They join a match one by one. Few even mention a later id, and only those are assembled again.
  const namesOneOutside = (definition: UnitDefinition, known: ReadonlySet<string>) => {
    const json = JSON.stringify(definition.parts);
    return (
      drafts.some(({ id }) => !known.has(id) && json.includes(JSON.stringify(id).slice(1, -1))) &&
      assemble(definition, { rules: shared.mode, designIds: known }).problems.some(({ isWarning }) => !isWarning)
    );
  };
  const designs = drafts.flatMap((each) => {
    const { value, problems: found } = library.units.check(each);
    problems.push(...found);
    designIds.add(each.id);
    if (value && namesOneOutside(value.definition, designIds))
      problems.push({ ...each.locate([], 'key'), message: `"${each.id}" names a design below it; put that one first` });
    return value ? [value.definition] : [];
  });
  return { library, designs };
}
