import type { Mods } from '../content/Mods';
import type { MapDefinition } from '../content/maps/MapDefinition';
import { MAX_MAP_BYTES, readDraft } from '../content/yaml/readDraft';
import { playerFolder } from '../playerFolder';
import { chartedIds, isTutorial } from '../storage/Campaign';
import { Progress, recordIn } from '../storage/Progress';
import { PuzzleBook } from '../storage/puzzles/PuzzleBook';
import { quietly } from '../storage/quietly';
import { layOutChart } from '../ui/campaign/chartLayout';
import { type ModOptions, openMods } from './openMods';
import { type JsonOption, printOutput } from './printOutput';

export function missions(options: ModOptions & JsonOption): void {
  const mods = openMods(options);
  const progress = new Progress(playerFolder()).read();
  const list = inPlayingOrder(mods).map((id) => ({
    id,
    kind: isTutorial(id) ? 'tutorial' : 'mission',
    done: recordIn(progress.missions, id) !== undefined,
  }));
  for (const { draft, key } of new PuzzleBook(mods).entries())
    list.push({ id: draft.id, kind: 'puzzle', done: recordIn(progress.puzzles, key)?.best !== undefined });
  const lines = list.map(({ id, kind, done }) => `${done ? 'done' : '    '}  ${kind.padEnd(8)}  ${id}`);
  printOutput(options, list, lines);
}

/** The tutorial, the campaign as its chart has it, and then the rest. The files are read, but not checked. */
function inPlayingOrder(mods: Mods): string[] {
  const chartOf = (id: string) => readDraft(mods.fileOf('maps', id).path, MAX_MAP_BYTES).fields.chart;
  const maps = chartedIds(mods).map((id) => ({ id, chart: chartOf(id) }) as MapDefinition);
  const charted = quietly(() => layOutChart(maps, false).nodes.map(({ map }) => map.id)) ?? [];
  const { missionIds } = mods;
  return [...new Set([...missionIds.filter(isTutorial), ...charted, ...missionIds])].filter((id) =>
    missionIds.includes(id),
  );
}
