import { constants } from 'node:os';

/** Lets a command with no screen say its goodbyes before it ends. */
export function onInterrupt(finish: () => unknown): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, async () => {
      await finish();
      process.exit(128 + constants.signals[signal]);
    });
}
