import { checkSchema } from '../content/checking/checkSchema';
import { startOf, tidy } from '../content/checking/Problem';
import { draftOfCalls, type Fields, isFields, type Path } from '../content/Draft';
import { moduleFieldsOf, unitFieldsOf } from '../content/designs/fieldsOf';
import { explained } from '../content/explained';
import { Library } from '../content/Library';
import { printable } from '../content/text';
import { YamlDraft } from '../content/yaml/YamlDraft';
import type { ModuleDefinition, UnitDefinition } from '../sim/design/definitions';
import type { Mode } from '../sim/Mode';
import { attempted, InputError } from '../sim/support/InputError';
import { exactly, plainText } from '../sim/support/schema';

/** As JSON. A unit with the most logic that one can have fits. */
const MOST_BYTES = 64 * 1024;

const requestSchema = exactly({ type: {}, id: { ...plainText(60), minLength: 1 }, unit: {} });

/** A definition belongs to one library, so its draft holds for every turn. */
const drafts = new WeakMap<UnitDefinition, ReturnType<typeof draftOfCalls>>();

/** There is a definition only if there are no problems. */
export interface ReadDesign {
  readonly definition?: UnitDefinition;
  readonly problems: string[];
  readonly warnings: string[];
}

/** Checks a bot's `define` as its file would be checked, among the modules of the match and the designs that it knows. */
export function readDesign(
  request: Fields,
  mode: Mode,
  modules: readonly ModuleDefinition[],
  known: readonly UnitDefinition[],
): ReadDesign {
  const problems: string[] = [];
  const id = typeof request.id === 'string' ? request.id.slice(0, 60).normalize() : '';
  checkSchema(requestSchema, request, (_, message) => problems.push(message));
  const fields = attempted(() => parsed(request.unit));
  if (fields instanceof InputError)
    return { problems: request.unit === undefined ? problems : [...problems, fields.message], warnings: [] };

  const library = new Library(mode);
  for (const module of modules) library.add('modules', draftOfCalls(module.id, moduleFieldsOf(module)));
  // A design that joins late is in no opening base, whatever it extends.
  for (const unit of known) {
    const draft = drafts.get(unit) ?? draftOfCalls(unit.id, { ...unitFieldsOf(unit, modules), opening: 0 });
    drafts.set(unit, draft);
    library.add('units', draft);
  }
  const draft = { id, fields, problems: [], locate: (path: Path) => startOf(['unit', ...path].join('.')) };
  const { value, problems: found } = library.units.check(draft);
  const warnings: string[] = [];
  for (const { file, message, isWarning } of tidy(found))
    (isWarning ? warnings : problems).push(printable(`${file}: ${message}`).slice(0, 1000));
  return { definition: problems.length === 0 ? value?.definition : undefined, problems, warnings };
}

/** JSON is YAML, so it is read with a file's limits on nesting and length. */
function parsed(unit: unknown): Fields {
  if (!isFields(unit)) throw new InputError('"unit" must be an object with the fields of a unit file');
  const text = explained('"unit" cannot be read', () => JSON.stringify(unit));
  if (Buffer.byteLength(text) > MOST_BYTES) throw new InputError(`"unit" takes at most ${MOST_BYTES >> 10} kB of JSON`);
  const { fields, problems } = new YamlDraft('unit', 'unit', text);
  if (problems.length > 0) throw new InputError(`unit: ${problems[0].message}`);
  return fields;
}
