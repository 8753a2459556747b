import type { Design } from '../design/Design';
import type { Game } from '../Game';
import { UnitObj } from '../map/UnitObj';
import { FITTINGS } from './cells';
import type { Unit } from './Unit';

/** Whether a design could stand at a place, with the unit `self` out of the way. */
export function fitsAt({ map }: Game, design: Design, place: number, self = 0): boolean {
  const area = map.areaAt(place, design.width, design.height);
  if (!map.contains(area) || map.occupantUnder(design, place, self) !== 0) return false;
  return map.placesIn(area).every((cell) => map.terrainAt(cell).going[design.drive] > 0);
}

/**
 * Makes a living unit one of another design, or returns false if that cannot stand at `place`. Cells and lists
 * of the same name and type keep their contents, and the unit keeps its share of health.
 */
export function redesign(game: Game, unit: Unit, design: Design, place = unit.place): boolean {
  if (!unit.isOnMap || !fitsAt(game, design, place, unit.id)) return false;
  const { design: old, maxHp } = unit;
  const onlyIn = (one: Design, other: Design) =>
    one.parts.filter(
      (part) => !other.parts.some(({ wiring, kind }) => wiring.label === part.wiring.label && kind === part.kind),
    );
  const [lost, gained] = [onlyIn(old, design), onlyIn(design, old)];
  if ([...old.abilities].some((ability) => !design.can(ability))) game.orders.clear(unit);
  // Its new cells are held, or a transport would set its passengers down on them.
  const held = Object.assign(new UnitObj(unit.id), { width: design.width, height: design.height, layer: design.layer });
  game.map.add(held, place);
  for (const { module } of lost) module.stop?.(unit, game);
  game.map.remove(held);

  const cells = design.initialCells.map((initial, index) => {
    const { name, scope, slot } = design.cells[index];
    const before = old.cellNamed(name);
    return before && scope !== 'constant' && before.slot.type === slot.type ? unit.get(before.index) : initial;
  });
  const lists = design.lists.map((name, list) =>
    list === FITTINGS ? [] : [...game.lists.read(unit, old.lists.indexOf(name))],
  );
  game.leave(unit);
  game.units.abilitiesChanged(unit);
  game.units.memory.release(unit.row, unit.cellCount);
  game.lists.release(unit);

  unit.become(design, game.units.memory.allocate(cells));
  unit.hp = Math.ceil((unit.hp * unit.maxHp) / maxHp) | 0;
  game.lists.writeAll(unit, lists);
  game.enter(unit, place);
  game.units.abilitiesChanged(unit);
  game.pathFollower.forgetRoute(unit);
  if (unit.isFinished) for (const { module } of gained) module.start?.(unit, game);
  return true;
}
