/** `time` is by `performance.now()`, and may have passed: Node prints a warning at a negative delay. */
export const callAt = (time: number, callback: () => void): NodeJS.Timeout =>
  setTimeout(callback, Math.max(0, Math.ceil(time - performance.now())));
