import type { Design } from '../design/Design';
import type { Ability } from '../design/Module';
import type { Game } from '../Game';
import { MAX_PLAYERS, type Player } from '../Player';
import { Memory } from './Memory';
import { LARGE_ARMY, NEVER } from './Schedule';
import { Unit } from './Unit';

/** All units of a match. An id is never used twice. */
export class UnitStore {
  /** In order of id. The dead stay until the tick ends. */
  readonly all: Unit[] = [];
  /** Those of `all`, so that a tick can pass over a sleeping unit without touching it. */
  readonly ids: number[] = [];
  nextId = 1;
  memory = new Memory();
  private readonly unitsById: (Unit | undefined)[] = [undefined];
  private readonly counts = new Int32Array(MAX_PLAYERS + 1);
  private readonly ableByPlayer = Array.from({ length: MAX_PLAYERS + 1 }, () => new Map<Ability, Unit[]>());
  private dead: Unit[] = [];

  constructor(private readonly game: Game) {}

  byId(id: number): Unit | undefined {
    return this.unitsById[id];
  }

  countOf(player: number): number {
    return this.counts[player];
  }

  ownedBy(player: number): Unit[] {
    return this.all.filter((unit) => unit.alive && unit.player === player);
  }

  /** A player's working units with an ability. It is kept until one of them comes or goes. */
  ableTo(player: number, ability: Ability): readonly Unit[] {
    return this.ableByPlayer[player].get(ability) ?? this.findAble(player, ability);
  }

  private findAble(player: number, ability: Ability): readonly Unit[] {
    const able = this.ownedBy(player).filter((unit) => unit.design.can(ability) && unit.isFinished && unit.isOnMap);
    this.ableByPlayer[player].set(ability, able);
    return able;
  }

  abilitiesChanged(unit: Unit): void {
    const known = this.ableByPlayer[unit.player];
    if (known.size > 0) for (const ability of unit.design.abilities) known.delete(ability);
  }

  create(design: Design, owner: Player): Unit {
    const unit = new Unit(this.nextId++, design, owner, this.memory.allocate(design.initialCells), this.game);
    this.game.schedule.add(unit.id);
    this.ids.push(unit.id);
    this.all.push(unit);
    while (this.unitsById.length < unit.id) this.unitsById.push(undefined);
    this.unitsById.push(unit);
    this.counts[unit.player]++;
    return unit;
  }

  remove(unit: Unit): void {
    unit.alive = false;
    this.unitsById[unit.id] = undefined;
    this.counts[unit.player]--;
    this.abilitiesChanged(unit);
    this.dead.push(unit);
  }

  /** Lays a large army's cells out in order of place, so that neighbours share pages of memory. */
  regroup(): void {
    if (this.all.length <= LARGE_ARMY) return;
    const { schedule } = this.game;
    this.memory = new Memory();
    const count = schedule.findDue(this.ids, NEVER);
    for (const index of schedule.due.subarray(0, count)) {
      const unit = this.all[index];
      const row = this.memory.allocate(unit.design.initialCells);
      unit.copyCellsTo(row.page, row.start);
      unit.become(unit.design, row);
    }
  }

  sweep(): void {
    if (this.dead.length > 0) this.dropDead();
  }

  private dropDead(): void {
    const { all, ids } = this;
    // Only the dead are looked at, since visiting every unit would miss the cache on each.
    const gaps = Int32Array.from(this.dead, (unit) => this.indexOf(unit)).sort();
    let kept = gaps[0];
    gaps.forEach((gap, index) => {
      const end = gaps[index + 1] ?? all.length;
      for (let from = gap + 1; from < end; from++, kept++) {
        all[kept] = all[from];
        ids[kept] = ids[from];
      }
    });
    all.length = ids.length = kept;
    for (const unit of this.dead) this.memory.release(unit.row, unit.cellCount);
    this.dead = [];
  }

  private indexOf({ id }: Unit): number {
    let low = 0;
    let high = this.all.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ids[middle] < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
