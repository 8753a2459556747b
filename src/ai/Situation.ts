import { isVital } from '../modules/roles';
import type { Design } from '../sim/design/Design';
import { type Area, distanceSquared, isWithin, nearestTo, type Point } from '../sim/map/Area';
import { TICKS_PER_SECOND } from '../sim/measures';
import type { Random } from '../sim/Random';
import { lowest } from '../sim/support/lowest';
import { IS } from '../sim/unit/Conditions';
import type { PlayerView } from '../view/PlayerView';
import type { RememberedBuilding, SeenUnit } from '../view/SeenUnit';
import type { UnitDetails } from '../view/UnitDetails';
import type { AiProfile } from './AiProfile';
import { roleOf, sumOf } from './appraisal';
import { paceFor, type Simulator } from './judgement/Simulator';
import type { Field, MapAnalysis } from './MapAnalysis';
import type { PacedController } from './PacedController';
import type { Plans } from './Plans';

/** A depot this close to a field serves it. */
const SERVING_CELLS = 11;

export interface OwnUnit extends Pick<SeenUnit, keyof Area | 'id' | 'design' | 'hp' | 'isFinished'> {
  readonly order: string;
  /** It is carrying out a reflex, and no order. */
  readonly isReacting: boolean;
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
  readonly own: OwnUnit[] = [];
  readonly buildings: OwnUnit[] = [];
  readonly workers: OwnUnit[] = [];
  /** Fighters and those that support them, but not the scout. */
  readonly army: OwnUnit[] = [];
  readonly factories: OwnUnit[] = [];
  readonly depots: OwnUnit[] = [];
  readonly enemyBuildings: readonly RememberedBuilding[];
  readonly home: Area;
  /** The nearest enemy base, as far as it knows, and whose that is. */
  readonly front: Area;
  readonly rival: number | undefined;
  private readonly worked = new Map<object, unknown>();

  constructor(
    readonly view: PlayerView,
    readonly controller: PacedController,
    readonly mapAnalysis: MapAnalysis,
    readonly simulator: Simulator,
    readonly profile: AiProfile,
    readonly plans: Plans,
    readonly random: Random,
  ) {
    this.purse = view.economy.ore;
    this.seconds = view.ticks / TICKS_PER_SECOND;
    for (const unit of view.ownUnits()) this.add(unit);
    this.opponents = view.players
      .filter(({ number, out }) => !out && view.isEnemy({ player: number }))
      .map(({ number }) => number);
    this.home = this.depots[0] ?? this.own[0] ?? mapAnalysis.middle;
    this.enemyBuildings = view.rememberedBuildings();
    const bases = this.opponents.flatMap((player) => {
      const known = this.enemyBuildings.filter((building) => building.player === player && isVital(building.design));
      const start = mapAnalysis.starts.get(player);
      return (start ? [nearestTo(start, known) ?? start] : known).map((area) => ({ area, player }));
    });
    const nearest = lowest(bases, ({ area }) => distanceSquared(this.home, area));
    this.front = nearest?.area ?? mapAnalysis.middle;
    this.rival = nearest?.player;
  }

  /** What `workOut` gives, which is worked out once in a thought, and only if it is asked for. */
  of<Value>(workOut: (situation: Situation) => Value): Value {
    if (!this.worked.has(workOut)) this.worked.set(workOut, workOut(this));
    return this.worked.get(workOut) as Value;
  }

  /** True in one thought of every so many seconds, for what need not be weighed each time. */
  isDue(seconds: number): boolean {
    const { ticksBetweenThoughts } = this.profile;
    const thoughts = Math.ceil((seconds * TICKS_PER_SECOND) / ticksBetweenThoughts);
    return Math.floor(this.view.ticks / ticksBetweenThoughts) % thoughts === 0;
  }

  get slice(): number {
    return paceFor(this.view.players.length).slice;
  }

  /** Those in sight. */
  get enemies(): readonly SeenUnit[] {
    return this.of(enemiesInSight);
  }

  /** All that it could make at the last tier. */
  get designs(): readonly Design[] {
    return this.of(buildableDesigns);
  }

  /** The designs that it may make now. */
  get available(): readonly Design[] {
    return this.of(availableDesigns);
  }

  /** The fields that it has a depot for, with ore left. */
  get workedFields(): readonly Field[] {
    return this.of(workedFields);
  }

  /** Undefined where it has never looked. */
  hasOre([x, y]: Point): boolean | undefined {
    const terrain = this.view.knownTerrain(this.view.map.place(x, y));
    return terrain && terrain.deposit !== undefined;
  }

  isServed(field: Field): boolean {
    const { routes } = this.mapAnalysis;
    return this.depots.some(
      (depot) => isWithin(SERVING_CELLS, depot, field) && routes.cells('ground', field, depot) <= SERVING_CELLS + 4,
    );
  }

  /** Cells that it has never seen count as full. */
  cellsLeft(field: Field): number {
    if (!this.worked.has(field))
      this.worked.set(
        field,
        sumOf(field.cells, (cell) => Number(this.hasOre(cell) !== false)),
      );
    return this.worked.get(field) as number;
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

  private add(seen: SeenUnit): void {
    const { id, design, hp, isFinished, x, y, width, height } = seen;
    const { task, destination, production } = this.view.detailsOf(seen) as UnitDetails;
    const queue = production?.queue ?? NOTHING;
    const unit = {
      id,
      design,
      hp,
      isFinished,
      x,
      y,
      width,
      height,
      order: task.type,
      isReacting: task.isReflex,
      destination,
      queue,
    };
    const role = roleOf(design);
    this.own.push(unit);
    if (role === 'worker') this.workers.push(unit);
    else if (role === 'building') this.buildings.push(unit);
    else if ((role === 'fighter' || role === 'support') && id !== this.plans.scout && !seen.is(IS.tethered))
      this.army.push(unit);
    if (production && isFinished) this.factories.push(unit);
    if (design.can('depot')) this.depots.push(unit);
  }
}

const enemiesInSight = ({ view }: Situation) => view.units().filter((unit) => view.isEnemy(unit));

const buildableDesigns = ({ view }: Situation) =>
  view.designs.filter(({ definition }) => definition.buildable && !definition.personal);

function availableDesigns({ designs, view }: Situation): Design[] {
  const { tier } = view.economy;
  return designs.filter((design) => design.tier <= tier);
}

const workedFields = (situation: Situation) =>
  situation.mapAnalysis.fields.filter((field) => situation.isServed(field) && situation.cellsLeft(field) > 0);
