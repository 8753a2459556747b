import type { MapDefinition } from '../content/maps/MapDefinition';
import type { Catalogue } from '../sim/design/Catalogue';
import type { Rules } from '../sim/Game';
import type { Mode } from '../sim/Mode';
import { InputError } from '../sim/support/InputError';
import { bomber, bomberSetup } from './bomber/bomber';
import { dungeon, dungeonSetup } from './dungeon/dungeon';
import type { MatchSetup } from './Match';
import type { Seat } from './seats';
import { skirmish } from './skirmish/skirmish';

type HeroSetup = (catalogue: Catalogue, heroes: readonly Seat[], seed: number, map?: MapDefinition) => MatchSetup;

/** In these each player is one hero, all are on one side, and there is no AI. Each makes its own map, unless it is given one. */
const HERO_MODES = new Map<Mode, HeroSetup>([
  [bomber, bomberSetup],
  [dungeon, (_catalogue, ...rest) => dungeonSetup(...rest)],
]);

export const MODES: readonly Mode[] = [skirmish, ...HERO_MODES.keys()];

export function modeNamed(name: string): Mode {
  const mode = MODES.find((candidate) => candidate.name === name);
  if (!mode) throw new InputError(`there is no mode "${name}"`);
  return mode;
}

export const hasHeroes = (modeName: string): boolean => [...HERO_MODES.keys()].some(({ name }) => name === modeName);

export const heroSetupFor = (
  { mode, catalogue }: Rules,
  heroes: readonly Seat[],
  seed: number,
  map?: MapDefinition,
): MatchSetup => (HERO_MODES.get(mode) as HeroSetup)(catalogue, heroes, seed, map);
