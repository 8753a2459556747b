import type { Mode } from '../sim/Mode';
import { InputError } from '../sim/support/InputError';
import { bomber } from './bomber/bomber';
import { dungeon } from './dungeon/dungeon';
import { skirmish } from './skirmish/skirmish';

export const MODES: readonly Mode[] = [skirmish, bomber, dungeon];

export function modeNamed(name: string): Mode {
  const mode = MODES.find((candidate) => candidate.name === name);
  if (!mode) throw new InputError(`there is no mode "${name}"`);
  return mode;
}
