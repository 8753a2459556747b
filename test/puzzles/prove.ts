// The long test of the shipped puzzles. With --record it writes each one's `best` from the stored solutions.
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { headline } from '../../src/content/checking/Problem';
import { isBlock, looksLikeLogic } from '../../src/content/designs/readPart';
import { byRole, checkSolution } from '../../src/content/puzzles/checkSolution';
import { SCORES } from '../../src/content/puzzles/puzzleSchema';
import { editYaml } from '../../src/content/yaml/editYaml';
import { CaseRun } from '../../src/runner/puzzles/CaseRun';
import { judge } from '../../src/runner/puzzles/judge';
import { book, draftsOf, mods, storedFor } from './book';

const faults = [];
const tally = { refused: 0, run: 0 };
const stock = mods.files.filter(({ sort }) => sort === 'units').map(({ draft }) => draft);
const earlier = [];

function passes(puzzle, drafts) {
  const { value } = checkSolution(puzzle, drafts);
  tally[value ? 'run' : 'refused']++;
  return value && puzzle.cases.every((_, index) => !new CaseRun(puzzle, value.rules, index).finish().failure);
}

/** A file's lines and wiring on the body of one role, so that it is not refused for its body alone. */
function moved(puzzle, role, { fields: { modules = [], add = [] } }) {
  const items = [...modules, ...add];
  const isLogic = (item) => (typeof item === 'string' ? looksLikeLogic(item) : isBlock(item));
  const wires = Object.entries(Object.assign({}, ...items.filter((item) => item.use)));
  const own = role.given.parts
    .filter(({ wiring }) => !wiring.part.inline)
    .map(({ kind, wiring }) => ({
      use: wiring.part.module.id,
      ...Object.fromEntries(wires.filter(([port]) => port in (kind.ports ?? {}))),
    }));
  return byRole(puzzle, draftsOf({ [role.id]: { modules: [...own, ...items.filter(isLogic)] } }));
}

for (const entry of book.entries()) {
  const puzzle = book.open(entry);
  const { id, roles, par, best } = puzzle;
  const { right, wrong } = storedFor(puzzle);
  const fail = (message) => faults.push(`${id}: ${message}`);
  const before = process.cpuUsage();
  const results = right.flatMap((solution, index) => {
    const { value, problems } = checkSolution(puzzle, byRole(puzzle, draftsOf(solution)));
    const result = value && judge(puzzle, value);
    if (result?.passed) return result;
    fail(`solution ${index + 1}: ${result?.cases.find(({ failure }) => failure).failure ?? problems.map(headline)}`);
    return [];
  });
  const ms = Math.round(process.cpuUsage(before).user / 1000 / right.length);
  const least = Object.fromEntries(SCORES.map((name) => [name, Math.min(...results.map((result) => result[name]))]));
  for (const name of SCORES)
    if (!(results[0]?.[name] <= par[name])) fail(`${name} is ${results[0]?.[name]}, and par is ${par[name]}`);
  if (process.argv.includes('--record') && results.length > 0) {
    const { file } = entry.draft.locate([]);
    const record = (yaml) => {
      for (const name of SCORES) yaml.set(['best', name], least[name]);
    };
    writeFileSync(file, editYaml(readFileSync(file, 'utf8'), record));
  } else if (!isDeepStrictEqual(least, best)) fail(`its "best" is not ${JSON.stringify(least)}; see --record`);

  for (const [index, solution] of [{}, ...wrong].entries()) {
    const drafts = byRole(puzzle, draftsOf(solution));
    if (!checkSolution(puzzle, drafts).value) fail(`wrong solution ${index} cannot be run`);
    else if (passes(puzzle, drafts)) fail(index === 0 ? 'it passes with no logic' : `wrong solution ${index} passes`);
  }
  for (const [name, drafts] of [...stock.map((draft) => [`the stock ${draft.id}`, [draft]]), ...earlier]) {
    const forms = [
      roles.map((_, index) => drafts[index]),
      ...roles.flatMap((role) => drafts.map((draft) => moved(puzzle, role, draft))),
    ];
    if (forms.some((form) => passes(puzzle, form))) fail(`${name} passes`);
  }
  earlier.push(...right.map((solution, index) => [`solution ${index + 1} of ${id}`, draftsOf(solution)]));
  console.log(`${id.padEnd(20)} ${SCORES.map((name) => `${least[name]} ${name}`).join(', ')}; a run takes ${ms} ms`);
}
console.log(`Of the designs that must not pass, ${tally.run} were run and ${tally.refused} were refused.`);
for (const fault of faults) console.error(fault);
process.exitCode = Number(faults.length > 0);
