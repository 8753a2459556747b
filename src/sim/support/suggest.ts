import { distance } from 'fastest-levenshtein';

/** The known name that `typed` most likely misspells, if any is close. */
export function nearestName(typed: string, known: Iterable<string>): string | undefined {
  let fewestEdits = Math.min(3, Math.ceil(typed.length / 2)) + 1;
  let nearest: string | undefined;
  for (const name of known) {
    if (name === typed || Math.abs(name.length - typed.length) >= fewestEdits) continue;
    const edits = distance(typed.toLowerCase(), name.toLowerCase());
    if (edits < fewestEdits) [fewestEdits, nearest] = [edits, name];
  }
  return nearest;
}

const MOST_LISTED = 24;

/** The end of an error message: the likely name, or else the ones that would do. */
export function suggest(typed: string, known: Iterable<string>): string {
  const names = [...known];
  const isPartOf = (name: string) => name.split('-').includes(typed.toLowerCase());
  const nearest = names.find((name) => name !== typed && isPartOf(name)) ?? nearestName(typed, names);
  if (nearest) return `; did you mean "${nearest}"?`;
  if (names.length === 0) return '';
  return `; choose from ${names.slice(0, MOST_LISTED).join(', ')}${names.length > MOST_LISTED ? ', ...' : ''}`;
}
