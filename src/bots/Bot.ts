import type { SkirmishIntention } from '../modes/skirmish/skirmish';
import type { ModuleDefinition } from '../sim/design/definitions';
import type { Point } from '../sim/map/Area';
import type { Drive } from '../sim/map/Terrain';

/** A player's own computer player. All that it is told is plain JSON, seen through its fog. */
export interface Bot {
  start?(briefing: Briefing): void;
  /** Called twice a game second. The commands are carried out one tick later. */
  think(turn: Turn): BotCommand[] | Promise<BotCommand[]>;
  /** The match is over, or the bot is out of it. */
  stop?(): void;
}

export type BotCommand = SkirmishIntention | Define | SiteQuestion;

/** Adds a design to the bot's own. */
export interface Define {
  readonly type: 'define';
  readonly id: string;
  /** The fields of a unit file. */
  readonly unit: Readonly<Record<string, unknown>>;
}

/** Asks where a building fits. The answer is in the next turn's `sites`, or else its `refused`. */
export interface SiteQuestion {
  readonly type: 'findSite';
  readonly design: string;
  readonly near: Point;
  /** How many cells to leave free round it, from 0 to 5; by default 1. */
  readonly gap?: number;
}

export interface Briefing {
  readonly type: 'start';
  readonly player: number;
  readonly seed: number;
  readonly players: readonly { player: number; team: number; start: Point | null }[];
  /** The terrain, as in a map file. */
  readonly rows: readonly string[];
  /** In the same shape: `1` for a cell of high ground, and otherwise `0`. */
  readonly heights: readonly string[];
  /** No point can be taken before this tick. */
  readonly pointsOpenAt: number;
  readonly designs: readonly DesignReport[];
  /** All that a design can be made of. */
  readonly modules: readonly ModuleReport[];
}

export interface Turn {
  readonly type: 'turn';
  readonly tick: number;
  readonly ore: number;
  readonly tier: number;
  readonly units: readonly OwnUnitReport[];
  readonly enemies: readonly UnitReport[];
  /** Enemy buildings where they were last seen, those in sight included. */
  readonly enemyBuildings: readonly Placed[];
  /** Every cell that had ore when it was last seen. */
  readonly oreCells: readonly Point[];
  /** What each of those held when it was last in sight at a turn; until then, what a fresh one does. */
  readonly oreAmounts: readonly number[];
  readonly points: readonly PointReport[];
  /** Empty if points cannot win this match. */
  readonly scores: readonly { team: number; score: number }[];
  /** Designs that joined the match, its own at once, and others' when they are first seen. */
  readonly newDesigns: readonly (DesignReport & { player: number })[];
  /** Since the last turn, oldest first. */
  readonly events: readonly BotEvent[];
  /** How many more there were, past the limit of 1,000. */
  readonly eventsLeftOut: number;
  /** Answers to the last turn's questions. `at` is what `build` takes, and no two of them overlap. */
  readonly sites: readonly { design: string; near: Point; at: Point }[];
  /** Those of its last commands that were not carried out. */
  readonly refused: readonly Refusal[];
}

/** A point to hold. Who holds it is public; who is taking it is known only to those who hold or see it. */
export interface PointReport {
  readonly name: string;
  readonly at: Point;
  /** Players' numbers. */
  readonly holder: number | null;
  readonly taker: number | null;
  /** How long the taker has been at it. */
  readonly seconds: number;
}

export interface Refusal {
  /** A `define` comes back without its `unit`. */
  readonly command: Exclude<BotCommand, Define> | Omit<Define, 'unit'>;
  /** All of the problems, a line for each. */
  readonly reason: string;
  readonly problems: readonly string[];
}

export type BotEvent = { readonly tick: number } & (
  | ({ type: 'died' } & Placed)
  /** Of the bot's own team. `by` is the id of the factory or the builder. */
  | ({ type: 'built'; by: number } & Placed)
  /** All that a unit took since the last turn, at the tick and place of the first hit. */
  | ({ type: 'hit'; damage: number } & Placed)
  | { type: 'out'; player: number }
  /** What a person would be told, such as why an order failed. */
  | { type: 'notice'; text: string; at: Point }
  /** About a design that was accepted. */
  | { type: 'warning'; design: string; text: string }
);

export interface Placed {
  readonly id: number;
  readonly player: number;
  readonly design: string;
  /** Its top left cell. */
  readonly at: Point;
}

export interface UnitReport extends Placed {
  readonly hp: number;
  readonly finished: boolean;
}

export interface OwnUnitReport extends UnitReport {
  /** The type of the command that it is carrying out, or `idle`. */
  readonly order: string;
  /** Of that order. A unit that has gone out of sight is none. */
  readonly target: TargetReport | null;
  /** The designs that it is making and has queued. */
  readonly queue: readonly string[];
  /** The ore that it carries. */
  readonly cargo: number;
  /** They are not in `units` until they are set down. */
  readonly passengers: readonly Pick<UnitReport, 'id' | 'design' | 'hp'>[];
  /** The memory cells that its design names. */
  readonly cells: Readonly<Record<string, CellValue>>;
  /** The state that its logic is in, if that has states. */
  readonly state: string | null;
}

/** A unit, or with no id a place. */
export interface TargetReport {
  readonly id: number | null;
  readonly at: Point;
}

/** A number, a target or a design's id. An empty target or design is null. */
export type CellValue = number | TargetReport | string | null;

export interface DesignReport {
  readonly id: string;
  readonly cost: number;
  readonly tier: number;
  readonly buildable: boolean;
  readonly hp: number;
  readonly armor: number;
  readonly sight: number;
  /** Cells a second; 0 for a building. */
  readonly speed: number;
  readonly drive: Drive;
  readonly size: Point;
  /** Such as move, attack, harvest, build, produce and depot. */
  readonly abilities: readonly string[];
  readonly modules: readonly ModuleReport[];
}

/** With the other fields of its YAML file. */
export interface ModuleReport extends Pick<ModuleDefinition, 'id' | 'kind' | 'cost' | 'mass' | 'power' | 'tier'> {
  readonly [field: string]: unknown;
}
