import { seatsOf } from '../../content/maps/MapDefinition';
import { LONGEST_NAME } from '../../content/text';
import { vet } from '../../content/vet';
import { vetModule, vetUnit } from '../../content/vetDefinitions';
import { vetMap } from '../../content/vetMap';
import { Match, type MatchOptions, type MatchSetup, type MatchState } from '../../modes/Match';
import { modeNamed } from '../../modes/modes';
import { ALL_SEATS } from '../../modes/seats';
import { soundDesign } from '../../sim/design/assemble';
import { Catalogue } from '../../sim/design/Catalogue';
import type { ModuleDefinition, UnitDefinition } from '../../sim/design/definitions';
import type { Rules } from '../../sim/Game';
import { InputError } from '../../sim/InputError';
import { MAX_PLAYERS } from '../../sim/Player';
import { exactly, listOf, plainText, whole } from '../../sim/schema';
import { vetState } from './vetState';

const MOST_DEFINITIONS = 100_000;

/** What a match is made of, as plain data. With a state, it is all that a save or a peer needs. */
export interface MatchContent {
  readonly mode: string;
  readonly setup: MatchSetup;
  readonly modules: readonly ModuleDefinition[];
  readonly units: readonly UnitDefinition[];
}

const definitions = listOf({ type: 'object' }, MOST_DEFINITIONS);
const contentSchema = {
  ...exactly({ mode: plainText(40), modules: definitions, units: definitions, setup: {} }),
  additionalProperties: true,
};

const setupSchema = exactly(
  { map: {}, seats: listOf({ enum: ALL_SEATS }, MAX_PLAYERS), seed: { type: 'number' } },
  { teams: listOf(whole(MAX_PLAYERS, 1), MAX_PLAYERS), names: listOf(plainText(LONGEST_NAME), MAX_PLAYERS) },
);

export const contentOf = ({ mode, catalogue }: Rules, setup: MatchSetup): MatchContent => ({
  mode: mode.name,
  setup,
  modules: catalogue.modules,
  units: catalogue.designs.map(({ definition }) => definition),
});

/** Checks all of it as its files would have been, since it may come from anyone. */
export function rulesOf(content: MatchContent): Rules {
  const { modules, units, setup } = vet<MatchContent>(contentSchema, content, 'the match');
  const mode = modeNamed(content.mode);
  const { kinds } = mode;
  for (const module of modules) vetModule(module, kinds);
  for (const unit of units) vetUnit(unit, kinds);
  const designIds = new Set(units.map(({ id }) => id));
  const designs = units.map((definition) => {
    const design = soundDesign(definition, { rules: mode, designIds });
    if (typeof design === 'string') throw new InputError(design);
    return design;
  });
  const rules = { mode, catalogue: new Catalogue(mode, modules, designs) };
  vetSetup(setup, rules);
  return rules;
}

export function vetSetup(setup: MatchSetup, { mode, catalogue }: Rules): void {
  const { map, seats } = vet<MatchSetup>(setupSchema, setup, 'the match');
  vetMap(map, mode.terrain, catalogue);
  if (seats.length < seatsOf(map).length) throw new InputError('the map has more players than there are seats');
}

/** `rules` saves checking the content again. */
export function restoreMatch(
  content: MatchContent,
  state: MatchState,
  { rules = rulesOf(content), ...options }: MatchOptions & { rules?: Rules } = {},
): Match {
  vetState(state, content.setup, rules.mode);
  return new Match(rules, content.setup, state, options);
}
