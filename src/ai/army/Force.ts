import type { Design } from '../../sim/design/Design';
import { type Area, cellArea, cornerOf, isWithin, middleOf, nearestTo } from '../../sim/map/Area';
import { DRIVES } from '../../sim/map/Terrain';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, oreValue, someOf, sumOf } from '../appraisal';
import type { Squad } from '../Plans';
import type { OwnUnit, Situation } from '../Situation';

/** Those this close to the leader, and a little more in a large squad, fight together. */
const CORE_CELLS = 7;

/** A squad as it stands in one thought. */
export class Force {
  /** The one in the thick of it. */
  readonly leader: OwnUnit;
  readonly core: readonly OwnUnit[];
  readonly stragglers: readonly OwnUnit[];
  readonly ore: number;
  readonly radius: number;

  constructor(
    private readonly situation: Situation,
    readonly squad: Squad,
    /** At least one. */
    readonly units: readonly OwnUnit[],
  ) {
    const some = someOf(units, 64);
    const company = (unit: OwnUnit) =>
      sumOf(some, (other) => (isWithin(CORE_CELLS, unit, other) ? other.design.cost : 0));
    const densest = lowest(someOf(units, 6), (unit) => -company(unit)) as OwnUnit;
    this.radius = CORE_CELLS + Math.sqrt(units.length);
    const near = units.filter((unit) => isWithin(this.radius, unit, densest));
    // The others can follow one that walks, but not one that flies.
    const slowest = DRIVES.find((drive) => near.some(({ design }) => design.drive === drive));
    this.leader = nearestTo(
      middleOf(near),
      near.filter(({ design }) => design.drive === slowest),
    ) as OwnUnit;
    this.core = units.filter((unit) => isWithin(this.radius + 2, unit, this.leader));
    this.stragglers = units.filter((unit) => !isWithin(this.radius + 2, unit, this.leader));
    this.ore = oreValue(units);
  }

  /** Seconds in its present stance. */
  get seconds(): number {
    return (this.situation.view.ticks - this.squad.since) / TICKS_PER_SECOND;
  }

  take(stance: Squad['stance']): void {
    if (this.squad.stance !== stance) Object.assign(this.squad, { stance, since: this.situation.view.ticks });
  }

  canReach(area: Area): boolean {
    return this.situation.mapAnalysis.connects(this.leader.design.drive, this.leader, area);
  }

  canHit({ design: { layer } }: { design: Design }): boolean {
    return this.units.some(({ design }) => canHitLayer(design, layer));
  }

  /** Leaves alone those already bound for about there, whose routes a new order would only reset. */
  send(order: 'move' | 'attackMove', target: Area, units = this.units, slack = 2): void {
    const radius = slack + Math.sqrt(this.units.length);
    const needsOrder = (unit: OwnUnit) => {
      // One that answers fire, or runs from it, comes back to its order by itself.
      if (order === 'attackMove' && unit.isReacting) return false;
      return unit.order === 'idle'
        ? !isWithin(radius - 1, unit, target)
        : unit.order !== order || !isWithin(radius, unit.destination ?? unit, target);
    };
    this.situation.controller.order(order, units.filter(needsOrder), { at: cornerOf(target) });
  }
}

/** Those of a squad's units that are left, or nothing if none is. A squad's list is replaced, and never changed. */
export function forceOf(situation: Situation, squad: Squad): Force | undefined {
  const known = situation.of(forces);
  const ids = squad.units;
  if (known.get(squad)?.ids === ids) return known.get(squad)?.force;
  const byId = situation.of(ownById);
  const units = squad.units.flatMap((id) => byId.get(id) ?? []);
  const force = units.length > 0 ? new Force(situation, squad, units) : undefined;
  known.set(squad, { ids, force });
  return force;
}

const forces = () => new Map<Squad, { ids: readonly number[]; force: Force | undefined }>();

const ownById = ({ own }: Situation): Map<number, OwnUnit> => new Map(own.map((unit) => [unit.id, unit]));

/** Takes the units out of any squad that they were in. */
export function formSquad(
  { plans, view }: Situation,
  role: Squad['role'],
  members: readonly OwnUnit[],
  goal?: Area,
): Squad {
  const units = members.map(({ id }) => id);
  const taken = new Set(units);
  for (const other of plans.squads)
    if (other.units.some((id) => taken.has(id))) other.units = other.units.filter((id) => !taken.has(id));
  const squad: Squad = { role, units, stance: 'march', since: view.ticks, goal: goal && cellArea(goal.x, goal.y) };
  plans.squads.push(squad);
  return squad;
}

/** Its units go back to the reserve. */
export function disband(squad: Squad): void {
  squad.units = [];
}
