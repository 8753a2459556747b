import { LazyCatalogue } from '../content/LazyCatalogue';
import { printable } from '../content/text';
import { describeDuel, duel as runDuel } from '../modes/skirmish/duel';
import { unproven } from '../storage/soundFiles';
import { loadNamingFaults, type ModOptions } from './openMods';
import { tuneCompiler } from './tuneCompiler';

interface DuelOptions extends ModOptions {
  readonly seeds: number;
  readonly ore?: number;
  readonly json?: boolean;
}

export function duel(units: readonly string[], options: DuelOptions): void {
  const mods = loadNamingFaults(options, unproven);
  const designs = units.map((unit) => mods.unit(unit));
  tuneCompiler();
  const rules = { mode: mods.library.mode, catalogue: new LazyCatalogue(mods.library) };
  const result = runDuel(rules, designs, options.seeds, options.ore);
  console.log(options.json ? JSON.stringify(result) : describeDuel(result).map(printable).join('\n'));
}
