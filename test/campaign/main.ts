// Plays every mission of the campaign: see docs/missions.md. Arguments are parts of ids, to play only those.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { tuneCompiler } from '../../src/cli/tuneCompiler';
import { Mods } from '../../src/content/Mods';
import { DIFFICULTIES } from '../../src/content/maps/Mission';
import { isAllowed } from '../../src/modes/skirmish/missions/parts';
import { isCombatant } from '../../src/modes/skirmish/missions/waves';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { cornerOf, middleOf } from '../../src/sim/map/Area';
import { clockTime } from '../../src/sim/measures';
import { hashOf } from '../../src/sim/Snapshot';
import { chartedIds } from '../../src/storage/Campaign';
import { shippedFolder } from '../../src/storage/folders';
import { contentOf, restoreMatch } from '../../src/storage/matches/MatchContent';
import { ACT_ONE } from './actOne';
import { ACT_THREE } from './actThree';
import { ACT_TWO } from './actTwo';
import { play, rulesWith } from './play';
import { surelyEarned } from './surelyEarned';

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    workers: { type: 'string', default: String(availableParallelism()) },
    trial: { type: 'string', multiple: true },
    trace: { type: 'boolean' },
  },
});

tuneCompiler();
const mods = new Mods(skirmish);
mods.addFolder(shippedFolder(), true);
const missions = chartedIds(mods).map((id) => mods.map(id));
const stockRules = mods.library.rules();
/** How long a script may take on normal. */
const [FEWEST_MINUTES, MOST_MINUTES] = [5, 15];
const SCRIPTS = { ...ACT_ONE, ...ACT_TWO, ...ACT_THREE };

/** The script on each difficulty, which must win. Doing nothing must lose, and so must its orders with stock units. */
function trialsOf(map, parts) {
  const script = SCRIPTS[map.id];
  if (!script) throw new Error('it has no script');
  const isEarned = ({ definition }) => definition.parts.every(({ module }) => isAllowed(module, parts));
  const stock = mods.library.units
    .allWorking()
    .filter((design) => isCombatant(design) && design.definition.buildable && isEarned(design))
    .filter(({ tier }) => tier <= (map.objectives[0].tier ?? 1))
    .map(({ id }) => id);
  const { workers, post, sally, target } = script;
  const armies =
    map.id.startsWith('act1') && !script.needsDesign && !options.trial ? [] : [stock, ...stock.map((id) => [id])];
  return [
    ...DIFFICULTIES.map((difficulty) => ({ name: difficulty, difficulty, script, mustWin: true })),
    { name: 'nothing', difficulty: 'easy' },
    ...armies.map((make) => ({
      name: make === stock ? 'mixed' : make[0],
      isStock: true,
      difficulty: 'normal',
      script: { workers, post, sally, target, make },
    })),
  ];
}

function trace(turn) {
  if (turn.seconds === 0) turn.game.events.on('refused', ({ reason }) => console.log(turn.seconds, reason));
  if (turn.seconds % 30 !== 0) return;
  const census = (player) => {
    const units = turn.all(undefined, player.number);
    const describe = (id) => {
      const same = units.filter(({ design }) => design.id === id);
      return `${same.length} ${id}@${cornerOf(middleOf(same))}`;
    };
    return [...new Set(units.map(({ design }) => design.id))].map(describe).join(' ');
  };
  console.log(turn.seconds, `step ${turn.step}`, turn.game.player(1).ore, turn.game.players.map(census).join(' | '));
}

function saveAndOpen({ match, game, seconds }) {
  if (seconds !== 150) return;
  const copy = restoreMatch(structuredClone(contentOf(match.rules, match.setup)), match.state, { isStored: true });
  if (hashOf(copy.game) !== hashOf(game)) throw new Error('it does not open as it was saved');
}

/** Prints a line, and returns whether every trial ended as it must. */
function check(map) {
  const parts = surelyEarned(missions, map);
  const results = trialsOf(map, parts)
    .filter(({ name, isStock }) => options.trial?.some((one) => one === name || (isStock && one === 'stock')) ?? true)
    .map(({ name, difficulty, script, mustWin, isStock }) => {
      const rules = script?.designs ? rulesWith(mods.library, script.designs) : stockRules;
      const onTurn = options.trace ? trace : name === 'hard' ? saveAndOpen : undefined;
      const { game } = play(rules, { ...map, difficulty, parts }, script, { seed: Number(options.seed), onTurn });
      const { winner } = game.outcome ?? {};
      const verdict = winner === 1 ? 'won' : winner ? 'lost' : 'undecided';
      const seconds = game.ticks / 20;
      const isInRange = name !== 'normal' || (seconds >= FEWEST_MINUTES * 60 && seconds < MOST_MINUTES * 60);
      const isRight = verdict === (mustWin ? 'won' : 'lost');
      const { destroyed, lost } = game.player(1).tally;
      const text = `${name} ${isRight ? verdict : verdict.toUpperCase()} ${clockTime(game.ticks)} ${destroyed}:${lost}`;
      return { isRight, isInRange, seconds: mustWin ? seconds : Infinity, text: isStock && isRight ? undefined : text };
    });
  const meetsPar = !map.par || options.trial || results.some(({ seconds }) => seconds <= map.par);
  const isInRange = results.every((result) => result.isInRange);
  const isRight = meetsPar && isInRange && results.every((result) => result.isRight);
  const texts = results.flatMap(({ text }) => text ?? []);
  if (texts.length < results.length) texts.push(`${results.length - texts.length} stock armies lost`);
  if (!meetsPar) texts.push('NO WIN IS WITHIN PAR');
  if (!isInRange) texts.push(`NORMAL IS NOT ${FEWEST_MINUTES} TO ${MOST_MINUTES} MINUTES`);
  console.log(`${isRight ? 'ok  ' : 'FAIL'} ${map.id.padEnd(18)} ${texts.join(', ')}`);
  return isRight;
}

function checked(map) {
  try {
    return check(map);
  } catch (error) {
    console.log(`FAIL ${map.id}: ${error.message}`);
    return false;
  }
}

const chosen = missions.filter(({ id }) => wanted.length === 0 || wanted.some((part) => id.includes(part)));
if (chosen.length === 0) throw new Error('There is no such mission');
const workers = Math.min(Number(options.workers), chosen.length);
if (workers === 1) process.exitCode = chosen.map(checked).every(Boolean) ? 0 : 1;
else {
  const flags = ['--workers=1', `--seed=${options.seed}`, ...(options.trial ?? []).map((name) => `--trial=${name}`)];
  const shareOf = (worker) => chosen.filter((_, index) => index % workers === worker).map(({ id }) => id);
  const ends = Array.from({ length: workers }, (_, worker) =>
    once(fork(process.argv[1], [...flags, ...shareOf(worker)]), 'exit'),
  );
  process.exitCode = (await Promise.all(ends)).every(([status]) => status === 0) ? 0 : 1;
}
