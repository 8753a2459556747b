import type { Game } from '../Game';
import type { Area } from '../map/Area';
import type { Order, Task } from '../orders/Order';
import type { OrderKind } from '../orders/OrderKind';
import type { Unit } from '../unit/Unit';
import type { Body } from './Body';
import type { CellInfo } from './CellTable';
import type { CellType } from './CellType';
import type { Design } from './Design';
import type { UnitDefinition, Wire } from './definitions';
import type { Wiring } from './Wiring';

/** In a tick, sensors run, then logic, then the modules that work, then those that move and shoot. */
export const PHASES = ['sense', 'think', 'work', 'act'] as const;
export type Phase = (typeof PHASES)[number];

/** Each mode adds those of its modules. */
export interface Abilities {
  move: true;
  attack: true;
  intercept: true;
  cover: true;
}

export type Ability = keyof Abilities;

/** One behaviour. An instance serves every unit of a design, so all that it remembers is in their cells. */
export abstract class Module {
  /** When `tick` runs; a module without a phase is never ticked. */
  readonly phase: Phase | undefined = undefined;
  /** What it lets a unit do. Menus, commands and the AI go by these, never by names. */
  readonly abilities: readonly Ability[] = [];
  /** For a module that works on all that is round its unit: how far. */
  readonly auraReach: number = 0;

  /**
   * Returns the tick on which it next has work, or NEVER; nothing means the next one. It may be run sooner, since a
   * unit runs several modules when one is due, and wakes at an order, a change of health or of a wired cell.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a module that works on every tick need not say so
  tick(_unit: Unit, _game: Game): number | void {}

  /** Changes the body's figures while the design is assembled. */
  adjust?(body: Body, wiring: Wiring): void;
  /** Looks at the finished design, once. */
  link?(design: Design): void;
  /** The unit is complete and on the map. */
  start?(unit: Unit, game: Game): void;
  /** In place of the design's, for a body that grows. */
  maxHp?(unit: Unit): number;
  /** Returns what is left of a tick's damage. */
  absorb?(unit: Unit, damage: number): number;
  /** Returns what is left of damage near the unit: of a shot as it lands if it can `intercept`, of a friend's if it can `cover`. */
  guard?(unit: Unit, game: Game, area: Area, damage: number): number;

  /** The unit has been killed. */
  die?(unit: Unit, game: Game): void;
  /** The unit, or this module, is about to go. */
  stop?(unit: Unit, game: Game): void;
  /** An order will not be finished. */
  abandon?(unit: Unit, order: Order, game: Game): void;
  /** An order has been given, or a direct one has ended. */
  clearGoal?(unit: Unit): void;
  /** A few words for the player on what it is doing or waiting for. */
  describe?(unit: Unit, game: Game): string | undefined;
}

export interface Port {
  /** 0 leaves an output unwired. */
  readonly default: Wire;
  readonly description: string;
  /**
   * Unwired, it still joins the cell of its own name: an input if the design writes that cell, and an output
   * if the design reads it and writes it nowhere else.
   */
  readonly isOffered?: boolean;
}

export interface FieldsSchema {
  readonly type: 'object';
  readonly properties: Readonly<Record<string, object>>;
  readonly required?: readonly string[];
}

export interface ModuleKind<Figures = Readonly<Record<string, unknown>>> {
  readonly name: string;
  readonly summary: string;
  /** Its own fields, as JSON Schema. */
  readonly schema: FieldsSchema;
  /** The fields that a unit may choose for itself. */
  readonly options?: readonly string[];
  readonly ports?: Readonly<Record<string, Port>>;
  /** Each module of the kind declares its own ports. */
  readonly isLogic?: boolean;
  /** The characters of logic that one use of a module adds to a design. */
  logicLength?(figures: Figures): number;
  /** Why logic cannot read a name that is one of its words. */
  explainName?(name: string): string | undefined;
  /** The ports of which one must be wired for it to do anything. */
  needsOneOf?(figures: Figures): readonly string[];
  readonly takesNoSlot?: boolean;
  /** A unit can have only one. */
  readonly isSingle?: boolean;
  /** The orders that it brings to the game, whichever units take them. */
  readonly orders?: readonly OrderKind[];
  /** The tasks that its units take up by themselves, and that no order gives. */
  readonly reflexes?: readonly Task[];
  create(figures: Figures, wiring: Wiring): Module;
}

/** A read-only cell that every unit has, worked out when it is read. */
export interface Sense {
  /** With none, it takes that of its use. */
  readonly type?: CellType;
  readonly description: string;
  /** A design that writes any other sense's name gets a cell of its own. */
  readonly isReserved?: boolean;
  /** The cells that it needs for itself, which follow its own. */
  readonly remembers?: Readonly<Record<string, CellType>>;
  read(unit: Unit, game: Game, cell: CellInfo): number;
  /** Whether it will keep this value until something wakes the unit. */
  isSteady?(unit: Unit, game: Game, value: number): boolean;
  /** `attacker` is a target, and `from` the place that the shot came from. */
  onHurt?(unit: Unit, game: Game, cell: CellInfo, attacker: number, from: number): void;
}

/** What a mode's designs are made of, and what they cost. */
export interface DesignRules {
  readonly kinds: readonly ModuleKind[];
  readonly senses: ReadonlyMap<string, Sense>;
  /** In characters; by default MAX_LOGIC_LENGTH. */
  readonly maxLogicLength?: number;
  costOf?(definition: UnitDefinition, body: Body): number;
}
