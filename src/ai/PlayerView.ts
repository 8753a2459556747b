import { Factory } from '../modules/Factory';
import { plannedSites, whyNotBuildAt } from '../modules/site';
import type { Design } from '../sim/design/Design';
import type { ModuleDefinition } from '../sim/design/definitions';
import type { AssemblyContext } from '../sim/design/Wiring';
import type { Game } from '../sim/Game';
import type { Area, Point } from '../sim/map/Area';
import { isUnitTarget } from '../sim/target';
import { ORDER, ORDER_TARGET } from '../sim/unit/cells';
import { ORDER_NAMES, type OrderName } from '../sim/unit/Order';
import type { Unit } from '../sim/unit/Unit';

export interface SeenUnit extends Area {
  readonly id: number;
  readonly player: number;
  readonly design: Design;
  readonly hp: number;
  readonly isFinished: boolean;
}

export interface OwnUnit extends SeenUnit {
  readonly order: OrderName;
  /** The place of its order, if it has one. */
  readonly destination: Area | undefined;
  /** What it is making and has queued. */
  readonly queue: readonly Design[];
}

const NOTHING: readonly Design[] = [];

const seen = ({ id, player, design, hp, isFinished, x, y, width, height }: Unit): SeenUnit => ({
  id,
  player,
  design,
  hp,
  isFinished,
  x,
  y,
  width,
  height,
});

/** A match as one player can know it. Everything that it hands out is a copy, seen through that player's fog. */
export class PlayerView {
  private readonly team: number;

  constructor(
    private readonly game: Game,
    readonly player: number,
    private readonly ownsPersonal = false,
  ) {
    this.team = game.player(player).team;
  }

  get ticks(): number {
    return this.game.ticks;
  }

  get ore(): number {
    return this.game.player(this.player).ore;
  }

  get tier(): number {
    return this.game.player(this.player).tier;
  }

  get designs(): readonly Design[] {
    return this.game.catalogue
      .designsOf(this.player, true)
      .filter(({ definition }) => this.ownsPersonal || !definition.personal);
  }

  get modules(): readonly ModuleDefinition[] {
    return this.game.catalogue.modules.filter(({ personal }) => !personal);
  }

  /** For trying out a design of its own. */
  contextFor(id: string): AssemblyContext {
    return this.game.catalogue.contextFor(this.player, id);
  }

  /** A number by which a design that it has seen can be remembered. */
  numberOf(design: Design): number {
    return this.game.catalogue.numberOf(design);
  }

  designNumbered(number: number): Design {
    return this.game.catalogue.design(number);
  }

  /** The numbers of the enemies who are still playing. */
  opponents(): number[] {
    return this.game.players.filter(({ team, out }) => team !== this.team && !out).map(({ number }) => number);
  }

  ownUnits(): OwnUnit[] {
    return this.game.units
      .ownedBy(this.player)
      .filter((unit) => unit.isOnMap)
      .map((unit) => this.describeOwn(unit));
  }

  visibleEnemies(): SeenUnit[] {
    const { units, vision } = this.game;
    return units.all.filter((unit) => unit.team !== this.team && unit.alive && vision.sees(this.team, unit)).map(seen);
  }

  /** As they were when last seen. */
  rememberedBuildings(): SeenUnit[] {
    return this.game.sightings.of(this.team).map(({ id, player, design: number, x, y, width, height }) => {
      const design = this.designNumbered(number);
      return { id, player, design, hp: design.hp, isFinished: true, x, y, width, height };
    });
  }

  plannedSites(): { design: Design; area: Area }[] {
    return plannedSites(this.game, this.player);
  }

  isVisible([x, y]: Point): boolean {
    return this.game.vision.isVisible(this.team, this.game.map.place(x, y));
  }

  /** Undefined where the player has never looked. */
  hasOre([x, y]: Point): boolean | undefined {
    const terrain = this.game.vision.knownTerrain(this.team, this.game.map.place(x, y));
    return terrain && terrain.ore !== undefined;
  }

  canBuildAt(design: Design, area: Area): boolean {
    return whyNotBuildAt(this.game, this.player, design, area) === undefined;
  }

  private describeOwn(unit: Unit): OwnUnit {
    const { design } = unit;
    const target = unit.get(ORDER_TARGET);
    const destination = target === 0 || isUnitTarget(target) ? undefined : this.game.map.areaAt(target);
    const queue = design.can('produce') ? design.modulesOf(Factory)[0].queueOf(unit, this.game) : NOTHING;
    return Object.assign(seen(unit), { order: ORDER_NAMES[unit.get(ORDER)], destination, queue });
  }
}
