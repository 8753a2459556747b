import { printable } from '../content/text';
import type { Match } from '../modes/Match';
import { isAi } from '../modes/seats';
import { Client, type ClientOptions } from '../net/client/Client';
import type { LockstepClient } from '../net/client/LockstepClient';
import { progressOf } from '../net/client/progressOf';
import { InputError } from '../sim/support/InputError';
import type { MatchSaver } from '../storage/matches/MatchSaver';
import { Settings } from '../storage/Settings';
import type { Workspace } from '../storage/Workspace';
import { type Entrant, isPack, isProgram, packOf, seatOf } from './entrants';
import { HeadlessSaver } from './HeadlessSaver';
import { type ModOptions, openWorkspace } from './openMods';
import { printResult, type ResultOptions } from './printResult';
import { type Forfeit, seatProgram } from './seatPrograms';
import { onInterrupt } from './signals';
import { TickTimes } from './TickTimes';

/** With nobody to tell it to stop, it does not try for as long as a person's game does. */
const PATIENCE_MS = 15_000;
const MS_BETWEEN_REPORTS = 2000;

interface JoinOptions extends ModOptions, ResultOptions {
  readonly as: Entrant;
  readonly code?: string;
  readonly name?: string;
  readonly game?: number;
  readonly seat?: number;
  readonly watch?: boolean;
}

export async function join(address: string, options: JoinOptions): Promise<void> {
  const workspace = openWorkspace(options);
  const { code, game, name = new Settings(workspace.home).name } = options;
  const pack = isPack(options.as) ? workspace.mods.pack(packOf(options.as)) : undefined;
  const request = { code, game, name, pack, seat: options.watch ? 0 : options.seat };
  if (seatOf(options.as) !== 'human') return joinWithoutScreen(address, workspace, request, options);
  const [{ startAt }, { OnlineFlow }] = await Promise.all([import('./startAt'), import('../ui/online/OnlineFlow')]);
  return startAt(workspace, ({ app }) => new OnlineFlow(app, workspace, address, request));
}

async function joinWithoutScreen(address: string, workspace: Workspace, request: ClientOptions, options: JoinOptions) {
  const isBot = !options.watch;
  const designsFor = (mode: string) => (request.pack ? [] : workspace.ownDesigns(mode));
  const client = new Client(workspace.home, address, { ...request, isBot, designsFor, patienceMs: PATIENCE_MS });
  const { events } = client;
  const times = new TickTimes();
  const forfeits: Forfeit[] = [];
  const saver = new HeadlessSaver();
  let playing: { match: Match; recorded: MatchSaver } | undefined;
  let progress: string | undefined;
  const reporter = setInterval(() => {
    const now = progressOf(client);
    if (now !== undefined && now !== progress) console.error(now);
    progress = now;
  }, MS_BETWEEN_REPORTS);
  onInterrupt(() => client.close());

  events.on('start', (lockstep) => {
    const { match } = lockstep;
    const recorded = saver.follow(match, lockstep);
    recorded.sealOf = () => client.embargo.seal;
    playing = { match, recorded };
    lockstep.ticker = { tick: () => times.time(() => recorded.tick()) };
    seatEntrant(lockstep, options.as, forfeits);
    const role = lockstep.seat > 0 ? `player ${lockstep.seat}` : 'a watcher';
    console.error(`In the match as ${role}, from tick ${match.game.ticks}`);
  });
  events.on('room', () => {
    const own = client.membership?.room.seats.find(({ player }) => player === client.membership?.seat);
    if (own && !own.isReady) client.send({ type: 'ready', isReady: true });
  });
  events.on('chat', ({ name, text }) => console.error(printable(name ? `${name}: ${text}` : text)));
  const goOn = () =>
    `${client.embargo.isInForce ? 'If the host is gone, then in two minutes' : 'To go on'}: cogfront host --load "${saver.path}"`;
  events.on('cut', (reason) => {
    console.error(`The line is cut (${reason}), so it is trying to get back. ${playing?.recorded.putAway() ?? goOn()}`);
  });

  try {
    await new Promise((resolve, reject) => {
      const fail = (reason: string) => reject(new InputError(reason));
      events.on('end', resolve);
      events.on('lost', (reason) => fail(saver.finish() ? `${reason}. ${goOn()}` : reason));
      events.on('refused', ({ reason, needsCode }) => {
        if (!client.membership) fail(`${reason}${needsCode ? '; give it with --code' : ''}`);
      });
      events.on('games', (games) => {
        const list = games.map(({ game, map }) => `${game} (${map})`).join(', ');
        fail(`That is a lobby, so choose with --game. It has ${list || 'no games'}`);
      });
    });
  } finally {
    clearInterval(reporter);
    client.close();
  }
  if (saver.finish()) console.error(`The match is kept in ${saver.path}`);
  if (playing) printResult(playing.match, times, options, forfeits);
}

function seatEntrant({ match, seat }: LockstepClient, entrant: Entrant, forfeits: Forfeit[]): void {
  if (seat === 0 || entrant === 'idle') return;
  if (!match.game.mode.seating.hasAi)
    return void console.error(`Only a skirmish has computer players, so this hero gives no orders`);
  match.game.events.on('forfeit', (forfeit) => forfeits.push(forfeit));
  if (isProgram(entrant)) seatProgram(match, seat, entrant, process.stderr);
  else if (!isPack(entrant) && isAi(entrant)) match.seatAi(seat, entrant);
}
