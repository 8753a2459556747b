import { InputError } from '../sim/InputError';
import type { Mode } from '../sim/Mode';
import { skirmish } from './skirmish/skirmish';

export const MODES: readonly Mode[] = [skirmish];

export function modeNamed(name: string): Mode {
  const mode = MODES.find((candidate) => candidate.name === name);
  if (!mode) throw new InputError(`there is no mode "${name}"`);
  return mode;
}
