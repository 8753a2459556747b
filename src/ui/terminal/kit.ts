import { createRequire } from 'node:module';
import { PassThrough } from 'node:stream';
import type TerminalKit from 'terminal-kit';

// `import` would first scan it for its exports, while the player waits for their first key.
const { createTerminal }: typeof TerminalKit = createRequire(import.meta.url)('terminal-kit');

/** What is emitted here, `kit` names. */
export const kitInput = new PassThrough();

const options = { stdin: kitInput, stdout: new PassThrough().resume(), generic: 'xterm', appId: 'xterm-truecolor' };

/** terminal-kit, kept away from the real terminal: it names keys for `keyOf`, and spells the table of escapes. */
export const kit = createTerminal(options as unknown as Parameters<typeof createTerminal>[0]);
