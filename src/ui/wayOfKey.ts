import { ACTIONS, ARROWS, type KeyAction } from '../control/keys';
import { WAY_X, WAY_Y, WAYS } from '../modes/heroes';

/** The way that a hero goes for one of the cursor's actions. */
export function wayOfKey(action: KeyAction | undefined, key: string): number | undefined {
  // Under Caps Lock, the far cursor's letters would send a hero another way than the same keys of vi.
  if (action && /^[A-Z]$/.test(key) && ACTIONS[action].keys[0] === key) return undefined;
  const [x, y] = (action && ARROWS[action]) ?? [0, 0];
  return WAYS.find((way) => WAY_X[way] === Math.sign(x) && WAY_Y[way] === Math.sign(y));
}
