import type { ActionKind } from './Action';
import type { Command } from './Command';
import type { ModuleKind } from './design/Module';
import type { Game, GameSetup } from './Game';
import type { MapDefinition } from './map/MapDefinition';
import type { Terrain } from './map/Terrain';
import type { Unit } from './unit/Unit';

export interface Outcome {
  /** The lowest player number of the winning team, or null for a draw. */
  winner: number | null;
}

/** The rules that make the engine one particular game. */
export interface Mode {
  readonly name: string;
  /** Its files lie in a subfolder of this name, in units/, modules/ and maps/. */
  readonly folder?: string;
  readonly kinds: readonly ModuleKind[];
  readonly actions: readonly ActionKind[];
  /** The first entry is bare ground. */
  readonly terrain: readonly Terrain[];

  setUp(game: Game, map: MapDefinition, players?: GameSetup['players']): void;
  /** Whether a restored `modeState`, which may come from anyone, is one that it can run on. */
  isSound?(game: Game): boolean;
  /** Carries a command out, or returns why not. */
  execute(game: Game, command: Command): string | undefined;
  /** Only in a turn-based mode: the players who must act before the clock steps again. The act `wait` passes a turn. */
  awaited?(game: Game): number[];
  onAlarm(game: Game, victim: Unit, attacker: Unit): void;
  onDeath(game: Game, unit: Unit): void;
  /** Called after every tick, until it gives an outcome. */
  judge(game: Game): Outcome | undefined;
}
