import { linesIn, type Solution } from '../../content/puzzles/checkSolution';
import type { Puzzle } from '../../content/puzzles/Puzzle';
import type { Scores } from '../../content/puzzles/puzzleSchema';
import { type CaseResult, CaseRun } from './CaseRun';

export interface PuzzleResult extends Scores {
  readonly passed: boolean;
  readonly cases: readonly CaseResult[];
}

/** Runs every case. */
export function judge(puzzle: Puzzle, { rules, designs }: Solution): PuzzleResult {
  const cases = puzzle.cases.map((_, index) => new CaseRun(puzzle, rules, index).finish());
  const mean = (score: 'ore' | 'ticks') => Math.round(cases.reduce((sum, each) => sum + each[score], 0) / cases.length);
  const passed = cases.every(({ failure }) => failure === undefined);
  return { passed, ore: mean('ore'), lines: linesIn(designs), ticks: mean('ticks'), cases };
}
