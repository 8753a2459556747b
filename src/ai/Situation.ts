import type { GameController } from '../control/GameController';
import { isFighter, isMedic, isVital, isWorker } from '../modules/roles';
import type { Design } from '../sim/design/Design';
import { type Area, distanceSquared, nearestTo, type Point } from '../sim/map/Area';
import { TICKS_PER_SECOND, toReach } from '../sim/measures';
import type { Random } from '../sim/Random';
import { lowest } from '../sim/support/lowest';
import type { PlayerView } from '../view/PlayerView';
import type { RememberedBuilding, SeenUnit } from '../view/SeenUnit';
import type { UnitDetails } from '../view/UnitDetails';
import type { AiProfile } from './AiProfile';
import { oreValue } from './appraisal';
import type { Field, MapAnalysis } from './MapAnalysis';
import type { Plans } from './Plans';

/** A depot this close to a field serves it. */
const SERVING_REACH = toReach(11);

/** The seconds between which it is cautious. */
const WARY_FROM = 70;
const WARY_UNTIL = 270;

export interface OwnUnit extends Pick<SeenUnit, keyof Area | 'id' | 'design' | 'hp' | 'isFinished'> {
  readonly order: string;
  readonly destination: Area | undefined;
  /** What it is making and has queued. */
  readonly queue: readonly Design[];
}

const NOTHING: readonly Design[] = [];

/** What the AI makes of its view for one thought, shared by the parts that decide. */
export class Situation {
  /** Ore not yet spent or set aside in this thought. */
  purse: number;
  readonly seconds: number;
  /** The numbers of the enemies who are still playing. */
  readonly opponents: readonly number[];
  readonly designs: readonly Design[];
  readonly own: readonly OwnUnit[];
  readonly enemies: readonly SeenUnit[];
  readonly enemyBuildings: readonly RememberedBuilding[];
  readonly buildings: readonly OwnUnit[];
  readonly workers: readonly OwnUnit[];
  /** Fighters and medics, but not the scout or those on a raid. */
  readonly army: readonly OwnUnit[];
  readonly factories: readonly OwnUnit[];
  readonly depots: readonly OwnUnit[];
  /** The designs that it may make now. */
  readonly available: readonly Design[];
  readonly home: Area;
  /** The nearest enemy base, as far as it knows. */
  readonly front: Area;
  /** It has lately seen more of the enemy's fighters than it has, so fighters come before growth. */
  readonly isOutnumbered: boolean;
  /** The fields that it has a depot for, with ore left. */
  readonly workedFields: readonly Field[];

  constructor(
    readonly view: PlayerView,
    readonly controller: GameController,
    readonly mapAnalysis: MapAnalysis,
    readonly profile: AiProfile,
    readonly plans: Plans,
    readonly random: Random,
  ) {
    this.purse = view.economy.ore;
    this.seconds = view.ticks / TICKS_PER_SECOND;
    this.own = view.ownUnits().map((unit) => {
      const { id, design, hp, isFinished, x, y, width, height } = unit;
      const { task, destination, production } = view.detailsOf(unit) as UnitDetails;
      return {
        id,
        design,
        hp,
        isFinished,
        x,
        y,
        width,
        height,
        order: task.type,
        destination,
        queue: production?.queue ?? NOTHING,
      };
    });
    this.enemies = view.units().filter((unit) => view.isEnemy(unit));
    this.opponents = view.players
      .filter(({ number, out }) => !out && view.isEnemy({ player: number }))
      .map(({ number }) => number);
    this.designs = view.designs.filter(({ definition }) => !definition.personal);
    this.buildings = this.own.filter(({ design }) => !design.isMobile);
    this.workers = this.own.filter(({ design }) => isWorker(design));
    const isAway = (id: number) => id === plans.scout || plans.raid?.party.includes(id);
    this.army = this.own.filter(({ id, design }) => (isFighter(design) || isMedic(design)) && !isAway(id));
    this.factories = this.own.filter(({ design, isFinished }) => isFinished && design.can('produce'));
    this.depots = this.own.filter(({ design }) => design.can('depot'));
    this.available = this.designs.filter(({ definition, tier }) => definition.buildable && tier <= view.economy.tier);
    this.home = this.depots[0] ?? this.own[0] ?? mapAnalysis.middle;
    this.enemyBuildings = view.rememberedBuildings();
    const bases = this.opponents.flatMap((player) => {
      const known = this.enemyBuildings.filter((building) => building.player === player && isVital(building.design));
      const start = mapAnalysis.starts.get(player);
      return (start && (nearestTo(start, known) ?? start)) ?? known;
    });
    this.front = nearestTo(this.home, bases) ?? mapAnalysis.middle;
    const feared = Object.entries(plans.seenFighters).reduce(
      (sum, [number, ore]) => sum + (view.catalogue.design(Number(number)).isMobile ? ore : 0),
      0,
    );
    const assumed = profile.caution * (Math.min(this.seconds, WARY_UNTIL) - WARY_FROM);
    const turrets = this.buildings.filter(({ design }) => design.can('attack'));
    const strength = oreValue(this.army) + oreValue(turrets) / 2;
    this.isOutnumbered =
      profile.isShrewd && strength < Math.max(assumed, (1.2 * feared) / Math.max(1, this.opponents.length - 1));
    this.workedFields = mapAnalysis.fields.filter((field) => this.isServed(field) && this.cellsLeft(field) > 0);
  }

  /** Undefined where it has never looked. */
  hasOre([x, y]: Point): boolean | undefined {
    const terrain = this.view.knownTerrain(this.view.map.place(x, y));
    return terrain && terrain.deposit !== undefined;
  }

  isServed(field: Field): boolean {
    return this.depots.some((depot) => distanceSquared(depot, field) <= SERVING_REACH);
  }

  /** Cells that it has never seen count as full. */
  cellsLeft(field: Field): number {
    return field.cells.reduce((count, cell) => (this.hasOre(cell) === false ? count : count + 1), 0);
  }

  /** The available design with the lowest score, leaving out those that `suits` does not take. */
  best(suits: (design: Design) => boolean, score: (design: Design) => number = ({ cost }) => cost): Design | undefined {
    return lowest(this.available, (design) => (suits(design) ? score(design) : Infinity));
  }

  /** Sets a price aside, so that nothing less urgent gets the ore. Returns whether it can be paid now. */
  spend(cost: number): boolean {
    this.purse -= cost;
    return this.purse >= 0;
  }
}
