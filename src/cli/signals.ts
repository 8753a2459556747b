import { constants } from 'node:os';

/** Lets a command with no screen say its goodbyes before it ends. */
export function onInterrupt(finish: () => unknown): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, async () => {
      await finish();
      process.exit(128 + constants.signals[signal]);
    });
}

/** Saves however the process ends: at `process.exit`, by `onInterrupt` or in a crash. A fault makes the status 1. */
export function saveOnExit(save: () => string | undefined): void {
  process.on('exit', () => {
    const fault = save();
    if (fault === undefined) return;
    console.error(fault);
    process.exitCode = 1;
  });
}
