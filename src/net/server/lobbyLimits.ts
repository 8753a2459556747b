import { clausesOf } from '../../content/maps/MapDefinition';
import type { UnitDefinition } from '../../sim/design/definitions';
import { InputError } from '../../sim/support/InputError';
import type { MatchContent } from '../../storage/matches/MatchContent';
import { LIMITS } from '../limits';

const tooMuch = (limit: string) => new InputError(`A lobby takes ${limit}; host this one yourself`);

/** The characters of logic in designs that nothing has checked yet. */
function logicIn(value: unknown, isLogic = false): number {
  if (typeof value === 'string') return isLogic ? value.length : 0;
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + logicIn(item, isLogic), 0);
  // A block's first line is a key.
  return Object.entries(value ?? {}).reduce(
    (sum, [key, inner]) => sum + (isLogic ? key.length : 0) + logicIn(inner, isLogic || key === 'logic'),
    0,
  );
}

/** Before a game's designs are assembled, which every other game waits for. */
export function checkLogic({ units, setup }: MatchContent): void {
  if (logicIn([units, setup?.packs, setup?.map?.designs]) > LIMITS.lobbyLogic)
    throw tooMuch(`designs with up to ${LIMITS.lobbyLogic} characters of logic in all`);
}

export function checkSize({ units, setup: { map, seats } }: MatchContent): void {
  const placements = [map, ...clausesOf(map)].flatMap((source) => source.units);
  const total = (weigh: (unit: UnitDefinition) => number) => {
    const weights = new Map([...units, ...(map.designs ?? [])].map((unit) => [unit.id, weigh(unit)]));
    const opening = units.reduce((sum, unit) => sum + unit.opening * weigh(unit), 0) * map.starts.length;
    return placements.reduce((sum, { unit, at }) => sum + at.length * (weights.get(unit) ?? 1), opening);
  };
  if (Math.max(map.rows.length, map.rows[0].length) > LIMITS.lobbyMapSide || total(() => 1) > LIMITS.lobbyUnits)
    throw tooMuch(`maps of up to ${LIMITS.lobbyMapSide} cells a side and ${LIMITS.lobbyUnits} units`);
  if (total((unit) => logicIn(unit)) > LIMITS.lobbyPlacedLogic)
    throw tooMuch(`games whose first units have up to ${LIMITS.lobbyPlacedLogic} characters of logic between them`);
  if (!seats.includes('remote')) throw new InputError('A game needs a seat for a person');
}
