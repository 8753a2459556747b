import { MAX_POINTS } from '../../modules/economy/ControlPoints';
import { type Catalogue, EVERYONE } from '../../sim/design/Catalogue';
import type { Point } from '../../sim/map/Area';
import type { Terrain } from '../../sim/map/Terrain';
import { InputError } from '../../sim/support/InputError';
import { listOf, refined, string, unchecked } from '../../sim/support/schema';
import { checkData } from '../checking/checkData';
import { checkUnitDefinition } from '../designs/checkDefinitions';
import { printable } from '../text';
import { checkMission } from './checkMission';
import { clausesOf, type MapDefinition, mapDefinitionSchema, placementSchema, pointsIn } from './MapDefinition';
import type { Mission } from './Mission';
import { MAX_MISSION_DESIGNS, MAX_PLACED_UNITS, missionFields } from './missionSchema';

const units = listOf(placementSchema, MAX_PLACED_UNITS);
const plainSchema = refined<MapDefinition>(mapDefinitionSchema, { units, objectives: unchecked(), next: string });
const missionSchema = refined(plainSchema, {
  ...missionFields(units),
  designs: listOf(unchecked(), MAX_MISSION_DESIGNS),
});

/** Holds a map that came ready made to the limits of a map file. */
export function checkMapDefinition(
  value: unknown,
  terrain: readonly Terrain[],
  shared: Catalogue,
): asserts value is MapDefinition {
  const map = checkData(
    (value as Mission | null)?.objectives === undefined ? plainSchema : missionSchema,
    value,
    'the map',
  );
  const { rows, starts, designs = [] } = map;
  const catalogue = shared.fresh();
  const symbols = new Set(terrain.map(({ symbol }) => symbol));
  const placements = [map, ...clausesOf(map)].flatMap((source) => source.units);
  const isOn = ([x, y]: Point, { width, height } = { width: 1, height: 1 }) =>
    x + width <= rows[0].length && y + height <= rows.length;
  const fail = (fault: string) => new InputError(`the map: ${fault}`);

  if (!rows.every((row) => row.length === rows[0].length && [...new Set(row)].every((symbol) => symbols.has(symbol))))
    throw fail('its rows are uneven, or of unknown terrain');
  if (pointsIn(rows, terrain).length > MAX_POINTS) throw fail(`it has more than ${MAX_POINTS} points`);
  if (placements.reduce((count, { at }) => count + at.length, 0) > MAX_PLACED_UNITS)
    throw fail(`it places more than ${MAX_PLACED_UNITS} units`);
  if (!starts.every(({ at }) => isOn(at))) throw fail('a start position is off it');
  for (const definition of designs) {
    checkUnitDefinition(definition, catalogue.rules.kinds);
    const fault = catalogue.join(definition, EVERYONE);
    if (fault) throw fail(fault);
  }
  // An id that is not there only never matches.
  const known = { whyNotUnit: () => undefined, whyNotModule: () => undefined };
  if (map.objectives)
    checkMission(map, known, (_, fault) => {
      throw fail(printable(fault));
    });
  for (const { unit, at, order } of placements) {
    const design = catalogue.find(unit);
    if (!design) throw fail(`there is no unit ${JSON.stringify(unit)}`);
    if (!at.every((place) => isOn(place, design)) || (order && !isOn(order.at)))
      throw fail('a unit or its order is off it');
  }
}
