#!/usr/bin/env node
import { InputError } from './sim/InputError';

// With no arguments the menu comes up without loading the command-line parser, which is a third of the wait.
const start =
  process.argv.length > 2
    ? import('./cli/program').then(({ run }) => run())
    : import('./cli/menu').then(({ menu }) => menu({ mod: [] }));

start.catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  // Written on the way out, once the game has given the screen back.
  process.on('exit', () => console.error(error.message));
  process.exit(1);
});
