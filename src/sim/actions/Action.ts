import type { Game } from '../Game';
import type { PlaceEvents } from '../GameEvents';
import type { Unit } from '../unit/Unit';

/** All that an Action remembers: whole numbers, so that snapshots need no help from it. */
export type ActionState = { place: number } & Record<string, number>;

/** Whether a field may hold a value. A restored match may come from anyone, so each is asked. */
export type FieldCheck = (value: number, game: Game, state: ActionState) => boolean;

export const isWhole: FieldCheck = Number.isInteger;
export const isPlace: FieldCheck = (place, { map }) => map.hasPlace(place);
export const isPlaceOrNone: FieldCheck = (place, ...rest) => place === 0 || isPlace(place, ...rest);
export const isUpTo =
  (most: number): FieldCheck =>
  (value) =>
    value >= 0 && value <= most;

/** For a field that older saves lack. */
export const isAbsentOr =
  (check: FieldCheck): FieldCheck =>
  (value, ...rest) =>
    value === undefined || check(value, ...rest);

export type ActionFields = { readonly place: FieldCheck } & Readonly<Record<string, FieldCheck>>;

export type StateOf<Fields> = { -readonly [Field in keyof Fields]: number };

export interface ActionKind {
  readonly kind: string;
  readonly fields: ActionFields;
  new (state: never): Action;
}

/** A thing on the map that is not a unit: a shot, a wreck. While its `place` is 0 it lies on no cell. */
export abstract class Action<State extends ActionState = ActionState> {
  finished = false;
  /** Rises with each Action that joins the match. */
  serial = 0;
  /** The next on the same cell. */
  next: Action | undefined = undefined;
  /** Its `update` does nothing before this tick, so it is spared the call. */
  idleUntil = 0;

  constructor(readonly state: State) {}

  get kind(): string {
    return (this.constructor as unknown as ActionKind).kind;
  }

  /** Runs once a tick, after units have moved. */
  abstract update(game: Game): void;

  /** It has joined the match (1), also from a snapshot, or finished (-1). */
  tally?(game: Game, sign: 1 | -1): void;

  /** A unit has stepped on to its cell. */
  onPassed?(unit: Unit, game: Game): void;

  /** It has moved on to a unit's cell. */
  onCollided?(unit: Unit, game: Game): void;

  /** Something has happened on its cell. */
  onEvent?(type: keyof PlaceEvents, game: Game): void;
}
