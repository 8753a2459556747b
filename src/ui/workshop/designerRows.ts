import type { Problem } from '../../content/checking/Problem';
import { moduleIn } from '../../content/designs/readPart';
import type { UnitDocument } from '../../content/designs/UnitDocument';
import type { Library } from '../../content/Library';
import { cycled } from '../../control/cycled';
import { indented } from '../../modules/logic/lines';
import { MAX_DISTANCE } from '../../modules/parts/fields';
import { clamp } from '../../sim/measures';
import type { App } from '../App';
import { inkOfLine } from '../drawing/drawLogic';
import { ACCENT, BAD, FAINT, TEXT, WARNING } from '../drawing/theme';
import type { MenuItem } from '../menus/Menu';
import { editLive, editWiring } from './editors';

export const NEW_NAME = 'New design';

const SIZES = ['1x1', '2x1', '2x2', '3x2', '3x3', '4x4'];

/** A box with the unit's letter in it. Anything finer is drawn in an editor. */
function boxShape(size: string, letter: string): string {
  const [width, height] = size.split('x').map(Number);
  const row = (left: string, fill: string, right: string) => `${left}${fill.repeat(2 * width - 2)}${right}\n`;
  return height === 1
    ? row('[', letter, ']')
    : row('┌', '─', '┐') + row('│', letter, '│').repeat(height - 2) + row('└', height === 2 ? letter : '─', '┘');
}

/** The designer's rows for the hull. */
export function hullRows(app: App, unitDocument: UnitDocument): MenuItem[] {
  const { fields, design } = unitDocument;
  // Or all new designs would look alike on the map.
  const takeInitial = (name: string) => {
    const initial = /^[a-z]/i.exec(name)?.[0];
    if (initial && fields.name === NEW_NAME && fields.glyph === 'n') unitDocument.set('glyph', initial);
  };
  const typed = (
    label: string,
    field: string,
    hint: string,
    shown = String(fields[field] ?? ''),
    read: (text: string) => unknown = String,
  ): MenuItem => ({
    label,
    hint,
    value: () => shown,
    choose: () =>
      editLive(app, unitDocument, {
        title: label,
        initial: String(fields[field] ?? ''),
        isFresh: true,
        hint,
        apply: (text) => void unitDocument.set(field, read(text)),
        answer: field === 'name' ? takeInitial : undefined,
      }),
  });
  const figure = (label: string, field: string, step: number, [least, most]: number[], hint: string): MenuItem => ({
    ...typed(label, field, hint, undefined, (text) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : text)),
    change: (by) => unitDocument.set(field, clamp((Number(fields[field]) || 0) + by * step, least, most)),
  });

  const size = `${design?.width ?? 1}x${design?.height ?? 1}`;
  const letter = design?.definition.shape.join('').match(/[\p{L}\p{N}]/u)?.[0] ?? 'u';
  const resize = (by: number) => {
    const next = cycled(SIZES, size, by);
    if (next === SIZES[0]) unitDocument.set('glyph', letter);
    else unitDocument.set('shape', boxShape(next, letter));
  };
  return [
    typed('Name', 'name', 'What the build lists call it.'),
    typed('Description', 'description', 'A sentence for the build lists.'),
    typed(
      'Glyph',
      'glyph',
      'One or two characters, for a unit of one cell.',
      size === SIZES[0] ? undefined : 'a shape',
    ),
    {
      label: 'Size',
      hint: 'A larger hull has more slots and power, and needs wider gaps.',
      value: () => size,
      change: resize,
    },
    figure('Hit points', 'hp', 10, [1, 1_000_000], 'More cost more, and weigh more.'),
    figure('Armor', 'armor', 1, [0, 1000], 'Taken off each hit. It makes every hit point dearer.'),
    figure('Sight', 'sight', 1, [0, MAX_DISTANCE], 'How many cells it sees.'),
  ];
}

/** An empty block is mended with a key here, and is no fault while its first line is being typed. */
export const problemsToShow = (problems: readonly Problem[], isTyping: boolean): Problem[] =>
  problems.flatMap((problem) => {
    if (!problem.message.startsWith('this block is empty')) return problem;
    return isTyping ? [] : { ...problem, message: 'a block is empty; press l on it to add a line' };
  });

/** One item for each module and each line of logic, marked if it has a fault. */
export function partRows(
  app: App,
  unitDocument: UnitDocument,
  library: Library,
  isTyping: boolean,
  editLine: (index: number) => void,
): MenuItem[] {
  return unitDocument.rows.map((row, index) => {
    const [problem] = problemsToShow(unitDocument.problemsOf(index), isTyping);
    const ink = (usual: number) => () => (!problem ? usual : problem.isWarning ? WARNING : BAD);
    const mark = problem && (() => (problem.isWarning ? 'warning' : 'error'));
    if (row.isLogic)
      return {
        label: indented(row),
        hint: problem?.message ?? indented(row).trim(),
        ink: ink(inkOfLine(row)),
        value: mark,
        choose: () => editLine(index),
      };

    const { use: id, ...choices } = moduleIn(row.item.value);
    const module = library.modules.working(id);
    const wiring = Object.entries(choices).map(([name, choice]) => ` ${name}: ${choice}`);
    return {
      label: (module?.definition.name ?? id) + wiring.join(','),
      hint: problem?.message ?? module?.definition.description,
      ink: ink(module ? TEXT : FAINT),
      value: mark ?? (() => `◆${module?.definition.cost ?? 0}`),
      choose: () => module && editWiring(app, unitDocument, index, module),
    };
  });
}

export const adderRows = (
  addModule: () => void,
  addBehaviour: () => void,
  addLine: (initial: string) => void,
): MenuItem[] =>
  [
    { label: '+ a module', hint: 'Drives, weapons, defences and more.', choose: addModule },
    { label: '+ a behaviour', hint: 'Ready-made logic, such as to kite, retreat or focus fire.', choose: addBehaviour },
    { label: '+ a line of logic', hint: 'Such as: while health < 30 copy home -> goal', choose: () => addLine('') },
    {
      label: '+ a state',
      hint: 'A unit is in one state at a time, and runs only that one\'s lines. "go NAME" takes it to another.',
      choose: () => addLine('state '),
    },
  ].map((item) => ({ ...item, ink: () => ACCENT }));
