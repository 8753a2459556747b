import type { PlayerData } from '../../../control/PlayerData';
import { type Area, cornerOf, distanceSquared, grown, isWithin, middleOf } from '../../../sim/map/Area';
import { TICKS_PER_SECOND } from '../../../sim/measures';
import { lowest } from '../../../sim/support/lowest';

/** Action is summed over squares of this many cells. */
const SQUARE = 8;
const DECAY = 0.7;
const LEAST_ACTIVITY = 0.5;
/** A hit counts 1, and a death one for this much ore. */
const ORE_A_HIT = 10;
/** Each cut repaints the screen, and takes the eye a moment. */
const TICKS_BETWEEN_CUTS = 4 * TICKS_PER_SECOND;
/** It leaves a fight only for one that is this much busier. */
const HYSTERESIS = 1.5;

interface Spot extends Area {
  readonly activity: number;
}

/** Cuts a watcher's view to the busiest fight, or in peace to what was built last. Moving the cursor switches it off. */
export class ActionCamera {
  /** Where it has left the cursor, if it has. */
  private leftAt: Area | undefined = undefined;
  private cutAt = -Infinity;
  private readonly spots = new Map<number, Spot>();

  constructor(
    private readonly data: PlayerData,
    public isOn: boolean,
  ) {
    const { view } = data;
    view.events.on('hit', ({ unit }) => this.note(unit, 1));
    view.events.on('died', ({ unit }) => this.note(unit, unit.design.cost / ORE_A_HIT));
    view.events.on('built', ({ unit }) => !unit.design.isMobile && view.sees(unit) && this.note(unit, 2));
  }

  /** The cursor is where the camera put it, so it points at nothing. */
  get isSteering(): boolean {
    return this.isOn && this.leftAt !== undefined && distanceSquared(this.leftAt, this.data.cursor) === 0;
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.cutAt = -Infinity;
  }

  /** Runs some input, and gives way if that moves the view. */
  yieldTo<Result>(input: () => Result): Result {
    const { cursor } = this.data;
    const result = input();
    if (this.data.cursor !== cursor) this.isOn = false;
    return result;
  }

  /** Called after every tick. */
  update(): void {
    const { data, spots } = this;
    const { ticks } = data.view;
    if (ticks % TICKS_PER_SECOND !== 0) return;
    if (this.isOn && ticks - this.cutAt >= TICKS_BETWEEN_CUTS) this.aim();
    for (const [key, spot] of spots)
      if (spot.activity * DECAY < LEAST_ACTIVITY) spots.delete(key);
      else spots.set(key, { ...spot, activity: spot.activity * DECAY });
  }

  private aim(): void {
    const { data } = this;
    const spots = [...this.spots.values()];
    const busiest = lowest(spots, ({ activity }) => -activity);
    if (!busiest) return;
    const { shown } = data;
    const middle = grown(shown, -Math.floor(Math.min(shown.width, shown.height) / 5));
    if (spots.some((spot) => distanceSquared(spot, middle) === 0 && spot.activity * HYSTERESIS >= busiest.activity))
      return;
    data.centreOn(
      cornerOf(
        middleOf(spots.filter((spot) => isWithin(SQUARE, spot, busiest) && 4 * spot.activity >= busiest.activity)),
      ),
    );
    this.leftAt = data.cursor;
    this.cutAt = data.view.ticks;
  }

  private note(unit: Area, activity: number): void {
    if (!this.isOn) return;
    const key = this.data.view.map.place(Math.floor(unit.x / SQUARE), Math.floor(unit.y / SQUARE));
    this.spots.set(key, {
      x: unit.x,
      y: unit.y,
      width: 1,
      height: 1,
      activity: activity + (this.spots.get(key)?.activity ?? 0),
    });
  }
}
