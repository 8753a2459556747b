import { InputError } from '../../sim/support/InputError';
import { exactly, type Schemas } from '../../sim/support/schema';
import { suggest } from '../../sim/support/suggest';
import { printable } from '../text';
import { checkSchema } from './checkSchema';

/** For data that another program made, which has no lines to point at: its first fault is thrown. */
export function checkData<Value>(schema: object, value: unknown, subject: string): Value {
  const report = (_: unknown, message: string) => {
    throw new InputError(printable(`${subject}: ${message}`).slice(0, 300));
  };
  if (!checkSchema(schema, value, report, 'first')) report([], 'it is not well formed');
  return value as Value;
}

/** Checks an object by the schema that its `type` names. */
export function checkTypedData<Value>(schemas: ReadonlyMap<string, object>, value: unknown, subject: string): Value {
  const type = (value as { type?: unknown } | null)?.type;
  const schema = typeof type === 'string' && schemas.get(type);
  if (schema) return checkData(schema, value, `${subject} "${type}"`);
  const known = [...schemas.keys()];
  const hint =
    typeof type === 'string'
      ? `there is no type "${type.slice(0, 40)}"${suggest(type, known)}`
      : 'it must be an object with a "type"';
  throw new InputError(printable(`${subject}: ${hint}`));
}

export type TypeFields = readonly [required?: Schemas, optional?: Schemas];

/** The schemas for `checkTypedData`. */
export const typed = (types: Record<string, TypeFields>): Map<string, object> =>
  new Map(
    Object.entries(types).map(([type, [required, optional]]) => [type, exactly({ type: {}, ...required }, optional)]),
  );
