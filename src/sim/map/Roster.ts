import type { Unit } from '../unit/Unit';

/** To go through this many units is quicker than to search the ground for them. */
const FEW = 32;

/** The members of a set of units, kept only while they are few. They are in order of id, as a restored match has them. */
export class Roster {
  private count = 0;
  private members: Unit[] | undefined = [];

  constructor(private readonly findMembers: () => Unit[]) {}

  /** Undefined if there are many. */
  get few(): readonly Unit[] | undefined {
    if (this.count > FEW) return undefined;
    this.members ??= this.findMembers();
    return this.members;
  }

  add(unit: Unit): void {
    // The margin spares a set that hovers round the limit from being found again and again.
    if (++this.count > 4 * FEW) this.members = undefined;
    const { members } = this;
    if (!members) return;
    let index = members.length;
    for (; index > 0 && members[index - 1].id > unit.id; index--) members[index] = members[index - 1];
    members[index] = unit;
  }

  remove(unit: Unit): void {
    this.count--;
    this.members?.splice(this.members.indexOf(unit), 1);
  }
}
