import type { PuzzleResult } from '../../runner/puzzles/judge';
import type { Key } from '../terminal/events';
import type { CaseViewer } from './CaseViewer';
import type { SolutionEditor } from './SolutionEditor';

/** All that drawing a puzzle reads. */
export interface PuzzleScene {
  readonly editor: SolutionEditor;
  readonly viewer: CaseViewer;
  /** Of the designs as they now are, if they have been run. */
  readonly verdict: PuzzleResult | undefined;
  /** While every case is being run: the index of the one in hand. */
  readonly caseRunning: number | undefined;
  readonly isFollowing: boolean;
  readonly note: string;
  press(key: Key): void;
}
