import { linesIn, type Solution } from '../../content/puzzles/checkSolution';
import type { Puzzle } from '../../content/puzzles/Puzzle';
import type { Scores } from '../../content/puzzles/puzzleSchema';
import { type CaseResult, CaseRun } from './CaseRun';

export interface PuzzleResult extends Scores {
  readonly passed: boolean;
  readonly cases: readonly CaseResult[];
}

/** In units times ticks: some milliseconds of work. */
const WORK_A_SLICE = 3000;

/** Runs every case, a slice at a time. Between slices it gives the index of the case in hand. */
export function* judgeInSlices(puzzle: Puzzle, { rules, designs }: Solution): Generator<number, PuzzleResult> {
  const cases: CaseResult[] = [];
  let work = 0;
  for (const index of puzzle.cases.keys()) {
    const run = new CaseRun(puzzle, rules, index);
    while (!run.isOver) {
      run.tick();
      work += run.unitCount;
      if (work < WORK_A_SLICE) continue;
      work = 0;
      yield index;
    }
    cases.push(run.result);
  }
  const mean = (score: 'ore' | 'ticks') => Math.round(cases.reduce((sum, each) => sum + each[score], 0) / cases.length);
  const passed = cases.every(({ failure }) => failure === undefined);
  return { passed, ore: mean('ore'), lines: linesIn(designs), ticks: mean('ticks'), cases };
}

export function judge(puzzle: Puzzle, solution: Solution): PuzzleResult {
  const slices = judgeInSlices(puzzle, solution);
  let slice = slices.next();
  while (!slice.done) slice = slices.next();
  return slice.value;
}
