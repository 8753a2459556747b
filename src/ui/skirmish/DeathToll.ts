import type { LogEntry } from '../../control/EventLog';
import { type Area, distanceSquared } from '../../sim/map/Area';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import type { SeenUnit } from '../../view/SeenUnit';
import { grouped } from '../drawing/text';

/** Deaths this close in time and place are told together. */
const SAME_FIGHT = toReach(16);
const LONGEST_LULL = 8 * TICKS_PER_SECOND;
const MOST_NAMED = 3;
export const UNSEEN = 'something unseen';

function namesOf(weights: ReadonlyMap<string, { count: number; ore: number }>): string {
  const heaviest = [...weights].sort(([, a], [, b]) => b.ore - a.ore);
  const others = heaviest.slice(MOST_NAMED).reduce((sum, [, { count }]) => sum + count, 0);
  const named = heaviest.slice(0, MOST_NAMED).map(([name, { count }]) => (count > 1 ? `${name} ×${count}` : name));
  return named.join(', ') + (others > 0 ? ` and ${others} more` : '');
}

/** One side's dead of one fight: its units, or its buildings of one kind. */
export class DeathToll {
  ore = 0;
  /** Its line in the log. */
  entry: LogEntry | undefined = undefined;
  private readonly dead = new Map<string, { count: number; ore: number }>();
  private readonly killers = new Map<string, number>();

  constructor(
    private readonly first: SeenUnit,
    private readonly area: Area,
    private lastTick: number,
  ) {}

  isOver(ticks: number): boolean {
    return ticks - this.lastTick > LONGEST_LULL;
  }

  takes(unit: SeenUnit, where: Area): boolean {
    const { design, player } = this.first;
    const isAlike = design.isMobile ? unit.design.isMobile : design === unit.design;
    return isAlike && player === unit.player && distanceSquared(this.area, where) <= SAME_FIGHT;
  }

  add({ design: { name, cost } }: SeenUnit, killer: string, ticks: number): void {
    const { count = 0, ore = 0 } = this.dead.get(name) ?? {};
    this.dead.set(name, { count: count + 1, ore: ore + cost });
    this.killers.set(killer, (this.killers.get(killer) ?? 0) + cost);
    this.ore += cost;
    this.lastTick = ticks;
  }

  /** Such as "Light tank ×2, Raider (◆310)". */
  get summary(): string {
    return `${namesOf(this.dead)} (◆${grouped(this.ore)})`;
  }

  /** What did most of it. */
  get blame(): string {
    const [name, next] = [...this.killers].sort(([, a], [, b]) => b - a).map(([killer]) => killer);
    if (next === undefined) return `to ${name}`;
    return name === UNSEEN ? `to ${next} and ${UNSEEN}` : `mostly to ${name}`;
  }
}
