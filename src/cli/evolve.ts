import { existsSync } from 'node:fs';
import { explained } from '../content/explained';
import { printable } from '../content/text';
import { idOfFile, MAX_DESIGN_BYTES } from '../content/yaml/readDraft';
import { readText } from '../content/yaml/readFile';
import { distinctNames } from '../modes/skirmish/duel';
import { BoutPool } from '../runner/BoutPool';
import { answerFile, beatsAll, describeScores, FOUND_BY, goalAgainst } from '../search/answer';
import { DesignSearch, newSearch } from '../search/DesignSearch';
import { describeGenome } from '../search/genome';
import type { Design } from '../sim/design/Design';
import { counted } from '../sim/support/counted';
import { InputError } from '../sim/support/InputError';
import { writeWhole } from '../storage/writeWhole';
import { type ModOptions, openMods } from './openMods';
import { type JsonOption, printOutput } from './printOutput';
import { progressBar } from './progressBar';

interface EvolveOptions extends ModOptions, JsonOption {
  readonly against: readonly string[];
  readonly tier?: number;
  readonly bouts?: number;
  readonly seed: number;
  readonly logic: boolean;
  readonly workers?: number;
  readonly out?: string;
}

export async function evolve(options: EvolveOptions): Promise<void> {
  const mods = openMods(options);
  const foes = [...new Set(options.against.map((unit) => mods.unit(unit)))];
  const { catalogue } = mods.library.rules();
  const usual = goalAgainst(foes, options.seed);
  const { tier = usual.tier, bouts = usual.bouts, out } = options;
  if (out !== undefined) checkReplaceable(out);
  const goal = { ...usual, tier, bouts, isPlain: !options.logic };
  const search = new DesignSearch(catalogue, newSearch(goal));

  const pool = new BoutPool(catalogue, options.workers);
  const bar = progressBar('{value}/{total} bouts');
  bar.start(bouts, 0);
  try {
    await pool.finish(search, () => bar.update(search.state.fought));
  } finally {
    bar.stop();
    await pool.close();
  }

  const { best, scores, state } = search;
  if (!best) throw new InputError(`No unit that moves can be made of the modules of tier ${tier}`);
  const path = out ?? freePath(foes.length === 1 ? `anti-${foes[0].id}` : 'answer');
  const text = answerFile(best, idOfFile(path), goal);
  writeWhole(path, text);
  const { cost, tier: ownTier } = search.space.build(best) as Design;
  const against = foes.map(({ id }, foe) => ({ design: id, ...scores[foe] }));
  const beats = beatsAll(search);
  const lines = [
    `The best of ${counted(state.tried, 'design')} in ${counted(state.fought, 'bout')}, for ${cost} ore:`,
    `  ${describeGenome(best)}`,
    ...describeScores(search, distinctNames(foes)),
    ...(beats ? [] : ['That is not a win against each. More --bouts, a higher --tier or another --seed may find one.']),
    `Wrote ${path}`,
  ];
  const result = {
    file: path,
    yaml: text,
    cost,
    tier: ownTier,
    beats,
    against,
    bouts: state.fought,
    tried: state.tried,
  };
  printOutput(options, result, lines);
}

/** Before the search, so that none is wasted. Only an earlier answer is written over. */
function checkReplaceable(path: string): void {
  const text = existsSync(path) ? explained(`Cannot write ${path}`, () => readText(path, MAX_DESIGN_BYTES)) : '';
  if (text.trim() !== '' && !text.includes(FOUND_BY))
    throw new InputError(
      `${printable(path)} is there already and was not written by evolve, so it has been left as it is`,
    );
}

function freePath(id: string): string {
  for (let number = 1; ; number++) {
    const path = `${id}${number > 1 ? `-${number}` : ''}.yaml`;
    if (!existsSync(path)) return path;
  }
}
