import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { bomber } from '../modes/bomber/bomber';
import { bindOf } from '../net/address';
import { Hill } from '../net/hill/Hill';
import { HillFile } from '../net/hill/HillFile';
import { HillMatches } from '../net/hill/HillMatches';
import { addressesOf, isLoopback } from '../net/hosting';
import { DEFAULT_PORT } from '../net/protocol';
import { Lobby } from '../net/server/Lobby';
import { LobbyHill } from '../net/server/LobbyHill';
import { Scoreboard } from '../net/server/Scoreboard';
import { playerFolder } from '../playerFolder';
import { clamp } from '../sim/measures';
import { attempted, InputError } from '../sim/support/InputError';
import { HighScores } from '../storage/HighScores';
import { isModded } from '../storage/isModded';
import { type ModOptions, openWorkspace } from './openMods';
import { onInterrupt } from './signals';

export async function serve(options: ModOptions & { port?: number; bind: string }): Promise<void> {
  const { port = DEFAULT_PORT } = options;
  const bind = bindOf(options.bind);
  const rules = openWorkspace(options).modsOf(bomber).library.rules();
  const table = new HighScores(join(playerFolder(), `lobby-scores${isModded(rules) ? '-modded' : ''}.json`));
  const lobby = new Lobby(new Scoreboard(rules, table), openHill(options.mod));
  for (const address of addressesOf(bind, await lobby.listen({ port, bind })))
    console.log(`The lobby is open: cogfront join ${address}`);
  if (isLoopback(bind)) console.log('Only this computer can reach it; --bind 0.0.0.0 lets others in.');
  onInterrupt(() => {
    const { run, late, latestMs } = lobby.ticks;
    console.log(`It ran ${run} ticks, ${late} of them late; the latest by ${Math.round(latestMs)} ms.`);
    return lobby.close('The server has shut down');
  });
}

/** Half of the cores are left to the live games. A hill that cannot be read does not keep the lobby shut. */
function openHill(folders: readonly string[]): LobbyHill | undefined {
  const threads = clamp(availableParallelism() >> 1, 1, 4);
  const file = new HillFile(join(playerFolder(), 'lobby-hill.json'));
  const hill = attempted(() => new LobbyHill(new Hill(file, new HillMatches({ folders, givesWay: true }, threads))));
  if (hill instanceof InputError) console.error(`${hill.message}. The lobby has no hill meanwhile.`);
  return hill instanceof InputError ? undefined : hill;
}
