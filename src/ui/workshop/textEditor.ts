import { resolve } from 'node:path';
import { MAX_DESIGN_BYTES } from '../../content/yaml/readDraft';
import { readText } from '../../content/yaml/readFile';
import { attempted, type InputError } from '../../sim/support/InputError';
import type { App } from '../App';
import { confirm } from '../menus/Dialog';
import type { EditedFile } from '../menus/EditedFile';
import { textEditorCommand } from './textEditorCommand';

/** What the file holds once the editor has ended, and what went wrong with the editor. */
export type OnEdited = (text: string | InputError, fault: string | undefined) => void;

/** The editor works on the file itself, so all that was done on the screen must be in it first. */
export function editInTextEditor(
  app: App,
  file: EditedFile,
  screen: { warn(message: string): void; isInTextEditor: boolean },
  onEdited: OnEdited,
): void {
  const [program, ...args] = textEditorCommand() ?? [];
  const open = async () => {
    const path = file.path as string;
    screen.isInTextEditor = true;
    const fault = await app.run(program, [...args, resolve(path)]);
    screen.isInTextEditor = false;
    onEdited(
      attempted(() => readText(path, MAX_DESIGN_BYTES)),
      fault && `The editor "${program}" ${fault}. It is set by VISUAL, or else EDITOR.`,
    );
    app.redraw();
  };
  if (!program)
    screen.warn('There is no text editor to open. Set VISUAL or EDITOR before you start the game, as in EDITOR=nano.');
  else if (file.path === undefined) file.save(open);
  else if (!file.isChanged) void open();
  else
    confirm(app, 'The editor needs this design saved', 'Save it and open the editor', () => {
      app.pop();
      file.save(open);
    });
}
