import { parseArgsStringToArgv } from 'string-argv';

/** The player's text editor and its arguments. Quotes group words, but no shell reads it. */
export const textEditorCommand = ({ VISUAL = '', EDITOR = '' } = process.env): string[] | undefined =>
  [VISUAL, EDITOR].map((command) => parseArgsStringToArgv(command)).find(([program]) => program);
