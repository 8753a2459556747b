import type { SkirmishIntention } from '../modes/skirmish/skirmish';
import type { Point } from '../sim/map/Area';
import type { Drive } from '../sim/map/Terrain';

/** A player's own computer player. All that it is told is plain JSON, seen through its fog. */
export interface Bot {
  start?(briefing: Briefing): void;
  /** Called twice a game second. The commands are carried out one tick later. */
  think(turn: Turn): SkirmishIntention[] | Promise<SkirmishIntention[]>;
  /** The match is over, or the bot is out of it. */
  stop?(): void;
}

export interface Briefing {
  readonly type: 'start';
  readonly player: number;
  readonly seed: number;
  readonly players: readonly { player: number; team: number; start: Point | null }[];
  /** The terrain, as in a map file. */
  readonly rows: readonly string[];
  readonly designs: readonly DesignReport[];
}

export interface Turn {
  readonly type: 'turn';
  readonly tick: number;
  readonly ore: number;
  readonly tier: number;
  readonly units: readonly OwnUnitReport[];
  readonly enemies: readonly UnitReport[];
  /** Enemy buildings where they were last seen, those in sight included. */
  readonly enemyBuildings: readonly Omit<UnitReport, 'hp' | 'finished'>[];
  /** Every cell that had ore when it was last seen. */
  readonly oreCells: readonly Point[];
  /** Designs that joined the match, each when it is first seen. */
  readonly newDesigns: readonly (DesignReport & { player: number })[];
  /** Those of its last commands that were not carried out. */
  readonly refused: readonly { command: SkirmishIntention; reason: string }[];
}

export interface UnitReport {
  readonly id: number;
  readonly player: number;
  readonly design: string;
  /** Its top left cell. */
  readonly at: Point;
  readonly hp: number;
  readonly finished: boolean;
}

export interface OwnUnitReport extends UnitReport {
  /** The type of the command that it is carrying out, or `idle`. */
  readonly order: string;
  /** The designs that it is making and has queued. */
  readonly queue: readonly string[];
}

export interface DesignReport {
  readonly id: string;
  readonly cost: number;
  readonly tier: number;
  readonly buildable: boolean;
  readonly hp: number;
  readonly armor: number;
  /** Cells a second; 0 for a building. */
  readonly speed: number;
  readonly drive: Drive;
  readonly size: Point;
  /** Such as move, attack, harvest, build, produce and depot. */
  readonly abilities: readonly string[];
  /** Each with the fields of its YAML file. */
  readonly modules: readonly ({ id: string; kind: string } & Record<string, unknown>)[];
}
