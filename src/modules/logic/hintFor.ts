import { FUNCTIONS } from './functions';
import { usageOf } from './LogicFunction';
import { QUERIES, usageOfQuery } from './queries';

const HINTS = new Map([
  ['team', 'a team cell is written team.NAME'],
  ['state', "logic cannot read its state; put the line in that state's block, or have each state write a cell"],
  ...['true', 'yes'].map((word) => [word, `write 1 for "${word}"`] as const),
  ...['false', 'no', 'none', 'null', 'nil', 'nothing'].map((word) => [word, `write 0 for "${word}"`] as const),
]);

/** What was likely meant by a name that is read as a cell, and that nothing writes. */
export function hintFor(name: string, designIds: ReadonlySet<string>): string | undefined {
  const [known, query] = [FUNCTIONS.get(name), QUERIES.get(name)];
  const usage = known ? usageOf(name, known) : query && usageOfQuery(name, query);
  const hint = designIds.has(name)
    ? `the design is written design(${name})`
    : usage && `the function is written ${usage}`;
  return HINTS.get(name.toLowerCase()) ?? (hint && `nothing writes the cell "${name}"; ${hint}`);
}
