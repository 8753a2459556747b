import type { Mode } from '../../sim/Mode';
import { type Draft, isFields } from '../Draft';
import type { PuzzleFields } from './puzzleSchema';

/** The shipped game's files. */
export interface Stock {
  readonly mode: Mode;
  readonly modules: readonly Draft[];
  readonly units: readonly Draft[];
}

type DesignSort = 'modules' | 'units';

const MODULE_FIELDS = ['modules', 'add', 'use', 'parts'];
const NAMELESS_FIELDS = ['kind', 'name', 'description'];
const DESIGN_IN_LOGIC = /(?<=design\(\s*)[\w-]+/g;

/** The shipped files that a puzzle names, and those that they name. No other can be used in it, or need be checked. */
export function stockNamedIn({ modules, designs, write, map, cases }: PuzzleFields, stock: Stock): Set<Draft> {
  const own = { modules, units: designs };
  const named = new Set<Draft>();
  const take = (sort: DesignSort, id: string) => {
    const file = stock[sort].find((each) => each.id === id);
    const isReplaced = Object.hasOwn(own[sort], id) && own[sort][id].extends !== id;
    if (!file || isReplaced || named.has(file)) return;
    named.add(file);
    visit(file.fields, '', sort);
  };
  /** `sort` is that of the file in which the value lies, and so of what it extends. */
  const visit = (value: unknown, field: string, sort: DesignSort): void => {
    if (Array.isArray(value)) for (const item of value) visit(item, field, sort);
    else if (isFields(value))
      for (const [key, inner] of Object.entries(value)) {
        // A block's first line and the ids of a wave are keys.
        visit(key, field === 'of' ? field : 'name', sort);
        visit(inner, key, sort);
      }
    else if (typeof value === 'string') {
      for (const id of value.match(DESIGN_IN_LOGIC) ?? []) take('units', id);
      if (field === 'extends') take(sort, value);
      else if (!NAMELESS_FIELDS.includes(field)) take(MODULE_FIELDS.includes(field) ? 'modules' : 'units', value);
    }
  };
  visit(Object.values(modules), '', 'modules');
  visit([Object.values(designs), write, map, cases], '', 'units');
  return named;
}
