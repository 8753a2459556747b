import type { Design } from '../design/Design';
import type { Game } from '../Game';
import type { Area } from '../map/Area';
import { GROUND } from '../map/Layer';
import { UnitObj } from '../map/UnitObj';
import type { Task } from '../orders/Order';
import type { Player } from '../Player';
import type { VisibleCells } from '../vision/FieldOfView';
import { CONDITION_BITS, ORDER, RESTS_UNTIL, UNBUILT } from './cells';
import type { Row } from './Memory';

/** A body, a row of memory cells, and a design whose modules work on them. */
export class Unit extends UnitObj {
  alive = true;
  /** False for a passenger, which nobody sees and which does nothing. */
  isOnMap = false;
  design!: Design;
  private page!: Int32Array;
  private start = 0;
  readonly player: number;
  readonly team: number;
  private hitPoints: number;
  /** It is in the index of the wounded. */
  isWounded = false;

  // These are clear between ticks, or follow from the rest, so snapshots leave them out.
  pendingDamage = 0;
  pendingBeforeArmor = 0;
  pendingHealing = 0;
  pendingAttacker = 0;
  pendingFrom = 0;
  pendingCredit = 0;
  wantsStep = false;
  /** With each step that it wants: what it is closing on, if anything, and how near will do. */
  chased: Area | undefined = undefined;
  chasedReach = 0;
  /** What it adds to its team's sight. */
  view: VisibleCells | undefined = undefined;
  /** Only for `Lists`. */
  lists: (number[] | undefined)[] | undefined = undefined;

  constructor(
    id: number,
    design: Design,
    owner: Player,
    row: Row,
    private readonly game: Game,
  ) {
    super(id);
    this.player = owner.number;
    this.team = owner.team;
    this.hitPoints = design.hp;
    this.become(design, row);
  }

  /** Takes on a design and a row laid out for it. The unit must be off the map. */
  become(design: Design, row: Row): void {
    this.design = design;
    this.page = row.page;
    this.start = row.start;
    this.width = design.width;
    this.height = design.height;
    this.layer = design.layer;
    this.isObstacle = design.layer === GROUND && !design.isMobile;
  }

  get(cell: number): number {
    return this.page[this.start + cell];
  }

  set(cell: number, value: number): void {
    this.page[this.start + cell] = value;
  }

  /** Whether it has any of these conditions, which are bits of `IS`. */
  is(conditions: number): boolean {
    return (this.get(CONDITION_BITS) & conditions) !== 0;
  }

  get hp(): number {
    return this.hitPoints;
  }

  set hp(hp: number) {
    this.hitPoints = hp;
    this.game.healthChanged(this);
  }

  /** Has its modules run no later than this tick; by default, as soon as they can. */
  wake(tick = 0): void {
    this.game.schedule.wake(this.id, tick);
    if (tick < this.get(RESTS_UNTIL)) this.set(RESTS_UNTIL, tick);
  }

  /** Returns the index after the last. */
  copyCellsTo(values: Int32Array, at: number): number {
    const { page, start, cellCount } = this;
    for (let cell = 0; cell < cellCount; cell++) values[at + cell] = page[start + cell];
    return at + cellCount;
  }

  get row(): Row {
    return { page: this.page, start: this.start };
  }

  get cellCount(): number {
    return this.design.cells.length;
  }

  get task(): Task {
    return this.design.tasks[this.get(ORDER)];
  }

  get maxHp(): number {
    return this.design.hpSource?.maxHp?.(this) ?? this.design.hp;
  }

  /** Before a site is a building. */
  get workLeft(): number {
    return this.get(UNBUILT);
  }

  get isFinished(): boolean {
    return this.get(UNBUILT) === 0;
  }

  /** 0 to 100, and 100 only when unhurt. */
  get health(): number {
    return ((100 * this.hp) / this.maxHp) | 0;
  }
}
