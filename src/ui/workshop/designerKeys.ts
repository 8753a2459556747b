import type { DocumentRow } from '../../content/designs/rows';
import { type KeyCap, keyCap } from '../drawing/keyCaps';
import { SEARCH_KEY } from '../menus/searched';

/** The designer's keys while `row` is highlighted. */
export function designerKeys(row: DocumentRow | undefined, isInMatch: boolean, hasFile: boolean): KeyCap[] {
  const forLogic = [
    { name: '←→', label: 'out, in', isQuiet: true },
    ...(row?.opensBlock || row?.depth ? [keyCap('L', 'line after block', true)] : []),
  ];
  const caps = [
    keyCap('ENTER', 'edit'),
    keyCap('a', 'add module'),
    keyCap('b', 'behaviour'),
    keyCap('l', row?.opensBlock ? 'line inside' : 'add logic'),
    keyCap('x', 'remove'),
    keyCap('t', 'try it out'),
    keyCap('s', isInMatch ? 'save and field' : 'save'),
    keyCap('v', 'duel'),
    keyCap('g', 'test bench'),
    keyCap('f', 'find what beats this'),
    keyCap('u', 'undo', true),
    keyCap('e', 'text editor', true),
    keyCap('S', 'save as', true),
    keyCap('p', 'share', true),
    { name: '< >', label: 'reorder', isQuiet: true },
    ...(row?.isLogic ? forLogic : []),
    keyCap(SEARCH_KEY, 'search', true),
    keyCap('ESCAPE', 'back'),
  ];
  return caps.filter(({ name }) => hasFile || !['s', 'S', 'e', 'p'].includes(name));
}
