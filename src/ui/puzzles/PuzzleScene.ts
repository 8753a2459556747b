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
  readonly isFollowing: boolean;
  readonly note: string;
  press(key: Key): void;
}
