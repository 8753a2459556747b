import { join } from 'node:path';
import { bomber } from '../modes/bomber/bomber';
import { bindOf } from '../net/address';
import { addressesOf, isLoopback } from '../net/hosting';
import { DEFAULT_PORT } from '../net/protocol';
import { Lobby } from '../net/server/Lobby';
import { Scoreboard } from '../net/server/Scoreboard';
import { playerFolder } from '../playerFolder';
import { HighScores } from '../storage/HighScores';
import { type ModOptions, openWorkspace } from './openMods';
import { onInterrupt } from './signals';

export async function serve(options: ModOptions & { port?: number; bind: string }): Promise<void> {
  const { port = DEFAULT_PORT } = options;
  const bind = bindOf(options.bind);
  const table = new HighScores(join(playerFolder(), 'lobby-scores.json'));
  const lobby = new Lobby(new Scoreboard(openWorkspace(options).modsOf(bomber).library.rules(), table));
  for (const address of addressesOf(bind, await lobby.listen({ port, bind })))
    console.log(`The lobby is open: cogfront join ${address}`);
  if (isLoopback(bind)) console.log('Only this computer can reach it; --bind 0.0.0.0 lets others in.');
  onInterrupt(() => {
    const { run, late, latestMs } = lobby.ticks;
    console.log(`It ran ${run} ticks, ${late} of them late; the latest by ${Math.round(latestMs)} ms.`);
    return lobby.close('The server has shut down');
  });
}
