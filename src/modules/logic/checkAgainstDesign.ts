import type { Design } from '../../sim/design/Design';
import { ordersOf } from '../../sim/orders/OrderKind';
import { TARGET } from '../../sim/unit/cells';
import { Gun } from '../kinds/Gun';
import type { Statement } from './Outline';
import type { Call, Copy, Expression } from './syntax';

/** The functions that never give a unit. */
const PLACES = new Set(['at', 'toward', 'offset', 'away', 'ahead', 'site', 'middle']);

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
  if (args[0]) noteProduct(args[0], statement, name !== 'build');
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
  const guns = design.modulesOf(Gun);
  const isPlace = value.type === 'call' ? PLACES.has(value.name) : value.type === 'name' && value.name === 'here';
  if (cell.index === TARGET && isPlace && guns.length > 0 && !guns.some((gun) => gun.firesAtPlaces))
    wiring.reportInUnit(
      'no gun of this unit fires at a place, since its shots neither travel nor splash; write a unit to "target"',
      { line, offset: value.offset },
      true,
    );
}

function noteProduct(value: Expression, { wiring, index: line }: Statement, isMobile: boolean): void {
  if (value.type === 'design') wiring.noteProduct(value.id, isMobile, { line, offset: value.offset });
}
