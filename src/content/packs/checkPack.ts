import { usualOpening, whyNotOpenWith } from '../../modules/economy/opening';
import { logicLengthOf } from '../../sim/design/assemble';
import type { Design } from '../../sim/design/Design';
import { type PackDefinition, packDefinitionSchema } from '../../sim/design/definitions';
import { isPureLogic } from '../../sim/design/isOfTheMatch';
import type { Mode } from '../../sim/Mode';
import { InputError } from '../../sim/support/InputError';
import { type Checked, hasErrors } from '../checking/Checked';
import { checkData } from '../checking/checkData';
import { checkSchema, type Report } from '../checking/checkSchema';
import { type Draft, isFields, withFields } from '../Draft';
import { checkUnitDefinition } from '../designs/checkDefinitions';
import { withColonHint } from '../designs/checkModule';
import { Library } from '../Library';
import { nameOfId, printable } from '../text';
import { MOST_PACK_LOGIC, MOST_PACK_UNITS, packSchema } from './packSchema';

/** A unit or a module that comes with a pack, inside its file or beside it. */
export interface PackPart {
  readonly sort: 'modules' | 'units';
  readonly draft: Draft;
}

const ID = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ -]{0,59}$/u;

/** Those of its units and modules that are sets of fields, with their faults placed in its file. */
export function partsOf(pack: Draft): PackPart[] {
  return (['modules', 'units'] as const).flatMap((sort) =>
    Object.entries(isFields(pack.fields[sort]) ? pack.fields[sort] : {})
      .slice(0, MOST_PACK_UNITS)
      .flatMap(([id, fields]) => {
        const locate: Draft['locate'] = (path, pointer) =>
          pack.locate([sort, id, ...path], pointer ?? (path.length > 0 ? undefined : 'key'));
        return isFields(fields) ? { sort, draft: { id, fields, problems: [], locate } } : [];
      }),
  );
}

/** Only the pack's own opening counts, and a new design is not called after the one that it extends. */
function asPackUnit(draft: Draft): Draft {
  const { id, fields } = draft;
  return withFields(draft, {
    ...(fields.extends === id || 'name' in fields ? {} : { name: nameOfId(id) }),
    opening: 0,
  });
}

/** A library with a pack's parts over it. */
export function libraryWithPack(base: Library, parts: readonly PackPart[]): Library {
  const library = new Library(base.mode, base);
  for (const { sort, draft } of parts) library.add(sort, sort === 'units' ? asPackUnit(draft) : draft);
  return library;
}

/** What is `beside` it, as in a code, counts as though it were in its file. */
export function checkPack(draft: Draft, base: Library, beside: readonly PackPart[] = []): Checked<PackDefinition> {
  const problems = draft.problems.map(withColonHint);
  const report: Report = (path, message, pointer) => problems.push({ ...draft.locate(path, pointer), message });
  const fields: Record<string, unknown> = { ...draft.fields };
  if (problems.length > 0 || !checkSchema(packSchema, fields, report)) return { problems };

  const parts = [...beside, ...partsOf(draft)];
  const library = libraryWithPack(base, parts);
  const units = new Map<string, Design>();
  let logic = 0;
  for (const { sort, draft: part } of parts) {
    const complain = (message: string) => problems.push({ ...part.locate([]), message });
    const latest = library[sort].latest(part.id) as Draft;
    problems.push(...library[sort].check(latest).problems);
    if (!ID.test(part.id) && !beside.some((other) => other.draft === part))
      complain('an id is letters and digits, with -, _ or spaces between them');
    const module = sort === 'modules' ? library.modules.check(latest).value : undefined;
    if (module && !isPureLogic(module.definition, module.kind))
      complain(`a pack's own modules can only be circuits that supply no power, and "${part.id}" is not one`);
    const design = sort === 'units' ? library.units.check(latest).value : undefined;
    if (design) units.set(part.id, design);
    logic += design ? logicLengthOf(design.definition, base.mode) : 0;
    if (logic <= MOST_PACK_LOGIC) continue;
    complain(`with this, the pack's logic comes to over ${MOST_PACK_LOGIC} characters, which is the limit`);
    break;
  }
  if (hasErrors(problems)) return { problems };

  const usual = usualOpening(base.units.allWorking());
  const ids = (fields.opening as string[] | undefined) ?? usual.map(({ id }) => id);
  const opening = ids.flatMap((id, index) => {
    const design = library.units.working(id);
    if (!design) report(['opening', index], `there is no unit "${id}"${library.units.hintFor(id)}`);
    return design ?? [];
  });
  const fault = opening.length === ids.length && whyNotOpenWith(opening, usual);
  if (fault) report(['opening'], fault, 'key');
  if (hasErrors(problems)) return { problems };

  const name = printable(String(fields.name ?? nameOfId(draft.id)));
  const description = printable(String(fields.description)).trim();
  const definitions = [...units.values()].map(({ definition }) => definition);
  return { value: { id: draft.id, name, description, opening: ids, units: definitions }, problems };
}

/** One that comes ready made, in a save or from a peer. Whether it is fair is seen when it joins a match. */
export function checkPackDefinition(value: unknown, mode: Mode): asserts value is PackDefinition {
  const { units } = checkData(packDefinitionSchema, value, 'a pack');
  for (const unit of units) checkUnitDefinition(unit, mode.kinds);
  if (units.reduce((sum, unit) => sum + logicLengthOf(unit, mode), 0) > MOST_PACK_LOGIC)
    throw new InputError(`a pack has at most ${MOST_PACK_LOGIC} characters of logic`);
}
