import { checkSchema, MAX_PROBLEMS_A_FILE, type Report } from '../checking/checkSchema';
import type { Problem } from '../checking/Problem';
import { CONDITIONS, MAX_PLACED_UNITS, mapSchema } from '../checking/schemas';
import type { Draft, Path } from '../Draft';
import type { Checked } from '../DraftTable';
import type { Library } from '../Library';
import { printable } from '../text';
import { checkPoints } from './checkPoints';
import type { MapDefinition, Objective } from './MapDefinition';
import { checkPlacements, type PlacementFields, placesOf, readPlacement } from './placements';
import { offsetOf, readTerrain } from './readTerrain';

interface MapFields {
  name?: string;
  description: string;
  terrain: string;
  units: PlacementFields[];
  objectives?: (Omit<Objective, 'units'> & { units: PlacementFields[] })[];
  next?: string;
}

export function checkMap(draft: Draft, library: Library): Checked<MapDefinition> {
  const problems: Problem[] = [...draft.problems];
  const report: Report = (path, message, pointer) => {
    if (problems.length < MAX_PROBLEMS_A_FILE) problems.push({ ...draft.locate(path, pointer), message });
  };
  const copy = { ...draft.fields };
  if (problems.length > 0 || !checkSchema(mapSchema, copy, report)) return { problems };
  const fields = copy as unknown as MapFields;
  const { rows, starts } = readTerrain(fields.terrain, library.mode.terrain, report);
  if (problems.length > 0) return { problems };

  const warnings: Problem[] = [];
  checkPoints({ rows, starts }, library.mode.terrain, (at, message, isWarning) => {
    const location = draft.locate(['terrain'], { offset: offsetOf(fields.terrain, at) });
    (isWarning ? warnings : problems).push({ ...location, message, isWarning });
  });
  const entries = [fields, ...(fields.objectives ?? [])].flatMap(({ units }) => units);
  const count = entries.reduce(
    (sum, { at, block: [across, down] = [1, 1] }) => sum + placesOf(at).length * across * down,
    0,
  );
  if (count > MAX_PLACED_UNITS) {
    report(['units'], `the map places ${count} units, and the limit is ${MAX_PLACED_UNITS}`, 'key');
    return { problems };
  }
  const readUnits = (list: readonly PlacementFields[], path: Path) => {
    const placements = list.map((entry) => readPlacement(entry, library));
    if (list.length > 0)
      checkPlacements(placements, rows, library, (inner, ...rest) => report([...path, ...inner], ...rest), problems);
    return placements;
  };
  const units = readUnits(fields.units, []);
  const objectives = fields.objectives?.map((objective, index): Objective => {
    checkObjective(objective, rows, library, (inner, ...rest) => report(['objectives', index, ...inner], ...rest));
    const text = { text: printable(objective.text), message: printable(objective.message) };
    return { ...objective, ...text, units: readUnits(objective.units, ['objectives', index]) };
  });
  if (objectives && ![...starts, ...units].some(({ player }) => player === 1))
    report(['objectives'], "a mission is player 1's, who needs a start position or a unit", 'key');
  if (problems.length > 0) return { problems };

  const text = { name: printable(fields.name ?? draft.id), description: printable(fields.description).trim() };
  return { value: { id: draft.id, ...text, rows, starts, units, objectives, next: fields.next }, problems: warnings };
}

function checkObjective(
  objective: Omit<Objective, 'units'>,
  rows: readonly string[],
  { units }: Library,
  report: Report,
): void {
  const conditions = Object.keys(CONDITIONS);
  const given = conditions.filter((name) => name in objective);
  if (given.length !== 1) report([], `an objective has exactly one of ${conditions.join(', ')}`);
  if (objective.reach && !rows[objective.reach[1]]?.[objective.reach[0]])
    report(['reach'], 'that place is off the map');
  for (const field of ['destroy', 'have'] as const) {
    const id = objective[field];
    if (id !== undefined && !units.latest(id) && !(field === 'destroy' && id === 'all'))
      report([field], `there is no unit "${id}"${units.hintFor(id)}`);
  }
}
