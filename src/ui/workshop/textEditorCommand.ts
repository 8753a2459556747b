import { resolve } from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import type { App } from '../App';

/** The player's text editor and its arguments. Quotes group words, but no shell reads it. */
export const textEditorCommand = ({ VISUAL = '', EDITOR = '' } = process.env): string[] | undefined =>
  [VISUAL, EDITOR].map((command) => parseArgsStringToArgv(command)).find(([program]) => program);

/** Resolves to what went wrong with the editor, if anything. */
export async function runTextEditor(
  app: App,
  [program, ...args]: readonly string[],
  path: string,
): Promise<string | undefined> {
  const fault = await app.run(program, [...args, resolve(path)]);
  return fault && `The editor "${program}" ${fault}. It is set by VISUAL, or else EDITOR.`;
}
