import { SingleBar } from 'cli-progress';

/** Without `linewrap` it would change a setting of the terminal, which Ctrl-C would leave changed. */
export const progressBar = (note: string): SingleBar =>
  new SingleBar({ format: `[{bar}] ${note}`, barsize: 30, etaBuffer: 100, linewrap: true, clearOnComplete: true });
