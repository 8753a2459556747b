import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stringify } from 'yaml';
import { seatBot } from '../../src/bots/BotSeat';
import { loadContent } from '../../src/index';
import { Match } from '../../src/modes/Match';
import { Desk } from '../support/Desk';
import { BIN, folderWith, ROOT } from '../support/files';
import { hugeMap, thousandUnits } from './largeInputs';
import { figure, median, report } from './report';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const recordOf = (count, make) => Object.fromEntries(times(count, make));
const shippedText = (path) => readFileSync(join(ROOT, path), 'utf8');
const terrain = (side) => `${'.'.repeat(side)}\n`.repeat(side);
const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, time) => sum + time) / 1000;

const thinker = (states) => ({
  name: 'Thinker',
  glyph: 't',
  hp: 60,
  modules: [
    'wheels',
    'machine-gun',
    ...times(states, (index) => ({
      [`state s${index}`]: [
        `c${index} = count(friends, hp(it) > ${index})`,
        `while elapsed > 3 + c${index} go s${(index + 1) % states}`,
      ],
    })),
  ],
});

const siege = (count) => ({
  terrain: terrain(128),
  units: [
    { unit: 'light-tank', player: 1, at: [2, 2], block: [count / 10, 10] },
    { unit: 'turret', player: 2, at: [120, 120] },
  ],
  objectives: [{ text: 'Hold', survive: 900 }],
  areas: recordOf(count, (index) => [`a${index}`, { at: [60 + (index % 60), 40 + (index >> 2)], size: [2, 2] }]),
  triggers: times(count, (index) => ({ enter: `a${index}`, say: 'Here' })),
});

const crowdedPuzzle = {
  task: 'Wait.',
  seconds: 30,
  designs: { dog: thinker(10), post: { glyph: 'p', hp: 9 } },
  write: [{ design: 'dog' }],
  map: {
    terrain: terrain(64),
    units: [{ unit: 'dog', player: 1, at: [1, 1], block: [10, 10] }],
    objectives: [{ text: 'Wait', survive: 25 }],
  },
  cases: times(10, (index) => ({ units: [{ unit: 'post', player: 2, at: [60, 50 + index] }] })),
};

/** A player's folder after years of collecting. */
function fullFolder() {
  const mission = shippedText('maps/act1-cold-start.yaml');
  const charted = (index) =>
    `chart: { act: Mine ${index >> 3}, after: [${index > 0 ? `m${index - 1}` : 'act1-cold-start'}] }`;
  const home = folderWith({
    ...recordOf(200, (index) => [`maps/m${index}.yaml`, mission.replace(/^chart:.*(\n .*)*/m, charted(index))]),
    ...recordOf(200, (index) => [`puzzles/p${index}.yaml`, shippedText('puzzles/keep-away.yaml')]),
    ...recordOf(200, (index) => [`packs/k${index}.yaml`, shippedText('packs/marshal.yaml')]),
    ...recordOf(200, (index) => [
      `modules/g${index}.yaml`,
      `extends: cannon\ndamage: ${10 + index}\ncost: ${30 + index}`,
    ]),
    ...recordOf(60, (index) => [
      `modules/c${index}.yaml`,
      `kind: circuit\nlogic: [while health < ${index} copy home -> goal]`,
    ]),
    'units/wired.yaml': `glyph: w\nhp: 60\nmodules: [wheels, ${times(60, (index) => `c${index}`)}]`,
    'units/thinker.yaml': stringify(thinker(120)),
    'puzzles/crowd.yaml': stringify(crowdedPuzzle),
    'maps/siege.yaml': stringify(siege(100)),
  });
  cpSync(thousandUnits(), home, { recursive: true });
  return home;
}

function commands(small, large) {
  const meter = join(
    folderWith({ 'meter.cjs': "process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))" }),
    'meter.cjs',
  );
  const run = (home, ...args) => {
    const env = { ...process.env, COGFRONT_HOME: home };
    const { status, stdout, stderr } = spawnSync(process.execPath, ['-r', meter, BIN, ...args], {
      env,
      cwd: home,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`${args.join(' ').slice(0, 80)} failed: ${stdout.slice(0, 1000)}${stderr}`);
    const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1));
    return { stdout, ms: (user + system) / 1000 };
  };
  const both = (name, args, largeArgs = args) => {
    const results = [run(small, ...args), run(large, ...largeArgs)];
    report(name, results.map(({ ms }) => `${figure(ms)} ms`).join('; '));
    return results.map(({ stdout }) => stdout.trim());
  };
  both('missions', ['missions']);
  both('check', ['check']);
  both('solve', ['solve', 'keep-away', 'runner.yaml'], ['solve', 'crowd']);
  const codes = both('share', ['share', 'thinker'], ['share', 'wired']);
  report('import', codes.map((code) => `${figure(run(folderWith(), 'import', code).ms)} ms`).join('; '));
  both('hill, listed', ['hill']);
  both('evolve, 200 bouts', ['evolve', '--against', 'viper', '--bouts', '200']);
  const minute = ['sim', '--ticks', '1200', '--map'];
  both('a minute of a mission', [...minute, 'act1-cold-start'], [...minute, 'siege']);
  const packs = (count) => ['--players', Array(count).fill('pack:marshal').join()];
  both('a minute of packs', [...minute, 'lagoon', ...packs(2)], [...minute, hugeMap(), ...packs(8)]);
}

const settled = async (desk) => {
  for (; desk.screen.intervalMs !== undefined; await sleep(0)) desk.screen.advance();
};
async function runCases(desk) {
  const { screen } = desk;
  await desk.press('r');
  while (screen.judging) screen.advance();
  if (!screen.verdict) throw new Error(`No case was run:\n${desk.text}`);
}
const typed = (text) => [...text].map((key) => (key === ' ' ? 'SPACE' : key));
const tick = (desk) => [desk.screen.advance(), desk.frame];
const DESIGNER = ['>Workshop', ...typed('thinker'), 'ENTER'];
/** By name: what leads there, and then what is timed. A step is keys, a label to open after `>`, or a function. */
const SCREENS = (isLarge) => {
  const puzzle = ['>Puzzles', ...typed(isLarge ? 'crowd' : 'keep away'), 'ENTER'];
  const battle = [isLarge ? '>Big battle' : '>Skirmish', 'ENTER', ...Array(20).fill(tick)];
  return {
    'open the campaign': [[], ['>Campaign']],
    '  a key on its chart': [['>Campaign'], Array(20).fill('TAB')],
    'open the puzzles': [[], ['>Puzzles']],
    '  a key in their list': [['>Puzzles'], Array(20).fill('DOWN')],
    '  run every case': [puzzle, [runCases]],
    '  a tick back from the end': [[...puzzle, 'END'], Array(5).fill(',')],
    'open the packs': [[], ['>Packs']],
    '  a key in their editor': [['>Packs', '>New pack'], times(10, (index) => (index % 2 ? 'LEFT' : 'RIGHT'))],
    'a key of a line of logic': [[...DESIGNER, 'l'], typed('x = nearest(enemies)')],
    'the whole test bench': [DESIGNER, [(desk) => desk.press('g').then(() => settled(desk))]],
    'a tick with the inspector': [[...DESIGNER, 't'], Array(40).fill(tick)],
    'a tick at half zoom': [[...battle, 'Z'], Array(20).fill(tick)],
    'a tick of the whole map': [[...battle, 'Z', 'Z'], Array(20).fill(tick)],
  };
};

async function screenTimes(home, isLarge) {
  const desk = new Desk({ width: 160, height: 48, home });
  const [menu] = desk.app.screens;
  const take = (step) =>
    typeof step === 'function' ? step(desk) : /^>./.test(step) ? desk.open(step.slice(1)) : desk.press(step);
  const results = new Map();
  await menu.load();
  for (const [name, [before, timed]] of Object.entries(SCREENS(isLarge))) {
    for (const step of before) await take(step);
    const spent = [];
    for (const step of timed) {
      const start = cpuMs();
      await take(step);
      spent.push(cpuMs() - start);
    }
    results.set(name, median(spent));
    desk.app.closeAbove(menu);
  }
  return results;
}

/** The turn in which a bot sends four designs, with the ticks up to its next. */
function defineMs(home, states) {
  const { library, map } = loadContent([home]);
  const match = new Match(library.rules(), { map: map('lagoon'), seats: ['bot', 'idle'], seed: 1 });
  const think = ({ tick: now, refused }) => {
    if (refused.length > 0) throw new Error(refused[0].reason);
    return times(4, (index) => ({ type: 'define', id: `d${now}-${index}`, unit: thinker(states) }));
  };
  seatBot(match, 1, { think });
  const turns = times(10, () => {
    const start = cpuMs();
    times(10, () => match.tick());
    return cpuMs() - start;
  });
  if (match.game.outcome) throw new Error('The bot was refused');
  return median(turns);
}

/** Each feature through its commands and its screens, on a small input and a large one, in processor time of all threads. */
export async function features() {
  const small = folderWith({
    'units/thinker.yaml': stringify(thinker(2)),
    'runner.yaml': 'extends: runner\nadd: [while distance(enemy) < 5 copy away(enemy) -> goal]',
  });
  const large = fullFolder();
  commands(small, large);
  const [few, many] = [await screenTimes(small, false), await screenTimes(large, true)];
  for (const name of few.keys()) report(name, `${figure(few.get(name))} ms; ${figure(many.get(name))} ms`);
  report("a bot's turn with four designs", `${figure(defineMs(small, 2))} ms; ${figure(defineMs(large, 120))} ms`);
}
