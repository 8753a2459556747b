import { lowest } from '../../src/sim/support/lowest';

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const nearest = (to, items, at = (item) => item.at) => lowest(items, (item) => apart(at(item), to));
const ids = (units) => units.map(({ id }) => id);

const USUAL = {
  /** Made in turn, each once its tier is unlocked. */
  fighters: ['brawler'],
  /** The army's size when it sets out. It turns back at two fifths of that. */
  wave: 20,
  workers: 24,
  /** How many workers it has before its first factory. */
  factoryAfter: 9,
  mostFactories: 6,
  /** In ticks, a multiple of 20: how often it sees to its base, and half as often to its army. */
  pace: 20,
  /** It does nothing before this tick. */
  startsAt: 0,
  /** With a turret before all else, by its ore, it is safe from an early raider. */
  guardsWorkers: false,
  turrets: 0,
  tower: 'turret',
  /** It has no army, and raises towers just outside the enemy's truce, and then ever nearer. */
  creeps: false,
  expands: true,
  /** It makes one of these as soon as it has six workers, which is the cheap answer to a raider. */
  guard: undefined,
  /** Each wave goes by transport to the enemy's ore. */
  drops: false,
  takesPoints: false,
  /** It attacks the enemy's outlying buildings first. */
  harasses: false,
  /** Its fighters' own logic commands them. */
  leavesArmy: false,
};

/** A bot that follows one plan to the end, as a player with one idea would, and knows units by name. */
export function scriptedBot(options) {
  const plan = { ...USUAL, ...options };
  const refusedSpots = new Set();
  let briefing, designs, home, foeStart;
  let [isAttacking, builtAt, made] = [false, -999, 0];

  function findSite(turn, id, near, least) {
    const [width, height] = designs[id].size;
    const taken = new Set(turn.oreCells.map(String));
    for (const { design, at } of turn.units)
      for (let x = 0; designs[design].speed === 0 && x < designs[design].size[0]; x++)
        for (let y = 0; y < designs[design].size[1]; y++) taken.add(`${at[0] + x},${at[1] + y}`);
    const isFree = (x, y) => '.+$'.includes(briefing.rows[y]?.[x] ?? '#') && !taken.has(`${x},${y}`);
    const fits = ([x, y]) => {
      for (let dx = -1; dx <= width; dx++)
        for (let dy = -1; dy <= height; dy++) if (!isFree(x + dx, y + dy)) return false;
      return true;
    };
    const spots = Array.from({ length: 625 }, (_, index) => [
      near[0] + (index % 25) - 12,
      near[1] + Math.floor(index / 25) - 12,
    ]);
    return nearest(
      near,
      spots.filter((at) => apart(at, near) >= least && !refusedSpots.has(String(at)) && fits(at)),
      (at) => at,
    );
  }

  const towardsFoe = (share) => home.map((value, axis) => Math.round(value + (foeStart[axis] - value) * share));

  function creepFront({ tick, units }) {
    const towers = units.filter(({ design, finished }) => design === plan.tower && finished);
    const reached = Math.min(23, ...towers.map(({ at }) => apart(at, foeStart)));
    return towardsFoe(Math.max(0, 1 - (tick < 3600 ? 19 : Math.max(7, reached - 4)) / apart(home, foeStart)));
  }

  function wantedBuilding(turn, { workers, army, bases, count, ownOre }) {
    const tier = Math.max(plan.drops ? designs.airlift.tier : 1, ...plan.fighters.map((id) => designs[id].tier));
    const factories = count('factory');
    if (plan.guardsWorkers && count('turret') === 0 && workers.length >= 6)
      return ['turret', nearest(home, ownOre, (at) => at) ?? home, 0];
    if (plan.creeps) return workers.length >= 8 ? [plan.tower, creepFront(turn), 0] : undefined;
    if (
      factories < Math.min(plan.mostFactories, workers.length >= 15 ? 2 : Number(workers.length >= plan.factoryAfter))
    )
      return ['factory', home, 5];
    if (factories === 0) return undefined;
    if (count(plan.tower) < Math.min(plan.turrets, turn.tick / 600)) return [plan.tower, towardsFoe(0.1), 0];
    if (tier > 1 && count('lab') === 0 && workers.length >= Math.min(14, plan.workers)) return ['lab', home, 5];
    if (tier > 2 && turn.tier === 2 && count('institute') === 0) return ['institute', home, 5];
    if (turn.ore > 400 && factories < plan.mostFactories) return ['factory', home, 5];
    const needsField =
      ownOre.length < 12 ||
      (plan.expands && army.length >= Math.min(6, plan.wave / 2) && (bases.length < 2 || ownOre.length < 25));
    const field =
      needsField &&
      turn.tick > builtAt + 500 &&
      nearest(
        home,
        turn.oreCells.filter((at) => !ownOre.includes(at)),
        (at) => at,
      );
    return field ? ['depot', field, 0] : undefined;
  }

  function runEconomy(turn, state, commands) {
    const { workers, army, count, ownOre } = state;
    let { ore } = turn;
    const [id, near, least] = (workers.length > 0 && turn.tick > builtAt + 160 && wantedBuilding(turn, state)) || [];
    const at = id && ore >= designs[id].cost && findSite(turn, id, near, least);
    if (at)
      commands.push({
        type: 'build',
        units: ids(plan.creeps ? workers.slice(0, 3) : workers.slice(-2)),
        design: id,
        at,
      });
    if (id && ore >= designs[id].cost) builtAt = turn.tick;
    if (id) ore -= designs[id].cost;

    const unlocked = plan.fighters.filter((fighter) => designs[fighter].tier <= turn.tier);
    const aircraft = turn.enemies.filter(
      ({ design }) => designs[design]?.drive === 'air' && designs[design].abilities.includes('attack'),
    );
    state.memory.aircraft = Math.max(state.memory.aircraft, aircraft.length);
    for (const maker of turn.units) {
      if (!maker.finished || maker.queue.length > 0 || !designs[maker.design].abilities.includes('produce')) continue;
      let design = unlocked[made % unlocked.length] ?? (army.length < 6 ? 'brawler' : undefined);
      if (count('rocketeer') < 2 * state.memory.aircraft) design = 'rocketeer';
      if (plan.drops && turn.tier >= designs.airlift.tier && count('airlift') < plan.wave / 6) design = 'airlift';
      if (plan.creeps) design = undefined;
      if (maker.design === 'hq' && workers.length < plan.workers) design = 'worker';
      if (plan.guard && workers.length >= 6 && turn.tick < 1500 && count(plan.guard) === 0) design = plan.guard;
      if (!design || ore < designs[design].cost) continue;
      commands.push({ type: 'produce', units: [maker.id], design });
      ore -= designs[design].cost;
      made += Number(unlocked.includes(design));
    }
    for (const worker of workers) {
      const cell =
        worker.order === 'idle' && nearest(worker.at, ownOre.length > 0 ? ownOre : turn.oreCells, (at) => at);
      if (cell) commands.push({ type: 'harvest', units: [worker.id], at: cell });
    }
    // Ore that nobody has seen is not in the list, so one goes to look.
    if (plan.expands && workers.length > 8 && turn.tick % 1200 === 600 && ownOre.length === turn.oreCells.length) {
      const cells = briefing.rows.flatMap((row, y) =>
        [...row].flatMap((symbol, x) =>
          symbol === '$' && state.bases.every((base) => apart(base.at, [x, y]) > 14) ? [[x, y]] : [],
        ),
      );
      const cell = nearest(home, cells, (at) => at);
      if (cell) commands.push({ type: 'move', units: [workers[0].id], at: cell });
    }
  }

  function runDrops(turn, army, commands) {
    const waiting = army.filter(({ at }) => apart(at, home) < apart(at, foeStart));
    for (const { id, order, at } of turn.units.filter(({ design }) => design === 'airlift')) {
      if (order !== 'idle' || turn.units.some((unit) => unit.order === 'board')) continue;
      if (memory.laden.delete(id))
        commands.push(
          { type: 'move', units: [id], at: foeStart },
          { type: 'unload', units: [id], queue: true },
          { type: 'move', units: [id], at: towardsFoe(0.1), queue: true },
        );
      else if (waiting.length >= 6 && apart(at, home) < 25) {
        commands.push({ type: 'board', units: ids(waiting.splice(0, 6)), target: id });
        memory.laden.add(id);
        break;
      }
    }
  }

  function runArmy(turn, { army: all, bases }, commands) {
    let army = all.filter(({ order }) => order !== 'board');
    const targets = turn.enemyBuildings;
    if (plan.drops) {
      const landed = army.filter(({ at }) => apart(at, home) >= apart(at, foeStart));
      if (landed.length > 0)
        commands.push({ type: 'attackMove', units: ids(landed), at: nearest(landed[0].at, targets)?.at ?? foeStart });
      army = army.filter((unit) => !landed.includes(unit));
    }
    if (army.length === 0) return plan.drops && runDrops(turn, army, commands);
    isAttacking =
      army.length >= (plan.drops ? 3 : 1) * plan.wave ||
      (isAttacking && army.length >= 0.4 * plan.wave) ||
      turn.tick > 18_000;
    const middle = [0, 1].map((axis) => army.reduce((sum, { at }) => sum + at[axis], 0) / army.length);
    const intruder = turn.enemies.find(
      ({ at, design }) => designs[design]?.drive !== 'air' && bases.some((base) => apart(base.at, at) < 14),
    );
    const point =
      plan.takesPoints &&
      turn.tick > 3400 &&
      nearest(
        middle,
        (turn.points ?? []).filter(({ holder }) => holder !== briefing.player),
      );
    const target = plan.harasses ? lowest(targets, ({ at }) => -apart(at, foeStart)) : nearest(middle, targets);
    const search =
      turn.tick < 9000 || turn.oreCells.length === 0
        ? foeStart
        : turn.oreCells[(Math.floor(turn.tick / 600) * 37) % turn.oreCells.length];
    const at = intruder?.at ?? (isAttacking ? (target?.at ?? search) : point ? point.at : towardsFoe(0.15));
    commands.push({ type: 'attackMove', units: ids(army), at });
    if (plan.drops) runDrops(turn, army, commands);
  }

  const memory = { aircraft: 0, laden: new Set() };
  return {
    start(given) {
      briefing = given;
      designs = Object.fromEntries(given.designs.map((design) => [design.id, design]));
      home = given.players.find(({ player }) => player === given.player).start;
      foeStart = given.players.find(({ player }) => player !== given.player).start;
    },
    think(turn) {
      for (const design of turn.newDesigns) designs[design.id] ??= design;
      for (const { command } of turn.refused) if (command.type === 'build') refusedSpots.add(String(command.at));
      if (turn.tick < plan.startsAt || (turn.tick % plan.pace !== 0 && turn.tick % (2 * plan.pace) !== 10)) return [];
      const able = (ability) => turn.units.filter(({ design }) => designs[design].abilities.includes(ability));
      const bases = able('depot');
      const state = {
        memory,
        bases,
        workers: able('harvest'),
        army: turn.units.filter(
          ({ design }) =>
            designs[design].buildable && designs[design].speed > 0 && !['worker', 'airlift'].includes(design),
        ),
        count: (id) => turn.units.filter(({ design, queue }) => design === id || queue.includes(id)).length,
        ownOre: turn.oreCells.filter((cell) => bases.some(({ at }) => apart(at, cell) < 12)),
      };
      const commands = [];
      if (turn.tick % plan.pace === 0) runEconomy(turn, state, commands);
      if (turn.tick % (2 * plan.pace) === 10 && !plan.leavesArmy) runArmy(turn, state, commands);
      return commands.slice(0, 100);
    },
  };
}
