import { LazyCatalogue } from '../content/LazyCatalogue';
import { describeDuel, duel as runDuel } from '../modes/skirmish/duel';
import { filesToCheck } from '../storage/checkedAtBuild';
import { loadNamingFaults, type ModOptions } from './openMods';
import { type JsonOption, printOutput } from './printOutput';
import { tuneCompiler } from './tuneCompiler';

interface DuelOptions extends ModOptions, JsonOption {
  readonly seeds: number;
  readonly ore?: number;
}

export function duel(units: readonly string[], options: DuelOptions): void {
  const mods = loadNamingFaults(options, filesToCheck);
  const designs = units.map((unit) => mods.unit(unit));
  tuneCompiler();
  const rules = { mode: mods.library.mode, catalogue: new LazyCatalogue(mods.library) };
  const result = runDuel(rules, designs, options.seeds, options.ore);
  printOutput(options, result, describeDuel(result));
}
