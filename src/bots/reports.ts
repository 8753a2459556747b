/** Things of the match, in the words that a bot reads. Each is a copy, so that no bot can change the match through it. */

import type { CellInfo } from '../sim/design/CellTable';
import type { Design } from '../sim/design/Design';
import type { ModuleDefinition } from '../sim/design/definitions';
import { type Area, cornerOf } from '../sim/map/Area';
import type { PlayerView } from '../view/PlayerView';
import type { RememberedBuilding, SeenUnit } from '../view/SeenUnit';
import type { UnitDetails } from '../view/UnitDetails';
import type { CellValue, DesignReport, ModuleReport, OwnUnitReport, Placed, TargetReport, UnitReport } from './Bot';

export const moduleReport = ({ id, kind, cost, mass, power, tier, figures }: ModuleDefinition): ModuleReport => ({
  ...structuredClone(figures),
  id,
  kind,
  cost,
  mass,
  power,
  tier,
});

export function designReport(design: Design): DesignReport {
  const { id, cost, tier, hp, armor, speed, drive, width, height, abilities, definition } = design;
  return {
    id,
    cost,
    tier,
    buildable: definition.buildable,
    hp,
    armor,
    sight: definition.sight,
    speed: speed / 1000,
    drive,
    size: [width, height],
    abilities: [...abilities],
    modules: definition.parts.map(({ module }) => moduleReport(module)),
  };
}

export const placed = (unit: RememberedBuilding): Placed => ({
  id: unit.id,
  player: unit.player,
  design: unit.design.id,
  at: cornerOf(unit),
});

export const unitReport = (unit: SeenUnit): UnitReport =>
  Object.assign(placed(unit), { hp: unit.hp, finished: unit.isFinished });

const targetReport = (target: SeenUnit | Area | undefined): TargetReport | null =>
  target ? { id: 'id' in target ? target.id : null, at: cornerOf(target) } : null;

/** Finding them takes longer than reading them. */
const namedCells = new WeakMap<Design, CellInfo[]>();

export function ownUnitReport(unit: SeenUnit, view: PlayerView): OwnUnitReport {
  const { design } = unit;
  const details = view.detailsOf(unit) as UnitDetails;
  const { ore, passengers } = details.cargo;
  const cells: Record<string, CellValue> = {};
  if (!namedCells.has(design)) namedCells.set(design, design.namedCells);
  for (const { name, index } of namedCells.get(design) ?? []) {
    const [type, value] = [design.typeOf(index), details.read(index)];
    if (type === 'target') cells[name] = targetReport(details.resolve(value));
    else cells[name] = type === 'number' ? value : value === 0 ? null : view.catalogue.design(value).id;
  }
  return Object.assign(unitReport(unit), {
    order: details.task.type,
    target: targetReport(details.resolve()),
    queue: details.production?.queue.map(({ id }) => id) ?? [],
    cargo: ore,
    passengers: passengers.map(({ id, design: { id: design }, hp }) => ({ id, design, hp })),
    cells,
    state: details.states.find(({ circuit }) => circuit === '')?.state ?? null,
  });
}
