import type { MapDefinition } from '../../content/maps/MapDefinition';

export interface ChartNode {
  readonly map: MapDefinition;
  /** How many missions of its act come before it. */
  readonly column: number;
  /** Of the screen, from the chart's top. */
  readonly row: number;
}

export interface Chart {
  readonly nodes: readonly ChartNode[];
  readonly titles: readonly { readonly act: string; readonly row: number }[];
  readonly rows: number;
}

/** Each act is a band, in which a mission stands to the right of those that lead to it. */
export function layOutChart(missions: readonly MapDefinition[], isRoomy: boolean): Chart {
  const byId = new Map(missions.map((map) => [map.id, map]));
  const depths = new Map<MapDefinition, number>();
  const depthOf = (map: MapDefinition): number => {
    if (depths.has(map)) return depths.get(map) as number;
    // Missions may lead to each other in a circle.
    depths.set(map, 0);
    const earlier = (map.chart?.after ?? []).flatMap((id) => byId.get(id) ?? []);
    depths.set(map, Math.max(-1, ...earlier.map(depthOf)) + 1);
    return depths.get(map) as number;
  };
  const ordered = missions.toSorted((a, b) => depthOf(a) - depthOf(b) || (a.id < b.id ? -1 : 1));
  const nodes: ChartNode[] = [];
  const titles: Chart['titles'][number][] = [];
  let top = 0;
  for (const act of new Set(ordered.map(({ chart }) => chart?.act ?? ''))) {
    const own = ordered.filter(({ chart }) => chart?.act === act);
    const columns = [...new Set(own.map(depthOf))].map((depth) => own.filter((map) => depthOf(map) === depth));
    const height = Math.max(...columns.map(({ length }) => length)) | 1;
    titles.push({ act, row: top });
    top += isRoomy ? 2 : 1;
    columns.forEach((maps, column) => {
      const rowOf = (lane: number) =>
        maps.length === 1 ? height >> 1 : Math.round((lane * (height - 1)) / (maps.length - 1));
      nodes.push(...maps.map((map, lane) => ({ map, column, row: top + rowOf(lane) })));
    });
    top += height + Number(isRoomy);
  }
  return { nodes, titles, rows: top };
}

const [LEFT, RIGHT, UP, DOWN] = [1, 2, 4, 8];
const JOINTS = ' ───│┘└┴│┐┌┬│┤├┼';

/** The characters that join each column of an act to the next, by column and row. */
export function jointsOf({ nodes }: Chart): { column: number; row: number; joint: string }[] {
  const arms = new Map<string, number>();
  const add = (column: number, row: number, arm: number) =>
    arms.set(`${column} ${row}`, (arms.get(`${column} ${row}`) ?? 0) | arm);
  for (const to of nodes)
    for (const from of nodes) {
      const { act, after = [] } = to.map.chart ?? {};
      if (from.column !== to.column - 1 || from.map.chart?.act !== act || !after.includes(from.map.id)) continue;
      add(from.column, from.row, LEFT);
      add(from.column, to.row, RIGHT);
      for (let row = Math.min(from.row, to.row); row < Math.max(from.row, to.row); row++) {
        add(from.column, row, DOWN);
        add(from.column, row + 1, UP);
      }
    }
  return [...arms].map(([key, bits]) => {
    const [column, row] = key.split(' ').map(Number);
    return { column, row, joint: JOINTS[bits] };
  });
}
