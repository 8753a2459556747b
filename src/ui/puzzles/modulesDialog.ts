import type { LoadedModule } from '../../content/designs/checkModule';
import { moduleIn } from '../../content/designs/readPart';
import type { UnitDocument } from '../../content/designs/UnitDocument';
import type { Library } from '../../content/Library';
import { partsChanged } from '../../content/puzzles/checkSolution';
import type { Role } from '../../content/puzzles/Puzzle';
import type { App } from '../App';
import { shortNumber } from '../drawing/drawFigures';
import { ACCENT } from '../drawing/theme';
import { backItem, Dialog, notice } from '../menus/Dialog';
import type { MenuItem } from '../menus/Menu';
import { type Pick, Picker } from '../menus/Picker';
import { describeModule } from '../workshop/describe';
import { editWiring } from '../workshop/editors';

interface DesignInHand {
  readonly document: UnitDocument;
  readonly role: Role;
  /** Modules are added above it. */
  readonly firstRow: number;
  focus(row: number): void;
}

/** A design's modules, to be wired, and where the puzzle allows it, added and removed. */
export function modulesDialog(app: App, editor: DesignInHand, library: Library): Dialog {
  const { document, role } = editor;
  const changed = document.design && partsChanged(role, document.design);
  const change = (edit: () => void) => {
    edit();
    editor.focus(document.rows.length);
    app.replace(dialog, modulesDialog(app, editor, library));
  };
  const fitted = document.rows.flatMap((row, index) =>
    row.isLogic ? [] : { index, id: moduleIn(row.item.value).use },
  );
  const wirings = fitted.flatMap(({ index, id }): MenuItem[] => {
    const module = library.modules.working(id);
    if (!module) return [];
    const hint = module.definition.description || module.kind.summary;
    const choose = () =>
      editWiring(app, document, index, module) || app.push(notice(app, id, 'It has no ports to wire.'));
    return [{ label: `Wire ${id}`, hint, choose }];
  });
  const removals = [...new Set(changed?.added.map(({ id }) => id))].flatMap((id) => {
    const row = fitted.findLast((each) => each.id === id);
    return row ? { label: `Remove ${id}`, choose: () => change(() => document.remove(row.index)) } : [];
  });
  const picks = role.parts.map((id): Pick => {
    const module = library.modules.working(id) as LoadedModule;
    return {
      label: id,
      value: () => `◆${module.definition.cost}`,
      describe: (panel) => describeModule(panel, module),
      choose: () => change(() => document.insert(editor.firstRow - 1, 0, id)),
    };
  });
  const add = {
    label: '+ Add a module',
    ink: () => ACCENT,
    choose: () => app.push(new Picker(app, 'Add a module', () => picks, undefined, { width: 26, enterLabel: 'add' })),
  };
  const { design } = document;
  const facts = design && [
    role.budget !== undefined && `added ◆${changed?.price} of ◆${role.budget}`,
    `slots ${design.slots.used}/${design.slots.total}`,
    `power ${design.power.drawn}/${design.power.supplied}`,
    design.isMobile && `speed ${shortNumber(design.speed / 1000)}`,
  ];
  const items = [...(picks.length > 0 ? [add] : []), ...wirings, ...removals, backItem(app, 'Done')];
  const text = picks.length > 0 ? facts?.filter(Boolean).join(', ') : '';
  const dialog = new Dialog(app, `Modules of ${role.id}`, items, text);
  return dialog;
}
