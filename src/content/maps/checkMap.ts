import { suggest } from '../../sim/support/suggest';
import { type Checked, hasErrors } from '../checking/Checked';
import { checkSchema, MAX_PROBLEMS_A_FILE, type Report } from '../checking/checkSchema';
import type { Problem } from '../checking/Problem';
import { mapSchema } from '../checking/schemas';
import type { Draft, Fields, Path } from '../Draft';
import type { DraftTable } from '../DraftTable';
import type { Library } from '../Library';
import { printable } from '../text';
import { CLAUSE_LISTS, checkMission } from './checkMission';
import { checkPoints } from './checkPoints';
import type { MapDefinition } from './MapDefinition';
import { type Mission, type Objective, placesOf } from './Mission';
import { readMissionDesigns } from './missionDesigns';
import { MAX_PLACED_UNITS } from './missionSchema';
import { checkPlacements, type PlacementFields, readPlacement } from './placements';
import { offsetOf, readTerrain } from './readTerrain';

type ClauseFields = Omit<Objective, 'units'> & { units: PlacementFields[] };
type ClauseLists = (typeof CLAUSE_LISTS)[number];

interface MapFields extends Omit<Mission, ClauseLists | 'designs'>, Partial<Record<ClauseLists, ClauseFields[]>> {
  name?: string;
  description: string;
  terrain: string;
  units: PlacementFields[];
  designs?: Record<string, Fields>;
}

/** With `mapIds`, it also warns of a mission that leads to or follows one that is not there. */
export function checkMap(draft: Draft, shared: Library, mapIds?: readonly string[]): Checked<MapDefinition> {
  const problems: Problem[] = [...draft.problems];
  const report: Report = (path, message, pointer) => {
    if (problems.length < MAX_PROBLEMS_A_FILE) problems.push({ ...draft.locate(path, pointer), message });
  };
  const copy = { ...draft.fields };
  if (problems.length > 0 || !checkSchema(mapSchema, copy, report)) return { problems };
  const { name = draft.id, description, terrain, units, designs: files, ...mission } = copy as unknown as MapFields;
  const { rows, starts } = readTerrain(terrain, shared.mode.terrain, report);
  const stray = Object.keys({ ...mission, ...(files && { designs: files }) }).find((field) => field !== 'next');
  if (stray && !mission.objectives) report([stray], `"${stray}" is for a mission, which needs "objectives"`, 'key');
  if (problems.length > 0) return { problems };

  checkPoints({ rows, starts }, shared.mode.terrain, (at, message, isWarning) => {
    problems.push({ ...draft.locate(['terrain'], { offset: offsetOf(terrain, at) }), message, isWarning });
  });
  const count = [{ units }, ...CLAUSE_LISTS.flatMap((list) => mission[list] ?? [])]
    .flatMap((source) => source.units)
    .reduce((sum, { at, block: [across, down] = [1, 1] }) => sum + placesOf(at).length * across * down, 0);
  if (count > MAX_PLACED_UNITS) {
    report(['units'], `the map places ${count} units, and the limit is ${MAX_PLACED_UNITS}`, 'key');
    return { problems };
  }
  const { library = shared, designs } = files ? readMissionDesigns(draft, files, shared, problems) : {};
  const readUnits = (list: readonly PlacementFields[], path: Path) => {
    const placements = list.map((entry) => readPlacement(entry, library));
    if (list.length > 0)
      checkPlacements(placements, rows, library, (inner, ...rest) => report([...path, ...inner], ...rest), problems);
    return placements;
  };
  const readClause = (clause: ClauseFields, path: Path) => {
    const texts = (['text', 'message', 'say', 'fail'] as const).filter((field) => field in clause);
    const shown = Object.fromEntries(texts.map((field) => [field, printable(clause[field] as string)]));
    return { ...clause, ...shown, units: readUnits(clause.units, path) };
  };
  const map: MapDefinition = {
    id: draft.id,
    name: printable(name),
    description: printable(description).trim(),
    rows,
    starts,
    units: readUnits(units, []),
    ...(mission as Mission),
    ...(designs && { designs }),
    ...Object.fromEntries(
      CLAUSE_LISTS.filter((list) => mission[list]).map((list) => [
        list,
        mission[list]?.map((clause, index) => readClause(clause, [list, index])),
      ]),
    ),
  };
  const whyNotIn = (table: DraftTable<unknown>) => (id: string) =>
    table.latest(id) ? undefined : `there is no ${table.noun} "${id}"${table.hintFor(id)}`;
  if (map.objectives)
    checkMission(map, { whyNotUnit: whyNotIn(library.units), whyNotModule: whyNotIn(library.modules) }, report);
  const links = (map.chart?.after ?? []).map((id, index): [Path, string?] => [['chart', 'after', index], id]);
  for (const [path, id] of [...links, [['next'], map.next] as const])
    if (mapIds && id !== undefined && !mapIds.includes(id))
      problems.push({
        ...draft.locate(path),
        message: `there is no map "${id}"${suggest(id, mapIds)}`,
        isWarning: true,
      });
  return hasErrors(problems) ? { problems } : { value: map, problems };
}
