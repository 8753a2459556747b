import { setImmediate as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { LocalRunner } from '../../src/runner/LocalRunner';
import { Workspace } from '../../src/storage/Workspace';
import { MatchScreen } from '../../src/ui/match/MatchScreen';
import { Desk } from '../support/Desk';
import { NO_HOME } from '../support/files';
import { figure, mean, report, timed } from './report';

/** Four hard AIs that cannot run out of ore, lose their HQs or win on points, on the match screen. */
async function anHour(isRecorded) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const desk = new Desk({ width: 120, height: 40 });
  const workspace = new Workspace(skirmish, NO_HOME, []);
  const match = new Match(workspace.mods.library.rules(), {
    map: workspace.mods.map('four-rivers'),
    seats: Array(4).fill('hard'),
    seed: 1,
  });
  const { game } = match;
  game.state.pointsWin = 0;
  const screen = new MatchScreen(
    desk.app,
    workspace,
    new LocalRunner(match, isRecorded ? { home: desk.home } : undefined),
  );
  const bases = game.players.map(({ number }) => game.units.ownedBy(number)[0]);
  const megabytes = [];
  let times = [];
  while (game.ticks < 72_000) {
    for (const player of game.players) player.ore = 500;
    for (const base of bases) game.damage.heal(base, 1e5);
    times.push(timed(() => screen.advance()));
    if (screen.runner.isOver) throw new Error(`The hour's match ended at tick ${game.ticks}`);
    if (game.ticks % 20 === 0) screen.draw(desk.draw.begin(120, 40));
    if (game.ticks % 200 === 0) await pause();
    if (game.ticks % 12_000 !== 0) continue;
    // Array buffers are freed on another thread, and counted until the next collection.
    collect();
    await pause();
    collect();
    const { heapUsed, external } = process.memoryUsage();
    megabytes.push((heapUsed + external) / 2 ** 20);
    report(
      `minute ${game.ticks / 1200}`,
      `${figure(megabytes.at(-1))} MB, ${figure(mean(times))} ms a tick, ${game.units.all.length} units of ${game.units.nextId} made`,
    );
    times = [];
  }
  const save = screen.runner.saver
    ? `; a save takes ${figure(timed(() => screen.runner.saver.saveAs('hour')))} ms`
    : '';
  report(
    `an hour, ${screen.runner.saver ? 'recorded' : 'not recorded'}`,
    `${figure(megabytes.at(-1) - megabytes[0])} MB more than at minute 10${save}`,
  );
}

export async function hour() {
  await anHour(false);
  await anHour(true);
}
