import type { Game } from '../Game';
import type { Point } from '../map/Area';
import { int32, type NoFields, pairOf, type Schema, type Schemas, text, type ValuesOf, whole } from '../support/schema';

/** What a player wants done. Its mode's table of commands says which types there are, and their fields. */
export type Intention = { readonly type: string; readonly [field: string]: unknown };

/** Plain JSON, and the only way to change a match. */
export type Command = Intention & { readonly player: number };

export interface CommandKind<
  Type extends string = string,
  Fields extends Schemas = Schemas,
  Optional extends Schemas = Schemas,
> {
  readonly type: Type;
  readonly fields: Fields;
  readonly optional?: Optional;
  /** Carries it out, or returns why not. */
  run(
    game: Game,
    command: ValuesOf<Fields> & Partial<ValuesOf<Optional>> & { readonly player: number },
  ): string | undefined;
}

export const commandKind = <const Type extends string, Fields extends Schemas, Optional extends Schemas = NoFields>(
  kind: CommandKind<Type, Fields, Optional>,
) => kind;

export type IntentionOf<Kind> =
  Kind extends CommandKind<infer Type, infer Fields, infer Optional>
    ? { readonly type: Type } & ValuesOf<Fields> & Partial<ValuesOf<Optional>>
    : never;

export const PLACE_FIELD: Schema<Point> = { ...pairOf(int32), title: 'a place, [x, y]' };
/** The ends of a line, or opposite corners of an area. */
export const SPAN_FIELDS = { at: PLACE_FIELD, to: PLACE_FIELD };
export const UNIT_FIELD = whole(0x7fffffff);
export const DESIGN_FIELD = text(255);
