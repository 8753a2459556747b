import { checkData } from '../../content/checking/checkData';
import { checkUnitDefinition } from '../../content/designs/checkDefinitions';
import { type MatchSetup, type MatchState, stateSchema } from '../../modes/Match';
import type { Mode } from '../../sim/Mode';
import { InputError } from '../../sim/support/InputError';

/** Checks the shape of a state that may come from anyone. Restoring it checks its units against its map. */
export function checkState(state: MatchState, { map }: MatchSetup, mode: Mode): void {
  const { snapshot } = checkData(stateSchema, state, 'its state');
  const { width, height, terrain, deposits, remembered, units, joined, asleepFor } = snapshot;
  const size = (width + 2) * (height + 2);
  const edge = mode.terrain.length;
  const isLayer = (layer: unknown) => layer instanceof Uint8Array && layer.length === size;
  const isFrame = (place: number) => place < width + 2 || place >= size - width - 2 || (place + 1) % (width + 2) < 2;
  const isWhole =
    width === map.rows[0].length &&
    height === map.rows.length &&
    [terrain, ...remembered].every(isLayer) &&
    deposits instanceof Uint16Array &&
    deposits.length === size &&
    (asleepFor === undefined || asleepFor instanceof Uint8Array) &&
    units.values instanceof Int32Array &&
    terrain.every((kind, place) => (isFrame(place) ? kind === edge : kind < edge));
  if (!isWhole) throw new InputError('its state does not fit its map');
  for (const { definition } of joined) checkUnitDefinition(definition, mode.kinds);
}
