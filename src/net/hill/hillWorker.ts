import { setPriority } from 'node:os';
import { workerData } from 'piscina';
import { packInCode } from '../../content/packs/codes';
import { Match, type MatchSetup } from '../../modes/Match';
import { HILL_MAPS, hillSetup, playHillMatch } from '../../modes/skirmish/hillMatch';
import { skirmish } from '../../modes/skirmish/skirmish';
import type { PackDefinition } from '../../sim/design/definitions';
import { attempted, InputError } from '../../sim/support/InputError';
import { whyNotAnId } from '../../storage/playerFiles';
import { quietly } from '../../storage/quietly';
import { shippedMods } from '../../storage/shippedMods';
import type { Played } from './HillFile';
import type { HillWorkerData } from './HillMatches';

const { folders, givesWay } = workerData as HillWorkerData;
// Only on Linux is that the thread's priority, and not the whole process's.
if (givesWay && process.platform === 'linux') quietly(() => setPriority(19));
const mods = shippedMods(skirmish, folders);
const rules = mods.library.rules();

/** A fault in the input is returned as its first line, since an error loses its class between threads. */
const orFault = <Result>(work: () => Result): Result | string => {
  const result = attempted(work);
  return result instanceof InputError ? result.message.split('\n')[0] : result;
};

/** It is set up on each map, where its opening may find no room. */
export const compile = (code: string): PackDefinition | string =>
  orFault(() => {
    const pack = packInCode(code, mods.library);
    const misnamed = whyNotAnId(pack.id);
    if (misnamed) throw new InputError(misnamed);
    for (const map of HILL_MAPS) new Match(rules, hillSetup(mods.map(map), [pack, pack]), undefined, { isCopy: true });
    return pack;
  });

export const play = (setup: MatchSetup): Played => playHillMatch(rules, setup);
