/** A command whose output cannot be written does the rest of its work, and then says so and fails. */
export function watchOutput(): void {
  const { stdout, stderr } = process;
  let failure: NodeJS.ErrnoException | null = null;
  stdout.on('error', (error) => {
    failure ??= error;
  });
  // There is nowhere left to tell of this one.
  stderr.on('error', () => {});
  process.on('exit', (status) => {
    // An exit straight after the write, as for --help, comes before the event.
    failure ??= stdout.errored;
    // A reader such as `head` closes the pipe once it has all that it wants, and a closed terminal has its own status.
    if (!failure || failure.code === 'EPIPE' || stdout.isTTY) return;
    console.error(`Cannot write to standard output: ${failure.message}`);
    process.exitCode = status || 1;
  });
}
