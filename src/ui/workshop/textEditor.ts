import { MAX_DESIGN_BYTES } from '../../content/yaml/readDraft';
import { readText } from '../../content/yaml/readFile';
import { attempted, InputError } from '../../sim/support/InputError';
import type { App } from '../App';
import { confirm } from '../menus/Dialog';
import type { EditedFile } from '../menus/EditedFile';
import { runTextEditor, textEditorCommand } from './textEditorCommand';

/** The editor works on the file itself, so all that was done on the screen must be in it first. */
export function editInTextEditor(
  app: App,
  file: EditedFile,
  screen: { warn(message: string): void; isInTextEditor: boolean },
  onEdited: (text: string) => void,
): void {
  const command = textEditorCommand();
  if (!command)
    return void screen.warn(
      'There is no text editor to open. Set VISUAL or EDITOR before you start the game, as in EDITOR=nano.',
    );
  const open = async () => {
    const path = file.path as string;
    screen.isInTextEditor = true;
    const fault = await runTextEditor(app, command, path);
    screen.isInTextEditor = false;
    const text = attempted(() => readText(path, MAX_DESIGN_BYTES));
    if (text instanceof InputError) file.markLost(text.message);
    else onEdited(text);
    if (fault) screen.warn(fault);
    app.redraw();
  };
  if (file.path === undefined) file.save(open);
  else if (!file.isChanged) void open();
  else
    confirm(app, 'The editor needs this design saved', 'Save it and open the editor', () => {
      app.pop();
      file.save(open);
    });
}
