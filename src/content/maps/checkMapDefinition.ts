import { MAX_POINTS } from '../../modules/economy/ControlPoints';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { Point } from '../../sim/map/Area';
import type { Terrain } from '../../sim/map/Terrain';
import { InputError } from '../../sim/support/InputError';
import { listOf, refined } from '../../sim/support/schema';
import { checkData } from '../checking/checkData';
import { MAX_PLACED_UNITS, objectiveSchema } from '../checking/schemas';
import { type MapDefinition, mapDefinitionSchema, type Objective, placementSchema, pointsIn } from './MapDefinition';

const units = listOf(placementSchema, MAX_PLACED_UNITS);
const objectives = { ...listOf(refined<Objective>(objectiveSchema, { units }), 100), minItems: 1 };
const schema = refined(mapDefinitionSchema, { units, objectives });

/** Holds a map that came ready made to the limits of a map file. */
export function checkMapDefinition(
  value: unknown,
  terrain: readonly Terrain[],
  catalogue: Catalogue,
): asserts value is MapDefinition {
  const map = checkData(schema, value, 'the map');
  const { rows, starts, objectives = [] } = map;
  const symbols = new Set(terrain.map(({ symbol }) => symbol));
  const placements = [map, ...objectives].flatMap((source) => source.units);
  const isOn = ([x, y]: Point, { width, height } = { width: 1, height: 1 }) =>
    x + width <= rows[0].length && y + height <= rows.length;
  const fail = (fault: string) => new InputError(`the map: ${fault}`);

  if (!rows.every((row) => row.length === rows[0].length && [...new Set(row)].every((symbol) => symbols.has(symbol))))
    throw fail('its rows are uneven, or of unknown terrain');
  if (pointsIn(rows, terrain).length > MAX_POINTS) throw fail(`it has more than ${MAX_POINTS} points`);
  if (placements.reduce((count, { at }) => count + at.length, 0) > MAX_PLACED_UNITS)
    throw fail(`it places more than ${MAX_PLACED_UNITS} units`);
  if (!starts.every(({ at }) => isOn(at))) throw fail('a start position is off it');
  for (const { unit, at, order } of placements) {
    const design = catalogue.find(unit);
    if (!design) throw fail(`there is no unit ${JSON.stringify(unit)}`);
    if (!at.every((place) => isOn(place, design)) || (order && !isOn(order.at)))
      throw fail('a unit or its order is off it');
  }
}
