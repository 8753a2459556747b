import { logicLengthOf, MAX_LOGIC_LENGTH } from '../../sim/design/assemble';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { DesignRules } from '../../sim/design/Module';
import { InputError } from '../../sim/support/InputError';

/** Matches were stored before logic had a limit, so a stored design may have more than a new one. */
const MOST_IN_A_DESIGN = 8 * MAX_LOGIC_LENGTH;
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
  if (longest <= MAX_LOGIC_LENGTH) return rules;
  if (longest > MOST_IN_A_DESIGN)
    throw new InputError(`a design has ${longest} characters of logic, and the limit is ${MOST_IN_A_DESIGN}`);
  checkLogicInAll(designs, rules);
  return { ...rules, maxLogicLength: MOST_IN_A_DESIGN };
}
