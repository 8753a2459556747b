import { setFlagsFromString } from 'node:v8';

/**
 * Has V8 inline less. The simulation then runs as fast, and is compiled in about half the
 * time, which is most of a short match and all of a battle's slowest ticks.
 */
export function tuneCompiler(): void {
  // Not the limit for one function: V8 aborts if that changes while it is compiling in the background.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
  // The heap would otherwise double five times in the first second, with a collection each time.
  setFlagsFromString('--semi-space-growth-factor=16');
}
