import { checkData } from '../../content/checking/checkData';
import { checkModuleDefinition, checkUnitDefinition } from '../../content/designs/checkDefinitions';
import { checkMapDefinition } from '../../content/maps/checkMapDefinition';
import { seatsOf } from '../../content/maps/MapDefinition';
import { checkPackDefinition } from '../../content/packs/checkPack';
import { LONGEST_NAME } from '../../content/text';
import {
  Match,
  type MatchOptions,
  type MatchSetup,
  type MatchState,
  setupSchema,
  stateSchema,
} from '../../modes/Match';
import { modeNamed } from '../../modes/modes';
import { checkedDesign } from '../../sim/design/assemble';
import { Catalogue } from '../../sim/design/Catalogue';
import type { ModuleDefinition, UnitDefinition } from '../../sim/design/definitions';
import type { Rules } from '../../sim/Game';
import type { Mode } from '../../sim/Mode';
import { MAX_PLAYERS } from '../../sim/Player';
import { InputError } from '../../sim/support/InputError';
import {
  exactly,
  extensible,
  listOf,
  plainText,
  refined,
  unchecked,
  uncheckedObject,
  type ValueOf,
} from '../../sim/support/schema';
import { checkLogicInAll, rulesForStored } from './logicLimits';

const MOST_DEFINITIONS = 100_000;

const contentSchema = extensible(
  exactly({
    mode: plainText(40),
    setup: unchecked<MatchSetup>(),
    modules: listOf(uncheckedObject<ModuleDefinition>(), MOST_DEFINITIONS),
    units: listOf(uncheckedObject<UnitDefinition>(), MOST_DEFINITIONS),
  }),
);

/** What a match is made of, as plain data. With a state, it is all that a save or a peer needs. */
export type MatchContent = ValueOf<typeof contentSchema>;

const namedSetup = refined(setupSchema, { names: listOf(plainText(LONGEST_NAME), MAX_PLAYERS) });

export const contentOf = ({ mode, catalogue }: Rules, setup: MatchSetup): MatchContent => ({
  mode: mode.name,
  setup,
  modules: catalogue.modules,
  units: catalogue.designs.map(({ definition }) => definition),
});

/** Checks all of it as its files would have been, since it may come from anyone. */
export function rulesOf(content: MatchContent, isStored = false): Rules {
  const { modules, units, setup } = checkData(contentSchema, content, 'the match');
  const mode = modeNamed(content.mode);
  const { kinds } = mode;
  for (const module of modules) checkModuleDefinition(module, kinds);
  for (const unit of units) checkUnitDefinition(unit, kinds);
  const designRules = isStored ? rulesForStored(units, mode) : mode;
  checkLogicInAll(units, mode);
  const designIds = new Set(units.map(({ id }) => id));
  const designs = units.map((definition) => {
    const design = checkedDesign(definition, { rules: designRules, designIds });
    if (typeof design === 'string') throw new InputError(design);
    return design;
  });
  const rules = { mode, catalogue: new Catalogue(designRules, modules, designs) };
  checkSetup(setup, rules);
  return rules;
}

export function checkSetup(setup: MatchSetup, { mode, catalogue }: Rules): void {
  const { map, seats, packs = [] } = checkData(namedSetup, setup, 'the match');
  for (const pack of packs) if (pack) checkPackDefinition(pack, mode);
  checkMapDefinition(map, mode.terrain, catalogue);
  if (seats.length < seatsOf(map).length) throw new InputError('the map has more players than there are seats');
}

export interface RestoreOptions extends MatchOptions {
  /** It is from a file, not from a peer. */
  readonly isStored?: boolean;
  /** Saves checking the content again. */
  readonly rules?: Rules;
}

export function restoreMatch(
  content: MatchContent,
  state: MatchState,
  { isStored = false, rules = rulesOf(content, isStored), ...options }: RestoreOptions = {},
): Match {
  checkState(state, content.setup, rules.mode);
  const { mode, catalogue } = rules;
  const joined = state.snapshot.joined.map(({ definition }) => definition);
  const forJoined = isStored ? rulesForStored(joined, mode) : mode;
  const widened =
    forJoined === mode ? rules : { mode, catalogue: new Catalogue(forJoined, catalogue.modules, catalogue.designs) };
  return new Match(widened, content.setup, state, options);
}

/** Checks the shape of a state that may come from anyone. Restoring it checks its units against its map. */
function checkState(state: MatchState, { map }: MatchSetup, mode: Mode): void {
  const { snapshot } = checkData(stateSchema, state, 'its state');
  const { width, height, terrain, deposits, remembered, units, joined, asleepFor } = snapshot;
  const size = (width + 2) * (height + 2);
  const edge = mode.terrain.length;
  const isLayer = (layer: unknown) => layer instanceof Uint8Array && layer.length === size;
  const isFrame = (place: number) => place < width + 2 || place >= size - width - 2 || (place + 1) % (width + 2) < 2;
  const isWhole =
    width === map.rows[0].length &&
    height === map.rows.length &&
    [terrain, ...remembered].every(isLayer) &&
    deposits instanceof Uint16Array &&
    deposits.length === size &&
    (asleepFor === undefined || asleepFor instanceof Uint8Array) &&
    units.values instanceof Int32Array &&
    terrain.every((kind, place) => isFrame(place) || kind < edge);
  if (!isWhole) throw new InputError('its state does not fit its map');
  for (const { definition } of joined) checkUnitDefinition(definition, mode.kinds);
}
