/** JSON Schemas that carry the type of what they accept, so that each is written once. */

export interface Schema<Value = unknown> {
  readonly [keyword: string]: unknown;
  /** Never set. A symbol in its place could not be named in the package's declarations. */
  readonly '~value'?: Value;
}

export type Schemas = Readonly<Record<string, Schema>>;
export type ValueOf<Of extends Schema> = Exclude<Of['~value'], undefined>;
export type ValuesOf<Of extends Schemas> = { readonly [Field in keyof Of]: ValueOf<Of[Field]> };
export type NoFields = Record<never, Schema>;

type Writable<Of> = { -readonly [Field in keyof Of]: Of[Field] };
type MutableField<Value> = Value extends readonly (infer Item)[] ? Item[] : Writable<Value>;

export const exactly = <Required extends Schemas, Optional extends Schemas = NoFields>(
  required: Required,
  optional?: Optional,
): Schema<ValuesOf<Required> & Partial<ValuesOf<Optional>>> => ({
  type: 'object',
  additionalProperties: false,
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

/** An object's schema, with other rules for some of its fields. */
export const refined = <Value>(schema: Schema<Value>, fields: { [Field in keyof Value]?: object }): Schema<Value> => ({
  ...schema,
  properties: { ...(schema.properties as object), ...fields },
});

/** An object's schema that lets other fields through. */
export const extensible = <Value>(schema: Schema<Value>): Schema<Value> => ({ ...schema, additionalProperties: true });

/** For an object that is changed in place: its fields can be set, and so can theirs. */
export const mutable = <Value>(schema: Schema<Value>) =>
  schema as Schema<{ -readonly [Field in keyof Value]: MutableField<Value[Field]> }>;

export const recordOf = <Value>(values: Schema<Value>): Schema<Record<string, Value>> => ({
  type: 'object',
  additionalProperties: values,
});

export const orNull = <Value>(schema: Schema<Value>): Schema<Value | null> => ({
  ...schema,
  type: [schema.type, 'null'],
});

export const listOf = <Item>(items: Schema<Item>, maxItems?: number): Schema<readonly Item[]> => ({
  type: 'array',
  maxItems,
  items,
});

export const oneOf = <const Value>(values: readonly Value[]): Schema<Value> => ({ enum: values });

export const whole = (maximum: number, minimum = 0): Schema<number> => ({ type: 'integer', minimum, maximum });

export const text = (maxLength: number): Schema<string> => ({ type: 'string', maxLength });

/** Text that a terminal will show and not obey. */
export const plainText = (maxLength: number): Schema<string> => ({
  ...text(maxLength),
  title: `plain text of at most ${maxLength} characters`,
  pattern: '^[^\\p{Cc}\\p{Bidi_Control}\\p{Zl}\\p{Zp}]*$',
});

export const boolean: Schema<boolean> = { type: 'boolean' };

export const number: Schema<number> = { type: 'number' };

export const string: Schema<string> = { type: 'string' };

export const natural = whole(Number.MAX_SAFE_INTEGER);

export const int32 = whole(0x7fffffff, -0x80000000);

export const pairOf = <First, Second = First>(
  first: Schema<First>,
  second?: Schema<Second>,
): Schema<readonly [First, Second]> => ({
  type: 'array',
  minItems: 2,
  maxItems: 2,
  items: [first, second ?? first],
});

/** For a value that something else checks. */
export const unchecked = <Value>(): Schema<Value> => ({});

export const uncheckedObject = <Value>(): Schema<Value> => ({ type: 'object' });

/** Of any list that may grow with the army. */
export const MOST_ITEMS = 250_000;

/** A random generator's state. All noughts would give nought for ever. */
export const randomSchema = { ...listOf(int32, 4), minItems: 4, contains: { not: { const: 0 } } };
