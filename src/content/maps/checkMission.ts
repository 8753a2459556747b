import type { Point } from '../../sim/map/Area';
import { suggest } from '../../sim/support/suggest';
import type { Report } from '../checking/checkSchema';
import type { Path } from '../Draft';
import { type MapDefinition, seatsOf } from './MapDefinition';
import {
  ANY_UNIT,
  type BonusObjective,
  type Clause,
  FOE,
  HERO,
  type MissionTrigger,
  placesOf,
  type Wave,
} from './Mission';
import { CONDITION_FIELDS, EFFECT_FIELDS } from './missionSchema';

/** The ids that a mission may name. Each gives the end of a message about one that is not there. */
export interface KnownIds {
  whyNotUnit(id: string): string | undefined;
  whyNotModule(id: string): string | undefined;
}

export const CLAUSE_LISTS = ['objectives', 'bonuses', 'triggers'] as const;
const CONDITION_NAMES = Object.keys(CONDITION_FIELDS);
const EFFECT_NAMES = Object.keys(EFFECT_FIELDS);
const NAMING_UNITS = ['destroy', 'have', 'lack', 'lose', 'see', 'unit', 'remove', 'gain', 'reveal'] as const;
const ONE_OF = `one of ${CONDITION_NAMES.join(', ')}`;

/** What no schema can tell: that all which a mission names is there. Its placements are checked apart. */
export function checkMission(map: MapDefinition, known: KnownIds, report: Report): void {
  const { rows, areas = {}, objectives = [] } = map;
  const seats = seatsOf(map);
  const refuse = (path: Path, fault: string | false | undefined) => fault && report(path, fault);
  const unit = (path: Path, id: string | undefined, mayBeAny = true) =>
    refuse(path, id !== undefined && !(mayBeAny && id === ANY_UNIT) && known.whyNotUnit(id));
  const place = (path: Path, at: Point | undefined) =>
    refuse(path, at && !rows[at[1]]?.[at[0]] && 'that place is off the map');
  const player = (path: Path, number: number | undefined) =>
    refuse(path, number !== undefined && !seats.includes(number) && `player ${number} has nothing on this map`);
  const modules = (path: Path, ids: readonly string[] = []) => {
    for (const [index, id] of ids.entries()) refuse([...path, index], known.whyNotModule(id));
  };

  const checkCondition = (path: Path, clause: Partial<Clause>, noun: string, least: number) => {
    const { length } = CONDITION_NAMES.filter((name) => name in clause);
    refuse(path, (length > 1 || length < least) && `${noun} has ${least ? 'exactly' : 'at most'} ${ONE_OF}`);
    refuse([...path, 'do'], clause.do && noun !== 'an objective' && 'only an objective can ask for keys');
    place([...path, 'reach'], clause.reach);
    player([...path, 'player'], clause.player);
    for (const field of NAMING_UNITS) unit([...path, field], clause[field]);
    for (const field of ['enter', 'clear'] as const) {
      const name = clause[field];
      if (name !== undefined && !Object.hasOwn(areas, name))
        report([...path, field], `there is no area "${name}"${suggest(name, Object.keys(areas))}`);
    }
  };

  const checkWave = (path: Path, { of = {}, copy, answer, among, from, to }: Wave) => {
    refuse(path, Object.keys(of).length === 0 && !copy && !answer && 'a wave needs "of", "copy" or "answer"');
    refuse(path, !answer !== !among && '"answer" and "among" go together');
    for (const id of Object.keys(of)) unit([...path, 'of', id], id, false);
    for (const [index, id] of (among ?? []).entries()) unit([...path, 'among', index], id, false);
    for (const at of placesOf(from)) place([...path, 'from'], at ?? [-1, -1]);
    place([...path, 'to'], to);
  };

  for (const list of CLAUSE_LISTS)
    for (const [index, each] of (map[list] ?? []).entries()) {
      const clause: MissionTrigger & Partial<BonusObjective> = each;
      const path = [list, index];
      if (list === 'objectives') checkCondition(path, clause, 'an objective', 1);
      else if (list === 'triggers') checkCondition(path, clause, 'a trigger', 0);
      else checkCondition(path, clause, clause.unless ? 'a bonus' : 'a bonus with no "unless"', Number(!clause.unless));
      if (clause.unless) checkCondition([...path, 'unless'], clause.unless, '"unless"', 1);
      if (clause.wave) checkWave([...path, 'wave'], clause.wave);
      place([...path, 'mark'], clause.mark);
      place([...path, 'send', 'to'], clause.send?.to);
      unit([...path, 'send', 'unit'], clause.send?.unit);
      player([...path, 'send', 'player'], clause.send && (clause.send.player ?? FOE));
      modules([...path, 'rewards'], clause.rewards);
      if (list !== 'triggers') continue;
      const { units, during = 1, every, times } = clause;
      const hasEffect = units.length > 0 || EFFECT_NAMES.some((name) => name !== 'units' && name in clause);
      refuse(path, !hasEffect && `a trigger needs one of ${EFFECT_NAMES.join(', ')}`);
      refuse([...path, 'during'], during > objectives.length && `there is no objective ${during}`);
      refuse([...path, 'times'], times !== undefined && !every && '"times" needs "every"');
      refuse(
        [...path, 'every'],
        every !== undefined && units.length > 0 && '"units" arrive only once; a "wave" can repeat',
      );
    }

  for (const [name, { at, size }] of Object.entries(areas))
    place(['areas', name], [at[0] + size[0] - 1, at[1] + size[1] - 1]);
  for (const field of ['parts', 'salvage', 'rewards'] as const) modules([field], map[field]);
  for (const [index, number] of (map.allies ?? []).entries()) player(['allies', index], number);
  const { after = [], needs } = map.chart ?? {};
  refuse(['chart', 'needs'], needs !== undefined && needs > after.length && `"after" has only ${after.length}`);
  if (![...map.starts, ...map.units].some((placed) => placed.player === HERO))
    report(['objectives'], "a mission is player 1's, who needs a start position or a unit", 'key');
}
