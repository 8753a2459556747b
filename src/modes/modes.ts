import type { MapDefinition } from '../content/maps/MapDefinition';
import type { Rules } from '../sim/Game';
import type { Mode } from '../sim/Mode';
import { InputError } from '../sim/support/InputError';
import { bomber } from './bomber/bomber';
import { dungeon } from './dungeon/dungeon';
import type { MatchSetup } from './Match';
import type { Seat } from './seats';
import { skirmish } from './skirmish/skirmish';

export const MODES: readonly Mode[] = [skirmish, bomber, dungeon];

export function modeNamed(name: string): Mode {
  const mode = MODES.find((candidate) => candidate.name === name);
  if (!mode) throw new InputError(`there is no mode "${name}"`);
  return mode;
}

export const hasHeroes = (modeName: string): boolean =>
  MODES.some(({ name, seating }) => name === modeName && !seating.hasTeams);

export const heroSetupFor = (
  { mode, catalogue }: Rules,
  heroes: readonly Seat[],
  seed: number,
  map?: MapDefinition,
): MatchSetup => mode.setupFor(catalogue, heroes, seed, map);
