import { type Location, type Problem, startOf } from './checking/Problem';

export type Path = readonly (string | number)[];
export type Fields = Readonly<Record<string, unknown>>;

/** Where to point within what a path leads to: at its key, or at a character of its text. */
export type Pointer = 'key' | { readonly offset: number };

/** A unit, module or map as its author gave it, before any check. */
export interface Draft {
  readonly id: string;
  readonly fields: Fields;
  /** What kept it from being read at all. */
  readonly problems: readonly Problem[];
  locate(path: Path, pointer?: Pointer): Location;
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((parent, step) => (parent as Fields | null | undefined)?.[step], value);

export const withFields = (draft: Draft, fields: Fields, id = draft.id): Draft => ({
  id,
  fields: { ...draft.fields, ...fields },
  problems: draft.problems,
  locate: (path, pointer) => draft.locate(path, pointer),
});

/** A draft made by calls has no lines, so its problems are placed by path. */
export function draftOfCalls(id: string, fields: Fields): Draft {
  return { id, fields, problems: [], locate: (path) => startOf([id, ...path].join('.')) };
}
