let isCrashed = false;
process.on('uncaughtExceptionMonitor', () => {
  isCrashed = true;
});

/** After an uncaught exception or rejection, anything in memory may be half changed. */
export const hasCrashed = (): boolean => isCrashed;
