import { isNarrow } from '../../content/text';
import type { Outlook } from '../../control/PlayerData';
import type { Samples } from '../../modes/skirmish/History';
import { Match, type MatchSetup } from '../../modes/skirmish/Match';
import { skirmish } from '../../modes/skirmish/skirmish';
import type { Command } from '../../sim/Command';
import { assemble } from '../../sim/design/assemble';
import { Catalogue } from '../../sim/design/Catalogue';
import type { ModuleDefinition, UnitDefinition } from '../../sim/design/definitions';
import type { Rules } from '../../sim/Game';
import { InputError } from '../../sim/InputError';
import { MAX_MAP_SIDE } from '../../sim/map/MapDefinition';
import { type Moment, stateAt } from './Moment';

const MOST_UNITS_EVER_MADE = 20_000_000;

/** A whole match, which needs no other file. It is a save by its last moment, and a replay by all of them. */
export interface Recording {
  readonly setup: MatchSetup;
  readonly modules: readonly ModuleDefinition[];
  readonly units: readonly UnitDefinition[];
  readonly commands: readonly (readonly [tick: number, command: Command])[];
  /** `digestOf` the game after each tick. */
  readonly digests: Int32Array;
  readonly moments: readonly Moment[];
  readonly samples: Samples;
  readonly isFinished: boolean;
  readonly outlook?: Outlook;
}

export const lastOf = ({ moments }: Recording): Moment => moments[moments.length - 1];

function rulesOf({ modules, units }: Recording): Rules {
  const { kinds } = skirmish;
  const designIds = new Set(units.map(({ id }) => id));
  const designs = units.map((definition) => assemble(definition, { kinds, designIds }).design);
  return { mode: skirmish, catalogue: new Catalogue(kinds, modules, designs) };
}

export function matchAt(recording: Recording, moment: Moment, rules?: Rules): Match {
  try {
    const state = stateAt(moment);
    const { width, height, nextUnitId, joined } = state.snapshot;
    const definitions = [...recording.units, ...joined.map(({ definition }) => definition)];
    if (Math.max(width, height) > MAX_MAP_SIDE || nextUnitId > MOST_UNITS_EVER_MADE)
      throw new RangeError('it is past the limits of a match');
    if (!definitions.every(({ shape }) => [...shape.join('')].every(isNarrow)))
      throw new RangeError('a unit has a glyph that cannot be shown');
    return new Match(rules ?? rulesOf(recording), recording.setup, state);
  } catch (error) {
    throw new InputError(`The stored match is damaged: ${(error as Error).message}`);
  }
}
