#!/usr/bin/env node
import { InputError } from './sim/support/InputError';

// With no arguments the menu comes up without loading the command-line parser, which is a third of the wait.
if (process.argv.length > 2) import('./cli/program').then(({ run }) => run());
else import('./cli/menu').then(({ menu }) => menu({ mod: [] }));

process.on('uncaughtException', (error) => {
  // Written on the way out, once the game has given the screen back. Only our own faults need a trace.
  process.on('exit', () => console.error(error instanceof InputError ? error.message : error));
  process.exit(1);
});
