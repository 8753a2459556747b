import { createRequire } from 'node:module';
import type { Ajv, ErrorObject } from 'ajv';
import { nearestName, suggest } from '../../sim/support/suggest';
import type { Path, Pointer } from '../Draft';
import { PRECOMPILED } from './precompiled';

export const MAX_PROBLEMS_A_FILE = 100;
/** In anything larger only the first fault is looked for, since ajv would list millions. */
const MOST_VALUES_SEARCHED = 50_000;

export type Report = (path: Path, message: string, pointer?: Pointer) => void;

// The schemas are ours and a test checks them, so ajv need not load its own at every start.
export const AJV_OPTIONS = {
  useDefaults: true,
  verbose: true,
  allowUnionTypes: true,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
};

type Faults = 'all' | 'first';

const compilers: Partial<Record<Faults, Ajv>> = {};
const verdicts = new WeakMap<object, (value: unknown) => boolean>();

function compile(schema: object, faults: Faults) {
  compilers[faults] ??= new (createRequire(import.meta.url)('ajv') as typeof import('ajv')).Ajv({
    ...AJV_OPTIONS,
    allErrors: faults === 'all',
  });
  return compilers[faults].compile(schema);
}

function isValid(schema: object, value: unknown): boolean {
  if (!verdicts.has(schema))
    verdicts.set(schema, PRECOMPILED.get(JSON.stringify(schema))?.() ?? compile(schema, 'first'));
  return Boolean(verdicts.get(schema)?.(value));
}

const TYPE_NAMES: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of "field: value" lines',
};

/** Checks `value` against a schema, filling in its defaults, and reports each fault in a player's words. */
export function checkSchema(schema: object, value: unknown, report: Report, wanted: Faults = 'all'): boolean {
  if (isValid(schema, value)) return true;
  const faults = wanted === 'all' && valuesLeft(value, MOST_VALUES_SEARCHED) >= 0 ? 'all' : 'first';
  const check = compile(schema, faults);
  check(value);
  const errors = (check.errors ?? []).filter(({ keyword }) => keyword !== 'if').slice(0, MAX_PROBLEMS_A_FILE);
  for (const error of errors) {
    const path = error.instancePath
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    const fields = Object.keys(error.parentSchema?.properties ?? {});
    if (error.keyword === 'additionalProperties') {
      const field = String(error.params.additionalProperty);
      report([...path, field], `unknown field "${field}"${suggest(field, fields)}`, 'key');
    } else if (
      faults === 'first' ||
      error.keyword !== 'required' ||
      !isMisspelt(String(error.params.missingProperty), error, fields)
    ) {
      report(path, describe(error, path));
    }
  }
  return false;
}

/** What remains of `budget` once each value has taken one. It stops counting below 0. */
function valuesLeft(value: unknown, budget: number): number {
  let left = budget - 1;
  if (typeof value === 'object' && value !== null)
    for (const inner of Object.values(value)) if (left >= 0) left = valuesLeft(inner, left);
  return left;
}

/** Then the unknown field's message says it all. */
function isMisspelt(missing: string, { data, parentSchema }: ErrorObject, fields: string[]): boolean {
  if (parentSchema?.additionalProperties !== false) return false;
  return Object.keys(data as object).some((given) => !fields.includes(given) && nearestName(given, fields) === missing);
}

function describe({ keyword, params, data, parentSchema, message }: ErrorObject, path: readonly string[]): string {
  const field = path.findLast((step) => !/^\d+$/.test(step));
  const subject = field === undefined ? 'it' : field === path.at(-1) ? `"${field}"` : `an item of "${field}"`;
  if (parentSchema?.title && keyword !== 'required') return `${subject} must be ${parentSchema.title}`;
  switch (keyword) {
    case 'required': {
      const description: unknown = parentSchema?.properties?.[params.missingProperty]?.description;
      return `the field "${params.missingProperty}" is missing${description ? ` (${String(description).toLowerCase()})` : ''}`;
    }
    case 'type': {
      const types = [params.type as string | string[]].flat();
      return `${subject} must be ${types.map((type) => TYPE_NAMES[type]).join(' or ')}${typeHint(data, types)}`;
    }
    case 'enum':
      return `${subject} cannot be ${JSON.stringify(data)}${suggest(String(data), [...new Set((params.allowedValues as unknown[]).map(String))])}`;
    case 'minimum':
    case 'maximum':
      return `${subject} must be from ${parentSchema?.minimum} to ${parentSchema?.maximum}, not ${data}`;
    case 'minLength':
      return `${subject} cannot be empty`;
    case 'maxLength':
      return `${subject} has at most ${params.limit} characters`;
    case 'maxItems':
    case 'maxProperties':
      return `${subject} has at most ${params.limit} items`;
    default:
      return `${subject} ${message}`;
  }
}

function typeHint(data: unknown, wanted: readonly string[]): string {
  if (data === null)
    return wanted.includes('string') ? ', but has no value; if it is # or ~, put it in quotes' : ', but has no value';
  if (typeof data === 'object') return Array.isArray(data) ? ', not a list' : ', not a set of fields';
  const found = `, not ${typeof data === 'string' ? JSON.stringify(data.slice(0, 40)) : data}`;
  if (wanted.includes('array')) return `${found}; write it as [a, b], or each item on a line after "- "`;
  if (typeof data !== 'string') return wanted.join() === 'string' ? `${found}; put it in quotes` : found;
  if (/^-?\d+,\d+$/.test(data)) return `${found}; write a fraction with a point, and a large number with no comma`;
  return /^-?[\d.]+$/.test(data) ? `${found}; take the quotes off` : found;
}
