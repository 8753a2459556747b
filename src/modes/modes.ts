import type { Rules } from '../sim/Game';
import { InputError } from '../sim/InputError';
import type { Mode } from '../sim/Mode';
import { bomber, bomberSetup } from './bomber/bomber';
import type { MatchSetup } from './Match';
import type { Seat } from './seats';
import { skirmish } from './skirmish/skirmish';

export const MODES: readonly Mode[] = [skirmish, bomber];

export function modeNamed(name: string): Mode {
  const mode = MODES.find((candidate) => candidate.name === name);
  if (!mode) throw new InputError(`there is no mode "${name}"`);
  return mode;
}

/** A new game of a mode that makes its own map. */
export const heroSetupFor = ({ catalogue }: Rules, heroes: readonly Seat[], seed: number): MatchSetup =>
  bomberSetup(catalogue, heroes, seed);
