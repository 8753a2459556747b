import { commandsOf, type Mode } from '../../sim/Mode';
import type { Command, Intention } from '../../sim/orders/Command';
import { checkUnitDefinition } from '../designs/checkDefinitions';
import { checkTypedData, type SchemasByType, typed } from './checkData';

const schemasByMode = new WeakMap<Mode, SchemasByType<Intention>>();

function schemasOf(mode: Mode): SchemasByType<Intention> {
  const schemas =
    schemasByMode.get(mode) ??
    typed(Object.fromEntries([...commandsOf(mode)].map(([type, { fields, optional }]) => [type, [fields, optional]])));
  schemasByMode.set(mode, schemas);
  return schemas;
}

/** Throws unless it is a well-formed command. Whether it may be carried out is for the match to say. */
export function checkIntention(value: unknown, mode: Mode): Intention {
  const intention = checkTypedData(schemasOf(mode), value, 'command');
  if ('definition' in intention) checkUnitDefinition(intention.definition, mode.kinds);
  return intention;
}

export const checkCommand = ({ player, ...intention }: Command, mode: Mode): Command => ({
  ...checkIntention(intention, mode),
  player,
});
