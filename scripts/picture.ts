// Records the README's picture from the game's own screens: a battle between two AIs, a line of logic typed in the
// designer, and the duel that it wins.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Match } from '../src/modes/Match';
import { skirmish } from '../src/modes/skirmish/skirmish';
import { LocalRunner } from '../src/runner/LocalRunner';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../src/sim/measures';
import { Workspace } from '../src/storage/Workspace';
import { mean } from '../test/bench/report';
import { Desk } from '../test/support/Desk';
import { GifRecorder } from './GifRecorder';

// The build defines this for the network's protocol, which the match screen's chat loads.
Object.assign(globalThis, { RULES_HASH: '' });
const { MatchScreen } = await import('../src/ui/match/MatchScreen');

const BATTLE_TICKS = 6 * TICKS_PER_SECOND;
const TICKS_A_FRAME = 2;

const home = mkdtempSync(join(tmpdir(), 'cogfront-picture-'));
mkdirSync(join(home, 'units'));
writeFileSync(join(home, 'units/stinger.yaml'), 'name: Stinger\nglyph: i\nhp: 60\nmodules: [wheels, autocannon]\n');
const desk = new Desk({ width: 100, height: 28, home });
const gif = new GifRecorder();

function watch(ticks: number, speed = 1): void {
  for (let tick = 0; tick < ticks * speed; tick++) {
    desk.screen.advance();
    if (tick % (TICKS_A_FRAME * speed) === 0) gif.add(desk.frame, TICKS_A_FRAME * MS_PER_TICK);
  }
}

/** So that a change to a screen stops the script, and does not spoil the picture. */
function expectText(text: RegExp): void {
  if (!text.test(desk.text)) throw new Error(`The screen does not show ${text}:\n${desk.text}`);
}

async function battle(): Promise<void> {
  const workspace = new Workspace(skirmish, home, []);
  const { mods } = workspace;
  const newMatch = (seed: number) =>
    new Match(mods.library.rules(), { map: mods.map('crossing'), seats: ['hard', 'hard'], seed });
  // A few matches are run to find when both armies lose most, and that one again to be filmed.
  const moments = [1, 2, 3].flatMap((seed) => {
    const match = newMatch(seed);
    const { game } = match;
    const deaths: { tick: number; player: number; x: number; y: number }[] = [];
    game.events.on('died', ({ unit: { design, player, x, y } }) => {
      if (design.isMobile && design.can('attack')) deaths.push({ tick: game.ticks, player, x, y });
    });
    while (!game.outcome && game.ticks < 12_000) match.tick();
    return deaths.map(({ tick: start }) => {
      const within = deaths.filter(({ tick }) => tick >= start && tick < start + BATTLE_TICKS);
      const sides = [1, 2].map((side) => within.filter(({ player }) => player === side));
      const middle = (axis: 'x' | 'y') => Math.round(mean(sides.map((fallen) => mean(fallen.map((at) => at[axis])))));
      return { seed, start, toll: Math.min(...sides.map(({ length }) => length)), centre: [middle('x'), middle('y')] };
    });
  });
  const [{ seed, start, centre }] = moments.sort((a, b) => b.toll - a.toll);

  desk.app.push(new MatchScreen(desk.app, workspace, new LocalRunner(newMatch(seed), { home })));
  for (let tick = 0; tick < start - TICKS_PER_SECOND; tick++) desk.screen.advance();
  // The camera stops following the action, and looks between the two sides.
  await desk.press('F');
  desk.screen.view.data.centreOn(centre);
  watch(BATTLE_TICKS);
  desk.app.pop();
}

async function design(): Promise<void> {
  await desk.open('Workshop');
  await desk.press('s t i n g e r ENTER DOWN*20 l');
  gif.add(desk.frame, 700);
  for (const key of 'while distance(enemy) < 5 copy away(enemy) -> goal') {
    await desk.key(key);
    gif.add(desk.frame, 50);
  }
  await desk.press('ENTER');
  expectText(/Stinger.*away\(enemy\) -> goal/s);
  gif.add(desk.frame, 1500);
}

async function duel(): Promise<void> {
  await desk.press('v s c o r c h e r ENTER');
  for (; desk.screen.intervalMs; await sleep(10)) desk.screen.advance();
  expectText(/Stinger wins with/);
  await desk.press('ENTER CTRL_F CTRL_F');
  watch(4 * TICKS_PER_SECOND, 4);
}

await battle();
await design();
await duel();
await gif.write(fileURLToPath(new URL('../docs/play.gif', import.meta.url)));
rmSync(home, { recursive: true });
process.exit(0);
