import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { printable } from '../../content/text';
import type { Game } from '../../sim/Game';
import { borrowSnapshot } from '../../sim/Snapshot';
import { faultOf } from '../../sim/support/InputError';
import { writeWhole } from '../../storage/writeWhole';
import { VERSION } from '../protocol';

const MOST_LISTED = 20;

/** A snapshot with its units spelt out, so that a difference has a name. */
function readable(game: Game): object {
  const { units: _packed, ...rest } = borrowSnapshot(game);
  const units = game.units.all.map((unit) => {
    const { id, design, player, x, y, hp } = unit;
    const cells = Object.fromEntries(design.cells.map(({ name }, cell) => [name, unit.get(cell)]));
    const lists = Object.fromEntries(design.lists.map((name, list) => [name, game.lists.read(unit, list)]));
    return [`${id} (${design.id})`, { player, x, y, hp, cells, lists }];
  });
  return { ticks: rest.ticks, units: Object.fromEntries(units), ...(rest as object) };
}

function* differences(here: unknown, there: unknown, path: string): Generator<string> {
  if (here === there) return;
  if (!(here instanceof Object && there instanceof Object)) {
    const shown = (value: unknown) => (value instanceof Object ? 'something' : String(value ?? 'nothing'));
    yield `${path}: ${shown(here)} here, ${shown(there)} at the host`;
    return;
  }
  const [ours, theirs] = [here, there] as Record<string, unknown>[];
  const keys = ArrayBuffer.isView(here)
    ? (here as Uint8Array).keys()
    : new Set([...Object.keys(here), ...Object.keys(there)]);
  for (const key of keys)
    if (ours[key] !== theirs[key]) yield* differences(ours[key], theirs[key], path ? `${path}.${key}` : String(key));
}

/** Compares two copies of a match now. What it returns writes the report, and gives a line with the first difference. */
export function desyncReport(home: string, here: Game, host: Game, noticedAt: number): () => string {
  const found: string[] = [];
  for (const line of differences(readable(here), readable(host), ''))
    if (found.push(printable(line)) === MOST_LISTED) break;
  const first = found[0] ?? 'nothing differs any more';
  const path = join(home, 'reports', `desync-${randomUUID().slice(0, 8)}.txt`);
  const head = `Cogfront ${VERSION} on Node ${process.version}\nThe hashes differed after tick ${noticedAt}. At tick ${host.ticks}, first difference first:`;
  return () => {
    const fault = faultOf(() => writeWhole(path, `${head}\n${found.join('\n')}\n`));
    return `Out of step, and put right: ${first}. ${fault ?? `See ${path}`}`;
  };
}
