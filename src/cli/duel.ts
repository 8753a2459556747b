import { printable } from '../content/text';
import { describeDuel, duel as runDuel } from '../modes/skirmish/duel';
import { type ModOptions, openMods } from './openMods';

interface DuelOptions extends ModOptions {
  readonly seeds: number;
  readonly ore?: number;
  readonly json?: boolean;
}

export function duel(units: readonly string[], options: DuelOptions): void {
  const mods = openMods(options);
  const designs = units.map((unit) => mods.unit(unit));
  const result = runDuel(mods.library.rules(), designs, options.seeds, options.ore);
  console.log(options.json ? JSON.stringify(result) : describeDuel(result).map(printable).join('\n'));
}
