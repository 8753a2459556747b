import type { Rules } from '../sim/Game';
import { InputError } from '../sim/InputError';
import type { Mode } from '../sim/Mode';
import type { MapDefinition } from '../sim/map/MapDefinition';
import { bomber, bomberSetup } from './bomber/bomber';
import { dungeon, dungeonSetup } from './dungeon/dungeon';
import type { MatchSetup } from './Match';
import type { Seat } from './seats';
import { skirmish } from './skirmish/skirmish';

export const MODES: readonly Mode[] = [skirmish, bomber, dungeon];

export function modeNamed(name: string): Mode {
  const mode = MODES.find((candidate) => candidate.name === name);
  if (!mode) throw new InputError(`there is no mode "${name}"`);
  return mode;
}

/** A new game of a mode that makes its own map, unless it is given one. */
export const heroSetupFor = (
  { mode, catalogue }: Rules,
  heroes: readonly Seat[],
  seed: number,
  map?: MapDefinition,
): MatchSetup => (mode === bomber ? bomberSetup(catalogue, heroes, seed) : dungeonSetup(heroes, seed, map));
