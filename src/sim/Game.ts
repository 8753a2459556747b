import { Actions } from './actions/Actions';
import { Damage } from './Damage';
import type { Catalogue } from './design/Catalogue';
import type { Design } from './design/Design';
import type { PackDefinition } from './design/definitions';
import { GameEvents } from './GameEvents';
import type { LogicTrace } from './LogicTrace';
import { commandsOf, type Mode, type Outcome } from './Mode';
import type { Area } from './map/Area';
import { Cell } from './map/Cell';
import { GameMap } from './map/GameMap';
import { Lookouts } from './map/Lookouts';
import { Proximity } from './map/Proximity';
import { SpatialIndex } from './map/SpatialIndex';
import { PathFollower } from './movement/PathFollower';
import { Traffic } from './movement/Traffic';
import type { Command, CommandKind } from './orders/Command';
import { Orders } from './orders/Orders';
import { newPlayer, type Player } from './Player';
import { Navigation } from './paths/Navigation';
import { Random } from './Random';
import { TeamCells } from './TeamCells';
import { isUnitTarget, unitIdOf } from './target';
import { Conditions } from './unit/Conditions';
import { HOLDS_UP, MINDS_STEPS, ORIGIN, UNBUILT } from './unit/cells';
import { Fittings } from './unit/Fittings';
import { Lists } from './unit/Lists';
import { ModuleRunner } from './unit/ModuleRunner';
import { Schedule } from './unit/Schedule';
import type { Unit } from './unit/Unit';
import { UnitStore } from './unit/UnitStore';
import { Sightings } from './vision/Sightings';
import { Vision } from './vision/Vision';

export interface Rules<Of extends Game = Game> {
  readonly mode: Mode<Of>;
  readonly catalogue: Catalogue;
}

/** What the engine reads of a map. A mode knows the rest of its own. */
export interface Scenario {
  /** Terrain symbols, all rows of one length. */
  readonly rows: readonly string[];
}

export interface GameSetup<Map extends Scenario = Scenario> {
  readonly map: Map;
  /** Who takes part. A team is any number from 1 to 8, and by default each player is one. */
  readonly players: readonly { number: number; team?: number; ownsPersonal?: boolean; pack?: PackDefinition }[];
  readonly seed: number;
}

/** Whole numbers, so that snapshots need no help from the mode. */
export type ModeState = Partial<Record<string, number>>;

const commandsByMode = new WeakMap<Mode, ReadonlyMap<string, CommandKind>>();

/** One match. */
export class Game<State extends ModeState = ModeState, Side extends Player = Player> {
  ticks = 0;
  outcome: Outcome | undefined = undefined;
  probe: LogicTrace | undefined = undefined;

  readonly mode: Mode;
  readonly catalogue: Catalogue;
  readonly state: State;
  readonly units = new UnitStore(this);
  readonly schedule: Schedule;
  readonly moduleRunner = new ModuleRunner(this);
  /** The units that are buildings on the ground, in no fixed order. */
  readonly obstacles = new Set<Unit>();
  readonly lists = new Lists();
  readonly orders = new Orders(this);
  readonly fittings = new Fittings(this);
  readonly actions = new Actions(this);
  readonly damage = new Damage(this);
  readonly conditions = new Conditions(this);
  readonly teamCells = new TeamCells(this);
  readonly spatialIndex: SpatialIndex;
  /** Only those below their full health. */
  readonly wounded: SpatialIndex;
  readonly lookouts: Lookouts;
  readonly vision: Vision;
  readonly sightings: Sightings;
  readonly navigation: Navigation;
  readonly pathFollower: PathFollower;
  readonly traffic: Traffic;
  private readonly playersByNumber: Side[] = [];
  private readonly commands: ReadonlyMap<string, CommandKind>;
  private readonly caches = new Map<object, object>();
  private readonly tickCaches = new Map<object, object>();

  /** An empty match; `start` and `restore` fill one. */
  constructor(
    rules: Rules,
    readonly map: GameMap,
    readonly players: readonly Side[],
    readonly random: Random,
    readonly events: GameEvents,
    readonly scenario?: Scenario,
  ) {
    this.mode = rules.mode;
    this.state = rules.mode.newState() as State;
    this.commands = commandsByMode.get(rules.mode) ?? commandsOf(rules.mode);
    commandsByMode.set(rules.mode, this.commands);
    this.catalogue = rules.catalogue.fresh();
    for (const player of players) this.playersByNumber[player.number] = player;
    const teams = [...new Set(players.map((player) => player.team))];
    this.schedule = new Schedule(map);
    this.spatialIndex = new SpatialIndex(this, new Proximity(this));
    this.wounded = new SpatialIndex(this);
    this.lookouts = new Lookouts(this);
    this.vision = new Vision(map, this.spatialIndex, teams);
    this.sightings = new Sightings(this, teams);
    this.navigation = new Navigation(map);
    this.traffic = new Traffic(this);
    this.pathFollower = new PathFollower(this);
  }

  static start<Of extends Game>(rules: Rules<Of>, setup: GameSetup, events = new GameEvents()): Of {
    const { mode } = rules;
    const players = setup.players
      .map(({ number, team = number }) => newPlayer(number, team - 1))
      .map((player) => mode.newPlayer?.(player) ?? player);
    const map = GameMap.from(setup.map, mode.terrain);
    const game = new this(rules, map, players, Random.seeded(setup.seed), events, setup.map) as Of;
    mode.setUp(game, setup);
    game.sightings.update();
    game.units.regroup();
    return game;
  }

  player(number: number): Side {
    return this.playersByNumber[number];
  }

  cell(place: number): Cell {
    return new Cell(this, place);
  }

  /** This match's one instance of a class. No snapshot has it, so what it holds must follow from the rest. */
  cache<Cache extends object>(Class: new (game: this) => Cache): Cache {
    return this.instanceIn(this.caches, Class);
  }

  /** Like `cache`, but made anew for each tick's modules, so that looking between ticks changes nothing. */
  tickCache<Cache extends object>(Class: new (game: this) => Cache): Cache {
    return this.instanceIn(this.tickCaches, Class);
  }

  tick(): void {
    if (this.events.hasWaiting) this.obeyCommands();
    else this.units.sweep();
    if (this.tickCaches.size > 0) this.tickCaches.clear();
    this.probe?.watchIfAsleep(this);
    this.moduleRunner.runDue();
    if (this.tickCaches.size > 0) this.tickCaches.clear();
    this.teamCells.commit();
    this.traffic.resolve();
    this.actions.update();
    this.damage.settle();
    this.conditions.commit();
    this.units.sweep();
    this.ticks++;
    this.sightings.update();
    this.navigation.renewBudget();
    if (!this.outcome) this.runMode();
  }

  /** Carries out the commands due before the coming tick. Doing so early changes nothing, so a pause can. */
  obeyCommands(): void {
    for (const command of this.events.takeDue(this.ticks)) {
      const reason = this.obey(command);
      if (reason) this.events.emit('refused', { command, reason });
      else this.events.emit('command', { tick: this.ticks, command });
    }
    this.units.sweep();
  }

  /** Puts a new unit on free cells. With `unbuilt` work left it is a site, whose modules do not run yet. */
  spawn(design: Design, player: number, place: number, unbuilt = 0): Unit {
    const unit = this.units.create(design, this.player(player));
    unit.set(ORIGIN, place);
    unit.set(UNBUILT, unbuilt);
    this.enter(unit, place);
    if (unbuilt === 0) this.activate(unit);
    return unit;
  }

  /** Finishes a unit that another has been making. */
  complete(unit: Unit, by: Unit): void {
    unit.set(UNBUILT, 0);
    this.vision.lookFrom(unit, unit.place);
    this.activate(unit);
    this.player(unit.player).tally.built++;
    this.events.emit('built', { unit, by });
  }

  private activate(unit: Unit): void {
    this.units.abilitiesChanged(unit);
    unit.wake();
    for (const module of unit.design.modules) module.start?.(unit, this);
  }

  remove(unit: Unit): void {
    this.orders.clear(unit);
    for (const module of unit.design.modules) module.stop?.(unit, this);
    if (unit.isOnMap) this.leave(unit);
    this.lists.release(unit);
    this.units.remove(unit);
  }

  /** Clears the map of all but `kept`, who are left off it, and lays new terrain. */
  changeTerrain(rows: readonly string[], kept: readonly Unit[] = []): void {
    const { map, vision } = this;
    for (const unit of this.units.all) if (unit.alive && !kept.includes(unit)) this.remove(unit);
    for (const unit of kept) this.leave(unit);
    for (const action of this.actions.all) this.actions.finish(action);
    map.terrain.set(GameMap.from({ rows }, this.mode.terrain).terrain);
    vision.survey();
    this.navigation.forget();
    for (const team of vision.teams) this.sightings.restore(team, []);
  }

  /** Puts a unit's body on the map. */
  enter(unit: Unit, place: number, seesFrom = place): void {
    unit.isOnMap = true;
    this.map.add(unit, place);
    this.spatialIndex.add(unit);
    this.schedule.moved(unit);
    this.lookouts.entered(unit);
    this.healthChanged(unit);
    this.vision.lookFrom(unit, seesFrom);
    this.sightings.entered(unit);
    if (!unit.isObstacle) return;
    this.obstacles.add(unit);
    this.navigation.obstacleChanges++;
    this.navigation.learn(unit.team, unit, 1);
  }

  /** Takes a unit's body off the map. */
  leave(unit: Unit): void {
    unit.isOnMap = false;
    this.schedule.moved(unit);
    this.vision.remove(unit);
    this.traffic.vacated(unit);
    this.healthChanged(unit);
    this.lookouts.relieve(unit);
    this.spatialIndex.remove(unit);
    this.map.remove(unit);
    if (!this.obstacles.delete(unit)) return;
    this.navigation.obstacleChanges++;
    this.navigation.learn(unit.team, unit, -1);
    this.sightings.left(unit);
  }

  /** Moves a mobile unit to free cells. */
  move(unit: Unit, place: number): void {
    const { x, y } = unit;
    this.map.remove(unit);
    this.map.add(unit, place);
    this.spatialIndex.move(unit, x, y);
    if (unit.isWounded) this.wounded.move(unit, x, y);
    this.lookouts.moved(unit, x, y);
    this.hasMoved(unit);
  }

  /** The first half of a move, for when several units trade places. */
  lift(unit: Unit): void {
    this.lookouts.relieve(unit);
    this.map.remove(unit);
    this.spatialIndex.remove(unit);
    if (unit.isWounded) this.wounded.remove(unit);
  }

  setDown(unit: Unit, place: number): void {
    this.map.add(unit, place);
    this.spatialIndex.add(unit);
    if (unit.isWounded) this.wounded.add(unit);
    this.lookouts.entered(unit);
    unit.wake();
    this.hasMoved(unit);
  }

  healthChanged(unit: Unit): void {
    unit.wake();
    const isWounded = unit.isOnMap && unit.hp < unit.design.hp;
    if (isWounded === unit.isWounded) return;
    unit.isWounded = isWounded;
    if (isWounded) this.wounded.add(unit);
    else this.wounded.remove(unit);
  }

  /** The unit that a target names, if it lives and the reader's team can see it. */
  unitFor(reader: Unit, target: number): Unit | undefined {
    if (!isUnitTarget(target)) return undefined;
    const unit = this.units.byId(unitIdOf(target));
    return unit && this.vision.sees(reader.team, unit) ? unit : undefined;
  }

  /** A target cell as modules see it: a unit that is dead or out of sight reads as 0. */
  readTarget(reader: Unit, cell: number): number {
    const target = reader.get(cell);
    return isUnitTarget(target) && !this.unitFor(reader, target) ? 0 : target;
  }

  /** Whether a cell of any type reads as something other than 0. */
  isSet(reader: Unit, cell: number): boolean {
    return reader.get(cell) !== 0 && (reader.design.typeOf(cell) !== 'target' || this.readTarget(reader, cell) !== 0);
  }

  areaFor(reader: Unit, target: number): Area | undefined {
    if (target === 0) return undefined;
    return isUnitTarget(target) ? this.unitFor(reader, target) : this.map.areaAt(target);
  }

  notify(unit: Unit, text: string): void {
    this.events.emit('notice', { player: unit.player, text: `${unit.design.name}: ${text}`, place: unit.place });
  }

  private hasMoved(unit: Unit): void {
    this.schedule.moved(unit);
    if (unit.get(MINDS_STEPS) !== 0) this.schedule.wake(unit.id);
    if (unit.get(HOLDS_UP) !== 0) this.traffic.vacated(unit);
    this.vision.follow(unit);
    this.actions.unitEntered(unit);
  }

  private instanceIn<Cache extends object>(caches: Map<object, object>, Class: new (game: this) => Cache): Cache {
    let cache = caches.get(Class);
    if (!cache) {
      cache = new Class(this);
      caches.set(Class, cache);
    }
    return cache as Cache;
  }

  private obey(command: Command): string | undefined {
    if (this.playersByNumber[command.player]?.out !== false) return 'You are not in this match';
    const kind = this.commands.get(command.type);
    return kind ? kind.run(this, command) : 'There is no such command';
  }

  private runMode(): void {
    this.mode.tick?.(this);
    this.outcome = this.mode.outcomeOf(this);
    this.units.sweep();
    if (this.outcome) this.events.emit('over', this.outcome);
  }
}
