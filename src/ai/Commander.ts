import type { Plans } from './Plans';

/** Whatever plays a seat in place of a person: an AI or a player's bot. */
export interface Commander {
  /** Called before every tick. */
  update(): void;
  /** What is saved with the match. */
  readonly plans?: Plans;
  /** The match does not go on until this is settled. */
  readonly waiting?: Promise<void>;
  stop?(): void;
}
