import { type Command, type Intention, STANCES } from '../sim/Command';
import type { ModuleKind } from '../sim/design/Module';
import { GESTURES } from '../sim/map/MapDefinition';
import { MAX_PLACED_UNITS } from './schemas';
import { boolean, int32, listOf, pairOf, plainText, text, whole } from './shapes';
import { type TypeFields, typed, vetTyped } from './vet';
import { vetUnit } from './vetDefinitions';

const units = listOf(whole(2 ** 31 - 1), MAX_PLACED_UNITS);
const at = { ...pairOf(int32), title: 'a place, [x, y]' };
const design = text(255);
const queue = { queue: boolean };

const toPlace = [{ units, at }, queue] as const;
const atUnit = [{ units, target: whole(2 ** 31 - 1) }, queue] as const;

const FIELDS: Record<Intention['type'], TypeFields> = {
  move: toPlace,
  attackMove: toPlace,
  patrol: toPlace,
  harvest: toPlace,
  attack: atUnit,
  repair: atUnit,
  assist: atUnit,
  board: atUnit,
  stop: [{ units }, queue],
  hold: [{ units }, queue],
  build: [{ units, design, at }, queue],
  produce: [{ units, design }],
  repeat: [{ units, design }],
  refit: [{ units, design }],
  press: [{ units, key: plainText(20), at }],
  stance: [{ units, stance: { enum: STANCES } }],
  define: [{ definition: {} }],
  place: [{ design, at }],
  rally: [{ units, at }],
  cancel: [{ units }],
  demolish: [{ units }],
  unload: [{ units }],
  signal: [{ did: { enum: GESTURES } }],
  act: [{ action: plainText(40) }, { value: int32 }],
  surrender: [],
};

const SCHEMAS = typed(FIELDS);

/** Throws unless it is a well-formed command. Whether it may be carried out is for the match to say. */
export function vetIntention(value: unknown, kinds: readonly ModuleKind[]): Intention {
  const intention = vetTyped<Intention>(SCHEMAS, value, 'command');
  if (intention.type === 'define') vetUnit(intention.definition, kinds);
  return intention;
}

export const vetCommand = ({ player, ...intention }: Command, kinds: readonly ModuleKind[]): Command => ({
  ...vetIntention(intention, kinds),
  player,
});
