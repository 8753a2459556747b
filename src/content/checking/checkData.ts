import type { FieldsSchema } from '../../sim/design/Module';
import { InputError } from '../../sim/support/InputError';
import { exactly, type Schema, type Schemas, type ValuesOf } from '../../sim/support/schema';
import { suggest } from '../../sim/support/suggest';
import { printable } from '../text';
import { checkSchema } from './checkSchema';

/** For data that another program made, which has no lines to point at: its first fault is thrown. */
export function checkData<Value>(schema: Schema<Value> | FieldsSchema, value: unknown, subject: string): Value {
  const report = (_: unknown, message: string) => {
    throw new InputError(printable(`${subject}: ${message}`).slice(0, 300));
  };
  if (!checkSchema(schema, value, report, 'first')) report([], 'it is not well formed');
  return value as Value;
}

/** Checks an object by the schema that its `type` names. */
export function checkTypedData<Value>(schemas: SchemasByType<Value>, value: unknown, subject: string): Value {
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

type TypeFields = readonly [required: Schemas, optional?: Schemas];
export type SchemasByType<Value> = ReadonlyMap<string, Schema<Value>>;
export type TypedValueOf<Of> = Of extends SchemasByType<infer Value> ? Value : never;

type Variants<Types extends Record<string, TypeFields>> = {
  [Type in keyof Types]: { readonly type: Type } & ValuesOf<Types[Type][0]> &
    (Types[Type] extends readonly [Schemas, infer Optional extends Schemas] ? Partial<ValuesOf<Optional>> : unknown);
}[keyof Types];

/** The schemas for `checkTypedData`. */
export const typed = <Types extends Record<string, TypeFields>>(types: Types): SchemasByType<Variants<Types>> =>
  new Map(
    Object.entries(types).map(([type, [required, optional]]) => [
      type,
      exactly({ type: {}, ...required }, optional) as Schema<never>,
    ]),
  );
