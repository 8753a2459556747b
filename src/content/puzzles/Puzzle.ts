import type { Design } from '../../sim/design/Design';
import type { Library } from '../Library';
import type { MapDefinition } from '../maps/MapDefinition';
import { SCORES, type Scores } from './puzzleSchema';

/** A design that the player writes. */
export interface Role {
  readonly id: string;
  /** As the puzzle gives it. */
  readonly given: Design;
  readonly parts: readonly string[];
  readonly budget: number | undefined;
}

/** A checked puzzle file. */
export interface Puzzle {
  readonly id: string;
  readonly name: string;
  readonly task: string;
  readonly lesson: string;
  readonly hints: readonly string[];
  readonly roles: readonly Role[];
  readonly cases: readonly MapDefinition[];
  readonly seconds: number;
  readonly par: Scores | undefined;
  readonly best: Scores | undefined;
  /** A new one, with the puzzle's own modules and designs and the shipped ones that it names, and no others. */
  newLibrary(): Library;
}

/** The scores of a run and the player's best, beside the puzzle's, as rows of text. */
export function scoreTable({ par, best }: Puzzle, now: Scores | undefined, own: Scores | undefined): string[] {
  const columns = Object.entries({ ...(now && { 'this run': now }), 'your best': own, par, 'best known': best });
  const row = (label: string, cells: readonly unknown[]) =>
    label.padEnd(5) + cells.map((cell) => String(cell ?? '-').padStart(11)).join('');
  const titles = columns.map(([title]) => title);
  return [
    row('score', titles),
    ...SCORES.map((name) =>
      row(
        name,
        columns.map(([, scores]) => scores?.[name]),
      ),
    ),
  ];
}
