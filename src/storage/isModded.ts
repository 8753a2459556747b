import type { Catalogue } from '../sim/design/Catalogue';
import type { Rules } from '../sim/Game';
import { shippedMods } from './shippedMods';

const textOf = ({ modules, designs }: Catalogue) =>
  JSON.stringify([modules, designs.map(({ definition }) => definition)]);

/** Whether any unit or module is not as it is shipped. */
export function isModded({ mode, catalogue }: Rules): boolean {
  return textOf(catalogue) !== textOf(shippedMods(mode).library.rules().catalogue);
}
