import { commandsOf, type Mode } from '../sim/Mode';
import type { Command, Intention } from '../sim/orders/Command';
import { typed, vetTyped } from './vet';
import { vetUnit } from './vetDefinitions';

const schemasByMode = new WeakMap<Mode, ReadonlyMap<string, object>>();

function schemasOf(mode: Mode): ReadonlyMap<string, object> {
  const schemas =
    schemasByMode.get(mode) ??
    typed(Object.fromEntries([...commandsOf(mode)].map(([type, { fields, optional }]) => [type, [fields, optional]])));
  schemasByMode.set(mode, schemas);
  return schemas;
}

/** Throws unless it is a well-formed command. Whether it may be carried out is for the match to say. */
export function vetIntention(value: unknown, mode: Mode): Intention {
  const intention = vetTyped<Intention>(schemasOf(mode), value, 'command');
  if ('definition' in intention) vetUnit(intention.definition, mode.kinds);
  return intention;
}

/** Of a recording or a host, which also tell of commands that were refused. One of no known type will be again. */
export const vetCommand = ({ player, ...intention }: Command, mode: Mode): Command =>
  schemasOf(mode).has(intention.type)
    ? { ...vetIntention(intention, mode), player }
    : { type: String(intention.type), player };
