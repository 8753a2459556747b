import { randomInt } from 'node:crypto';
import { modeNamed } from '../modes/modes';
import { bindOf } from '../net/address';
import { startHostThread } from '../net/HostThread';
import { addressesOf, type Hosting, isLoopback, savedGame } from '../net/hosting';
import { DEFAULT_PORT } from '../net/protocol';
import { hostGame } from '../net/server/hostGame';
import { InputError } from '../sim/support/InputError';
import { contentOf, type MatchContent } from '../storage/matches/MatchContent';
import { readMatch } from '../storage/matches/matchFile';
import type { Recording } from '../storage/matches/Recording';
import { Settings } from '../storage/Settings';
import type { Workspace } from '../storage/Workspace';
import { chooseMatch, type MatchOptions, reseated } from './chooseMatch';
import { HeadlessSaver } from './HeadlessSaver';
import { type ModOptions, openWorkspace } from './openMods';
import { printResult, type ResultOptions } from './printResult';
import { type Forfeit, seatPrograms } from './seatPrograms';
import { onInterrupt } from './signals';
import { TickTimes } from './TickTimes';

interface HostOptions extends ModOptions, Partial<MatchOptions>, ResultOptions {
  readonly turn: number;
  readonly seed?: number;
  readonly mode?: string;
  readonly load?: string;
  readonly port?: number;
  readonly bind: string;
  readonly code?: string;
  readonly liveWatching?: boolean;
  readonly name?: string;
  readonly ticks?: number;
  readonly speed: number;
}

export async function host(options: HostOptions): Promise<void> {
  const workspace = openWorkspace(options);
  const loaded = options.load === undefined ? undefined : reseated(readMatch(options.load), options.players);
  const hosting = hostingOf(workspace, options, loaded);
  const humans = hosting.content.setup.seats.filter((seat) => seat === 'human').length;
  if (humans > 1) throw new InputError('Only one seat of a hosted game can be human; make the others remote');
  if (humans === 0) return hostWithoutScreen(hosting, options, loaded);
  const [{ startAt }, { hostedFlow }] = await Promise.all([import('./startAt'), import('../ui/online/multiplayer')]);
  const name = options.name ?? new Settings(workspace.home).name;
  const start = () => startHostThread(hosting, options.players);
  return startAt(workspace, async (context) => hostedFlow(context, await start(), name));
}

function hostingOf(workspace: Workspace, options: HostOptions, loaded?: Recording): Hosting {
  const { port = DEFAULT_PORT, code, speed, ticks = Infinity } = options;
  const { content, saved } = loaded ? savedGame(loaded) : { content: newGame(workspace, options), saved: undefined };
  // Those who come back to a saved match need time to find their own seats.
  const asksIfReady = saved !== undefined && content.setup.seats.filter((seat) => seat === 'remote').length > 1;
  const pace = { speed, turnMs: 1000 * options.turn, lastTick: (saved?.state.snapshot.ticks ?? 0) + ticks };
  return { content, saved, bind: bindOf(options.bind), port, code, asksIfReady, isLive: options.liveWatching, pace };
}

function newGame(workspace: Workspace, options: HostOptions): MatchContent {
  const { mode, map, players = ['human', 'remote'], seed = randomInt(100_000) } = options;
  if (mode === undefined) {
    const setup = chooseMatch(workspace.mods, { ...options, map: map ?? 'crossing', players }, seed, 'normal');
    return contentOf(workspace.mods.library.rules(), setup);
  }
  if (!players.every((player) => player === 'human' || player === 'remote'))
    throw new InputError(`In ${mode}, every player is human or remote`);
  return contentOf(...workspace.newGame(modeNamed(mode), players, seed, map));
}

async function hostWithoutScreen(hosting: Hosting, options: HostOptions, loaded?: Recording): Promise<void> {
  const times = new TickTimes();
  const saver = new HeadlessSaver();
  let recorded: { tick(): void };
  let forfeits: Forfeit[] = [];
  let onEnd = (_fault?: string) => {};
  const ended = new Promise<string | undefined>((resolve) => {
    onEnd = resolve;
  });
  const { server, room, port, code } = await hostGame(hosting, {
    onStart(match) {
      forfeits = seatPrograms(match, options.players, process.stderr);
      recorded = saver.follow(match, loaded);
    },
    tick: () => recorded.tick(),
    onEnd,
    time: (step) => times.time(step),
  });
  for (const address of addressesOf(hosting.bind, port))
    console.error(`To join: cogfront join ${address} --code ${code}`);
  if (isLoopback(hosting.bind)) console.error('Only this computer can reach it; --bind 0.0.0.0 lets others in.');
  onInterrupt(() => server.close('The host has left'));

  const fault = await ended;
  if (saver.finish()) console.error(`The match is kept in ${saver.path}`);
  await room.emptied();
  await server.close('The match is over');
  if (fault !== undefined || !room.lockstep) throw new InputError(`The match has stopped: ${fault}`);
  printResult(room.lockstep.match, times, options, forfeits);
}
