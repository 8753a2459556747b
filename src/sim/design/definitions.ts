/** Units and modules as checked, self-contained JSON, with `extends` resolved and circuits inlined. */

/** A number, or the name of a cell. */
export type Wire = number | string;

export interface ModuleDefinition {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly kind: string;
  readonly cost: number;
  readonly mass: number;
  /** Supplied when positive, drawn when negative. */
  readonly power: number;
  readonly tier: number;
  /** Only the player's own folder has it, so no AI uses it. */
  readonly personal?: true;
  /** What its ports are wired to unless a unit says otherwise. */
  readonly ports: Readonly<Record<string, Wire>>;
  /** The fields of its kind. */
  readonly figures: Readonly<Record<string, unknown>>;
}

/** A module as one unit uses it. */
export interface Part {
  readonly module: ModuleDefinition;
  readonly wires: Readonly<Record<string, Wire>>;
  /** A line of logic written in the unit, whose names are the unit's own. */
  readonly inline?: boolean;
  /** What its private cells are called after; by default the module's id. */
  readonly label?: string;
}

export interface UnitDefinition {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Rows of equal length, two characters a cell. */
  readonly shape: readonly string[];
  readonly hp: number;
  readonly armor: number;
  readonly sight: number;
  readonly memory?: number;
  /** It lies under other units' feet, as a mine does. */
  readonly floor: boolean;
  readonly opening: number;
  readonly buildable: boolean;
  /** Only the player's own folder has it, so it is for them and their bots. */
  readonly personal?: true;
  readonly parts: readonly Part[];
}

/** Where in a definition something is said. */
export interface Site {
  /** A field of the unit; otherwise the index of a part. */
  readonly at: string | number;
  readonly port?: string;
  /** The index of a circuit's line, and of a character in it. */
  readonly line?: number;
  readonly offset?: number;
}

export interface DesignProblem {
  readonly site: Site;
  readonly message: string;
  readonly isWarning?: boolean;
  /** It would go away in another unit, so it is no fault of a module on its own. */
  readonly dependsOnUnit?: boolean;
}
