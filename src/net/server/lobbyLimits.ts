import type { UnitDefinition } from '../../sim/design/definitions';
import { InputError } from '../../sim/support/InputError';
import type { MatchContent } from '../../storage/matches/MatchContent';
import { LIMITS } from '../limits';

const tooMuch = (limit: string) => new InputError(`A lobby takes ${limit}; host this one yourself`);

/** The characters of logic in designs that nothing has checked yet. */
function logicIn(value: unknown): number {
  let characters = 0;
  JSON.stringify(value, (key, field: unknown) => {
    if (key === 'logic') characters += String(field).length;
    return field;
  });
  return characters;
}

/** Before a game's designs are assembled, which every other game waits for. */
export function checkLogic({ units, setup }: MatchContent): void {
  if (logicIn([units, setup?.packs]) > LIMITS.lobbyLogic)
    throw tooMuch(`designs with up to ${LIMITS.lobbyLogic} characters of logic in all`);
}

export function checkSize(content: MatchContent): void {
  const { units } = content;
  const { map, seats } = content.setup;
  checkLogic(content);
  const total = (weigh: (unit: UnitDefinition) => number) => {
    const weights = new Map(units.map((unit) => [unit.id, weigh(unit)]));
    const opening = units.reduce((sum, unit) => sum + unit.opening * weigh(unit), 0) * map.starts.length;
    return map.units.reduce((sum, { unit, at }) => sum + at.length * (weights.get(unit) ?? 1), opening);
  };
  if (Math.max(map.rows.length, map.rows[0].length) > LIMITS.lobbyMapSide || total(() => 1) > LIMITS.lobbyUnits)
    throw tooMuch(`maps of up to ${LIMITS.lobbyMapSide} cells a side and ${LIMITS.lobbyUnits} units`);
  if (total(logicIn) > LIMITS.lobbyPlacedLogic)
    throw tooMuch(`games whose first units have up to ${LIMITS.lobbyPlacedLogic} characters of logic between them`);
  if (!seats.includes('remote')) throw new InputError('A game needs a seat for a person');
}
