/** Units and modules as checked, self-contained JSON, with `extends` resolved and circuits inlined. */

import {
  boolean,
  exactly,
  listOf,
  number,
  plainText,
  type Schema,
  string,
  text,
  uncheckedObject,
  type ValueOf,
} from '../support/schema';

/** A number, or the name of a cell. */
export type Wire = number | string;

const names = { id: text(255), name: plainText(255), description: plainText(1000) };
const wires = uncheckedObject<Readonly<Record<string, Wire>>>();
/** Only the player's own folder has it, so it is for them and their bots, and no AI uses it. */
const personal: Schema<true> = { const: true };

export const moduleDefinitionSchema = exactly(
  {
    ...names,
    kind: plainText(100),
    cost: number,
    mass: number,
    /** Supplied when positive, drawn when negative. */
    power: number,
    tier: number,
    /** What its ports are wired to unless a unit says otherwise. */
    ports: wires,
    /** The fields of its kind. */
    figures: uncheckedObject<Readonly<Record<string, unknown>>>(),
  },
  { personal },
);

export const partSchema = exactly(
  { module: moduleDefinitionSchema, wires },
  {
    /** A line of logic written in the unit, whose names are the unit's own. */
    inline: boolean,
    /** What its private cells are called after; by default the module's id. */
    label: text(255),
  },
);

export const unitDefinitionSchema = exactly(
  {
    ...names,
    /** Rows of equal length, two characters a cell. */
    shape: listOf(string),
    hp: number,
    armor: number,
    sight: number,
    /** It lies under other units' feet, as a mine does. */
    floor: boolean,
    opening: number,
    buildable: boolean,
    parts: listOf(partSchema),
  },
  { memory: number, personal, key: text(1) },
);

export type ModuleDefinition = ValueOf<typeof moduleDefinitionSchema>;
/** A module as one unit uses it. */
export type Part = ValueOf<typeof partSchema>;
export type UnitDefinition = ValueOf<typeof unitDefinitionSchema>;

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

/** A whole side: its own designs, and the ids of the units that it starts with. */
export const packDefinitionSchema = exactly({
  ...names,
  opening: listOf(text(255), 100),
  units: listOf(uncheckedObject<UnitDefinition>(), 100),
});

export type PackDefinition = ValueOf<typeof packDefinitionSchema>;
