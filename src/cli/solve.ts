import { existsSync } from 'node:fs';
import { formatProblem } from '../content/checking/Problem';
import type { Draft } from '../content/Draft';
import { byRole, checkSolution } from '../content/puzzles/checkSolution';
import { type Puzzle, scoreTable } from '../content/puzzles/Puzzle';
import { printable } from '../content/text';
import type { YamlDraft } from '../content/yaml/YamlDraft';
import { skirmish } from '../modes/skirmish/skirmish';
import { playerFolder } from '../playerFolder';
import { judge, type PuzzleResult } from '../runner/puzzles/judge';
import { attempted, faultOf, InputError } from '../sim/support/InputError';
import { PuzzleBook } from '../storage/puzzles/PuzzleBook';
import { PuzzleFolder, starterOf } from '../storage/puzzles/PuzzleFolder';
import { quietly } from '../storage/quietly';
import { loadMods } from '../storage/Workspace';
import type { ModOptions } from './openMods';
import type { JsonOption } from './printOutput';
import { tuneCompiler } from './tuneCompiler';

interface SolveOptions extends ModOptions, JsonOption {
  readonly hint?: boolean;
}

/** With no units it tries the designs in the player's folder, which are those of the puzzle's screen. */
export function solve(reference: string, units: readonly string[], options: SolveOptions): void {
  tuneCompiler();
  const mods = loadMods(skirmish, playerFolder(), options.mod);
  const book = new PuzzleBook(mods);
  const entry = book.find(reference);
  const puzzle = book.open(entry);
  const folder = new PuzzleFolder(playerFolder(), entry.key, puzzle);
  if (options.hint) {
    const hints = puzzle.hints.slice(0, folder.takeHint());
    const lines = hints.map((hint, index) => `Hint ${index + 1} of ${puzzle.hints.length}: ${hint}`);
    return void console.log(options.json ? JSON.stringify({ hints }) : lines.join('\n') || 'It has no hints.');
  }
  if (units.length === 0) {
    for (const role of puzzle.roles) if (!existsSync(folder.pathOf(role))) folder.save(role, folder.read(role));
    if (!options.json) console.log(briefOf(puzzle, folder, entry.draft.locate([]).file));
  }
  const files = (units.length > 0 ? units : puzzle.roles.map((role) => folder.pathOf(role))).map(
    (unit) => mods.fileOf('units', unit).draft as Draft,
  );
  const drafts = attempted(() => byRole(puzzle, files));
  if (drafts instanceof InputError) return void refuse(drafts.message, options);
  const { value: solution, problems } = checkSolution(puzzle, drafts);
  if (!solution) return void refuse(problems.map(formatProblem).join('\n'), options);

  const verdict = judge(puzzle, solution);
  const cases = verdict.cases.map(({ failure, ticks }) => ({ passed: !failure, ticks, reason: failure }));
  if (!verdict.passed) process.exitCode = 1;
  else {
    const texts = puzzle.roles.map((role, index) => (drafts[index] as YamlDraft | undefined)?.text ?? starterOf(role));
    const fault = faultOf(() => folder.notePass(verdict, texts));
    if (fault) console.error(`The scores were not kept: ${fault}`);
  }
  console.log(options.json ? JSON.stringify({ ...verdict, cases }) : reportOf(puzzle, verdict, folder));
}

/** No case is run. */
function refuse(reason: string, { json }: SolveOptions): void {
  console.error(reason);
  if (json) console.log(JSON.stringify({ passed: false, ore: 0, lines: 0, ticks: 0, cases: [], reason }));
  process.exitCode = 1;
}

function briefOf({ name, task, lesson, roles, seconds }: Puzzle, folder: PuzzleFolder, path: string): string {
  const files = roles.map((role) => {
    const modules = role.given.definition.parts.flatMap(({ module, inline }) => (inline ? [] : module.id));
    const budget = role.budget === undefined ? '' : `, for at most ${role.budget} ore`;
    const parts = role.parts.length > 0 ? `; you may add ${role.parts.join(', ')}${budget}` : '';
    return printable(`${folder.pathOf(role)}  (has ${modules.join(', ') || 'no modules'}${parts})`);
  });
  const advice = `Its units and cases are in ${printable(path)}\nWrite your lines as a list under "add:" in`;
  return `${[name, `${task} A case lasts at most ${seconds} seconds.`, lesson, [advice, ...files].join('\n')].filter(Boolean).join('\n\n')}\n`;
}

function reportOf(puzzle: Puzzle, verdict: PuzzleResult, folder: PuzzleFolder): string {
  const cases = verdict.cases.map(
    ({ failure, ticks }, index) =>
      `case ${String(index + 1).padStart(2)}  ${failure ? 'FAILED' : 'passed'} at tick ${ticks}${failure ? `: ${failure}` : ''}`,
  );
  if (!verdict.passed) return [...cases, 'Not passed.'].join('\n');
  return [
    ...cases,
    'Passed.',
    ...scoreTable(
      puzzle,
      verdict,
      quietly(() => folder.record.best),
    ),
  ].join('\n');
}
