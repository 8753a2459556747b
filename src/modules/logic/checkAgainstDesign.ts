import type { Design } from '../../sim/design/Design';
import { ordersOf } from '../../sim/orders/OrderKind';
import { TARGET } from '../../sim/unit/cells';
import { Gun } from '../kinds/Gun';
import { sortOf } from './checkTargets';
import type { Statement } from './Outline';
import { type Call, type Copy, type Expression, partsOf } from './syntax';

/** Reports what a line asks that the rest of the unit cannot do. */
export function checkAgainstDesign(statement: Statement, design: Design): void {
  const { effect } = statement;
  if (effect?.type === 'order') checkOrder(effect.call, statement, design);
  else if (effect?.type === 'copy') checkCopy(effect, statement, design);
}

function checkOrder({ name, args, offset }: Call, statement: Statement, design: Design): void {
  const { wiring, index: line } = statement;
  const module = wiring.rules.kinds.find((kind) => ordersOf([kind]).some(({ type }) => type === name));
  const order = module?.orders?.find(({ type }) => type === name);
  if (args[0]) noteProduct(args[0], statement, !['build', 'plan', 'planLine'].includes(name));
  // Any unit can stop, as a turret stops an attack.
  if (!module || name === 'stop' || order?.isFor(design)) return;
  const lack =
    name === 'demolish'
      ? 'it is not a building'
      : `it has no ${name === 'board' || name === 'refit' ? 'engine' : module.name} module`;
  wiring.reportInUnit(`this unit cannot take the order "${name}": ${lack}`, { line, offset });
}

function checkCopy({ destination, value }: Copy, statement: Statement, design: Design): void {
  const { wiring, index: line } = statement;
  const cell = wiring.resolve(destination.name);
  if (typeof cell === 'number') return;
  if (design.parts.some(({ kind, wiring: { wires } }) => kind.name === 'factory' && wires.make === cell.name))
    noteProduct(value, statement, true);
  const warn = (message: string) => wiring.reportInUnit(message, { line, offset: value.offset }, true);
  if (cell.scope === 'team' && !cell.slot.type && mayGiveOwnCell(value, statement))
    warn(
      `nothing in this design tells what this holds, so "${cell.name}" gets it as a number; to pass on a target or a design, copy it straight from the other team cell`,
    );
  const guns = design.modulesOf(Gun);
  if (cell.index !== TARGET || guns.length === 0) return;
  const sort = sortOf(value, statement);
  if (sort === 'a friend') warn('guns do not fire at friends; write an enemy to "target"');
  else if (sort === 'a place' && !guns.some((gun) => gun.firesAtPlaces))
    warn('no gun of this unit fires at a place, since its shots neither travel nor splash; write a unit to "target"');
}

/** Whether the value may be that of a cell of the unit's own, which unlike a team cell keeps no type with it. */
function mayGiveOwnCell(value: Expression, statement: Statement): boolean {
  if (value.type === 'and') return mayGiveOwnCell(value.right, statement);
  if (value.type === 'or') return partsOf(value).some((side) => mayGiveOwnCell(side, statement));
  const cell = value.type === 'name' && statement.wiring.resolve(value.name);
  return typeof cell === 'object' && cell.scope !== 'team';
}

function noteProduct(value: Expression, { wiring, index: line }: Statement, isMobile: boolean): void {
  if (value.type === 'design') wiring.noteProduct(value.id, isMobile, { line, offset: value.offset });
}
