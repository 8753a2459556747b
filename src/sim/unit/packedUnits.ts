import type { Design } from '../design/Design';
import type { Game } from '../Game';
import { ABOARD, ALERTED, BODY_LISTS, RESTS_UNTIL, SEES_FROM } from './cells';
import { isValidUnit } from './isValidUnit';

/** The names of a design's cells and lists, so that a stored unit still fits after a module has gained or lost one. */
interface Layout {
  design: number;
  cells: string[];
  lists: string[];
}

export interface PackedUnits {
  layouts: Layout[];
  /** For each unit: id, layout, player, place, hp, its cells, and its lists, each behind its length. */
  values: Int32Array;
}

export const HEAD = 5;
/** Putting a unit on the map changes these, in it and in others. */
const SLEEP_CELLS = [RESTS_UNTIL, ALERTED];

export function packUnits(game: Game): PackedUnits {
  const { units, lists } = game;
  const layouts = new Map<Design, number>();
  let length = 0;
  for (const unit of units.all) {
    const { design } = unit;
    if (!layouts.has(design)) layouts.set(design, layouts.size);
    length += HEAD + unit.cellCount + design.lists.length;
    for (const items of lists.allOf(unit)) length += items?.length ?? 0;
  }

  const values = new Int32Array(length);
  let end = 0;
  for (const unit of units.all) {
    const { design } = unit;
    values[end++] = unit.id;
    values[end++] = layouts.get(design) as number;
    values[end++] = unit.player;
    values[end++] = unit.place;
    values[end++] = unit.hp;
    end = unit.copyCellsTo(values, end);
    const own = lists.allOf(unit);
    for (let list = 0; list < design.lists.length; list++) {
      const items = list < own.length ? own[list] : undefined;
      values[end++] = items?.length ?? 0;
      if (items) for (let i = 0; i < items.length; i++) values[end++] = items[i];
    }
  }
  return {
    layouts: [...layouts.keys()].map((design) => ({
      design: game.catalogue.numberOf(design),
      cells: design.cells.map(({ name }) => name),
      lists: [...design.lists],
    })),
    values,
  };
}

export function unpackUnits(game: Game, { layouts, values }: PackedUnits, nextId: number): void {
  let at = 0;
  const read = (count: number) => {
    if (!(count >= 0 && at + count <= values.length)) throw new RangeError('A unit is cut short');
    at += count;
    return values.subarray(at - count, at);
  };
  const sources = new Map<Layout, number[]>();
  const sleep: number[] = [];
  while (at < values.length) {
    const [id, layoutIndex, player, place, hp] = read(HEAD);
    const layout = layouts[layoutIndex];
    const cells = read(layout.cells.length);
    const lists = layout.lists.map(() => Array.from(read(values[at++])));
    const listsCalled = (names: readonly string[]) => indicesIn(layout.lists, names).map((list) => lists[list] ?? []);
    const design = game.fittings.designWith(game.catalogue.design(layout.design), listsCalled(BODY_LISTS));
    const from =
      sources.get(layout) ??
      indicesIn(
        layout.cells,
        design.cells.map(({ name }) => name),
      );
    sources.set(layout, from);

    if (id < game.units.nextId || id >= nextId) throw new RangeError('its units are out of order');
    game.units.nextId = id;
    const unit = game.units.create(design, game.player(player));
    unit.hp = hp;
    for (let cell = 0; cell < from.length; cell++) if (from[cell] >= 0) unit.set(cell, cells[from[cell]]);
    game.lists.writeAll(unit, listsCalled(design.lists));
    if (!isValidUnit(game, unit, place)) throw new RangeError(`unit ${id} is, or is doing, what it cannot be`);
    for (const cell of SLEEP_CELLS) sleep.push(unit.get(cell));
    if (unit.get(ABOARD) === 0) game.enter(unit, place, unit.get(SEES_FROM));
    else game.map.position(unit, place);
  }
  let next = 0;
  for (const unit of game.units.all) for (const cell of SLEEP_CELLS) unit.set(cell, sleep[next++]);
  game.units.nextId = nextId;
  game.units.regroup();
}

const indicesIn = (stored: readonly string[], names: readonly string[]) =>
  names.map((name, index) => (stored[index] === name ? index : stored.indexOf(name)));
