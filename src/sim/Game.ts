import { Actions } from './Actions';
import { Damage } from './Damage';
import type { Catalogue } from './design/Catalogue';
import type { Design } from './design/Design';
import { GameEvents } from './GameEvents';
import type { Mode, Outcome } from './Mode';
import type { Area } from './map/Area';
import { GameMap } from './map/GameMap';
import type { MapDefinition } from './map/MapDefinition';
import { Presence } from './map/Presence';
import { Pilot } from './movement/Pilot';
import { Traffic } from './movement/Traffic';
import { newPlayer, type Player } from './Player';
import type { Probe } from './Probe';
import { Navigation } from './paths/Navigation';
import { Random } from './Random';
import { isUnitTarget, unitIdOf } from './target';
import { ORIGIN, UNBUILT } from './unit/cells';
import { Fittings } from './unit/Fittings';
import { Lists } from './unit/Lists';
import { Orders } from './unit/Orders';
import { Roster } from './unit/Roster';
import type { Unit } from './unit/Unit';
import { Sightings } from './vision/Sightings';
import { Vision } from './vision/Vision';

export interface Rules {
  readonly mode: Mode;
  readonly catalogue: Catalogue;
}

export interface GameSetup {
  readonly map: MapDefinition;
  /** Who takes part. A team is any number from 1 to 8, and by default each player is one. */
  readonly players: readonly { number: number; team?: number; ownsPersonal?: boolean }[];
  readonly seed: number;
}

/** One match. */
export class Game {
  ticks = 0;
  outcome: Outcome | undefined = undefined;
  probe: Probe | undefined = undefined;

  readonly mode: Mode;
  readonly catalogue: Catalogue;
  /** Whatever the mode must remember, such as a mission's step. */
  readonly modeState: Record<string, number> = {};
  readonly units = new Roster();
  /** The units that are buildings on the ground, in no fixed order. */
  readonly obstacles = new Set<Unit>();
  readonly lists = new Lists();
  readonly orders = new Orders(this);
  readonly fittings = new Fittings(this);
  readonly actions = new Actions(this);
  readonly damage = new Damage(this);
  readonly presence: Presence;
  readonly vision: Vision;
  readonly sightings: Sightings;
  readonly navigation: Navigation;
  readonly pilot: Pilot;
  readonly traffic: Traffic;
  private readonly playersByNumber: Player[] = [];

  /** An empty match; `start` and `restore` fill one. */
  constructor(
    rules: Rules,
    readonly map: GameMap,
    readonly players: readonly Player[],
    readonly random: Random,
    readonly events: GameEvents,
  ) {
    this.mode = rules.mode;
    this.catalogue = rules.catalogue.fresh();
    for (const player of players) this.playersByNumber[player.number] = player;
    const teams = [...new Set(players.map((player) => player.team))];
    this.presence = new Presence(this, teams);
    this.vision = new Vision(map, this.presence, teams);
    this.sightings = new Sightings(this, teams);
    this.navigation = new Navigation(map);
    this.traffic = new Traffic(this);
    this.pilot = new Pilot(this);
  }

  static start(rules: Rules, setup: GameSetup, events = new GameEvents()): Game {
    const players = setup.players.map(({ number, team = number }) => newPlayer(number, team - 1));
    const map = GameMap.from(setup.map, rules.mode.terrain);
    const game = new Game(rules, map, players, Random.seeded(setup.seed), events);
    rules.mode.setUp(game, setup.map, setup.players);
    game.navigation.prepare(game.units.all);
    game.sightings.update();
    return game;
  }

  player(number: number): Player {
    return this.playersByNumber[number];
  }

  tick(): void {
    this.obeyCommands();
    this.runUnits();
    this.traffic.resolve();
    this.actions.update();
    this.damage.settle();
    this.units.sweep();
    this.ticks++;
    this.sightings.update();
    this.navigation.renewBudget();
    if (!this.outcome) this.judge();
  }

  /** Carries out the commands due before the coming tick. Doing so early changes nothing, so a pause can. */
  obeyCommands(): void {
    for (const command of this.events.takeDue(this.ticks)) {
      const isPlaying = this.playersByNumber[command.player]?.out === false;
      const reason = isPlaying ? this.mode.execute(this, command) : 'You are not in this match';
      if (reason) this.events.emit('refused', { command, reason });
      else this.events.emit('command', { tick: this.ticks, command });
    }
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
    this.activate(unit);
    this.player(unit.player).tally.built++;
    this.events.emit('built', { unit, by });
  }

  private activate(unit: Unit): void {
    this.units.abilitiesChanged(unit);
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
  changeLand(rows: readonly string[], kept: readonly Unit[] = []): void {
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
    this.presence.add(unit);
    this.vision.lookFrom(unit, seesFrom);
    if (!unit.isObstacle) return;
    this.obstacles.add(unit);
    this.navigation.obstacleChanged(unit);
  }

  /** Takes a unit's body off the map. */
  leave(unit: Unit): void {
    unit.isOnMap = false;
    this.vision.remove(unit);
    this.presence.remove(unit);
    this.map.remove(unit);
    if (this.obstacles.delete(unit)) this.navigation.obstacleChanged(unit);
  }

  /** Moves a mobile unit to free cells. */
  move(unit: Unit, place: number): void {
    this.lift(unit);
    this.setDown(unit, place);
  }

  /** The first half of a move, for when several units trade places. */
  lift(unit: Unit): void {
    this.map.remove(unit);
    this.presence.remove(unit);
  }

  setDown(unit: Unit, place: number): void {
    this.map.add(unit, place);
    this.presence.add(unit);
    this.vision.follow(unit);
    this.actions.unitEntered(unit);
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

  /** Starts from a random unit, so that no player is always first to a budget or a lump of ore. */
  private runUnits(): void {
    const { all } = this.units;
    const count = all.length;
    let index = this.random.below(count);
    for (let left = count; left > 0; left--) {
      const unit = all[index];
      if (++index === count) index = 0;
      if (!unit.isOnMap || unit.get(UNBUILT) !== 0) continue;
      if (unit.design.base) this.fittings.expire(unit);
      const { running } = unit.design;
      for (let i = 0; i < running.length; i++) running[i].tick(unit, this);
    }
  }

  private judge(): void {
    this.outcome = this.mode.judge(this);
    this.units.sweep();
    if (this.outcome) this.events.emit('over', this.outcome);
  }
}
