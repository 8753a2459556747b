import { draftOfCalls } from '../../src/content/Draft';
import { Library } from '../../src/content/Library';
import { Match } from '../../src/modes/Match';
import { missionSetup } from '../../src/modes/skirmish/missions/mission';
import { currentObjective } from '../../src/modes/skirmish/missions/state';
import { BUILD } from '../../src/modules/economy/buildOrders';
import { Factory } from '../../src/modules/kinds/Factory';
import { isWorker } from '../../src/modules/roles';
import { cellArea, centreOf, isWithin, nearestTo, type Point } from '../../src/sim/map/Area';
import { IS } from '../../src/sim/unit/Conditions';
import type { Unit } from '../../src/sim/unit/Unit';

const TICKS_BETWEEN_ORDERS = 40;
const LONGEST_TICKS = 20 * 60 * 20;
/** An enemy that is seen this near a building calls out those at the post. */
const ALARM_CELLS = 11;

/**
 * How a mission is played. Fighters gather at `post`, and leave for `target` each time that they are worth `sally` ore.
 * It knows the map as a player does after a first try, and acts only by commands, every two seconds.
 */
export interface Script {
  /** Unit files, by id. */
  designs?: Record<string, object>;
  /** Stock units must lose it, as they must every mission after the first act. */
  needsDesign?: boolean;
  /** What the factories make, in turn. */
  make: string[] | ((turn: Turn) => string[]);
  workers?: number;
  post?: Point | ((turn: Turn) => Point);
  sally?: number | ((turn: Turn) => number);
  /** By default the objective's flag, or else the enemy that it names. */
  target?: (turn: Turn, unit: Unit) => Point | undefined;
  /** Any further orders. It returns the units that are to get no others. */
  also?: (turn: Turn) => Unit[] | undefined;
}

/** One look at the match. */
export class Turn {
  constructor(readonly match) {}

  get game() {
    return this.match.game;
  }

  get seconds() {
    return this.game.ticks / 20;
  }

  /** Counted from 1. */
  get step() {
    return this.game.state.step + 1;
  }

  get flags() {
    return this.match.viewFor(1).mission.flags;
  }

  all(id, player = 1) {
    return this.game.units.ownedBy(player).filter((unit) => unit.isOnMap && (!id || unit.design.id === id));
  }

  /** Where the enemy of one of these ids is that is nearest to a unit. */
  nearest(unit, ...ids) {
    const isWanted = ({ alive, team, design }) => alive && team !== unit.team && ids.includes(design.id);
    const found = nearestTo(unit, this.game.units.all.filter(isWanted));
    return found && centreOf(found);
  }

  order(units, command) {
    if (units.length > 0) this.match.send({ ...command, player: 1, units: units.map(({ id }) => id) });
  }

  /** Where the player's first unit of this id is. */
  where(id) {
    return this.all(id).map(centreOf)[0];
  }

  /** Sends the idle units of this id along a route, and returns all of that id. */
  drive(id, ...route) {
    const units = this.all(id);
    const idle = units.filter((unit) => this.isIdle(unit));
    for (const at of route) this.order(idle, { type: 'move', at, queue: true });
    return units;
  }

  isIdle(unit) {
    return this.game.orders.of(unit).length === 0;
  }

  /** Has a worker build it, unless the player has that many. */
  build(design, at, count = 1) {
    const { game } = this;
    const isOnItsWay = this.all('worker').some((unit) => game.orders.of(unit).some(({ kind }) => kind === BUILD));
    if (!isOnItsWay && this.all(design).length < count && game.player(1).ore >= game.catalogue.find(design, 1).cost)
      this.order(this.all('worker').slice(0, 1), { type: 'build', design, at });
  }
}

/** The shipped game, with a script's designs in the player's folder. */
export function rulesWith(library, designs = {}) {
  const own = new Library(library.mode);
  for (const sort of ['modules', 'units'] as const) for (const draft of library[sort].all) own.add(sort, draft);
  const drafts = Object.entries(designs).map(([id, fields]) =>
    draftOfCalls(id, 'shape' in fields ? fields : { glyph: 'o', ...fields }),
  );
  for (const draft of drafts) own.add('units', draft, true);
  const [problem] = drafts.flatMap((draft) => own.units.check(draft).problems);
  if (problem) throw new Error(`${problem.file}: ${problem.message}`);
  return own.rules();
}

/** With no script the player does nothing. */
export function play(rules, map, script?: Script, { seed = 1, onTurn = (_: Turn) => {} } = {}) {
  const match = new Match(rules, missionSetup(map, seed));
  const turn = new Turn(match);
  const [produce, command] = script ? [producer(turn, script), commander(turn, script)] : [];
  while (!match.game.outcome && match.game.ticks < LONGEST_TICKS) {
    if (match.game.ticks % TICKS_BETWEEN_ORDERS === 0) {
      command?.();
      produce?.();
      onTurn(turn);
    }
    match.tick();
  }
  return turn;
}

const nowOf = (value, turn) => (typeof value === 'function' ? value(turn) : value);

function producer(turn: Turn, { make, workers = 10 }: Script) {
  const { game } = turn;
  let made = 0;
  return () => {
    let { ore } = game.player(1);
    for (const factory of game.units.ableTo(1, 'produce')) {
      if (factory.design.modulesOf(Factory)[0].isBusy(factory)) continue;
      const needsWorker = factory.design.can('depot') && turn.all('worker').length < workers;
      const list = nowOf(make, turn);
      const design = game.catalogue.find(needsWorker ? 'worker' : list[made % list.length], 1);
      if (!design || design.cost > ore) continue;
      turn.order([factory], { type: 'produce', design: design.id });
      ore -= design.cost;
      if (!needsWorker) made++;
    }
  };
}

function commander(turn: Turn, script: Script) {
  const { game } = turn;
  const out = new Set();
  const goals = new Map();
  const usualTarget = (_, unit) =>
    turn.flags.find(({ sort }) => sort === 'objective')?.at ?? turn.nearest(unit, currentObjective(game).destroy);
  return () => {
    const busy = script.also?.(turn) ?? [];
    const isOrdered = (unit) => unit.design.isMobile && !isWorker(unit.design) && !unit.is(IS.tethered);
    const army = turn.all().filter((unit) => isOrdered(unit) && !busy.includes(unit));
    const waiting = army.filter((unit) => !out.has(unit));
    const buildings = turn.all().filter(({ design }) => !design.isMobile);
    const intruder = game.units.all.find(
      (unit) =>
        unit.team !== 0 &&
        unit.design.isMobile &&
        game.vision.sees(0, unit) &&
        buildings.some((building) => isWithin(ALARM_CELLS, building, unit)),
    );
    const worth = waiting.reduce((sum, { design }) => sum + design.cost, 0);
    if (!intruder && worth >= nowOf(script.sally ?? Infinity, turn)) for (const unit of waiting) out.add(unit);

    const groups = new Map();
    for (const unit of army) {
      const target = out.has(unit) && (script.target ?? usualTarget)(turn, unit);
      const goal = target || (intruder ? centreOf(intruder) : nowOf(script.post, turn));
      if (!goal) continue;
      const isNew = !goals.has(unit) || !isWithin(4, cellArea(...goals.get(unit)), cellArea(...goal));
      if (!isNew && (!turn.isIdle(unit) || isWithin(3, unit, cellArea(...goal)))) continue;
      goals.set(unit, goal);
      groups.set(goal.join(), [...(groups.get(goal.join()) ?? []), unit]);
    }
    for (const units of groups.values()) turn.order(units, { type: 'attackMove', at: goals.get(units[0]) });
  };
}
