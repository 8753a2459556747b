import { logicLengthOf, MAX_LOGIC_LENGTH } from '../../sim/design/assemble';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { DesignRules, ModuleKind } from '../../sim/design/Module';
import { InputError } from '../../sim/support/InputError';

/** Matches were stored before logic had a limit, so a stored design may have this many times as much. */
const STORED_FACTOR = 8;
/** In characters, of all the designs that are assembled when a match is opened. */
const MOST_IN_A_MATCH = 2_000_000;

export function checkLogicInAll(designs: readonly UnitDefinition[], rules: DesignRules): void {
  const length = designs.reduce((sum, design) => sum + logicLengthOf(design, rules), 0);
  if (length > MOST_IN_A_MATCH)
    throw new InputError(`its designs have ${length} characters of logic in all, and the limit is ${MOST_IN_A_MATCH}`);
}

/** The rules to assemble a stored match's designs by. They are `rules` unless a design is over the usual limit. */
export function rulesForStored(designs: readonly UnitDefinition[], rules: DesignRules): DesignRules {
  const longest = designs.reduce((most, design) => Math.max(most, logicLengthOf(design, rules)), 0);
  const limit = STORED_FACTOR * MAX_LOGIC_LENGTH;
  if (longest <= MAX_LOGIC_LENGTH) return rules;
  if (longest > limit) throw new InputError(`a design has ${longest} characters of logic, and the limit is ${limit}`);
  checkLogicInAll(designs, rules);
  const discounted = (kind: ModuleKind): ModuleKind =>
    kind.logicLength ? { ...kind, logicLength: (figures) => (kind.logicLength?.(figures) ?? 0) / STORED_FACTOR } : kind;
  return { ...rules, kinds: rules.kinds.map(discounted) };
}
