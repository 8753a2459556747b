import type { MatchState } from '../../modes/Match';
import type { Snapshot } from '../../sim/Snapshot';
import { borrowCbor, fromCbor, pack } from './packing';
import { type UnitColumns, type UnitShapes, UnitWriter, unitReader } from './unitColumns';

type Layer = Uint8Array | Uint16Array;
/** For each cell that differs from the layer before: how far it is from the last such cell, and its value. */
type Changes = number[];

/** A layer in which more cells than this have changed is stored whole. */
const MOST_CHANGED_SHARE = 1 / 8;

/** A state, less what its bundle stores in other ways. */
interface Entry {
  /** As CBOR, so that it is encoded only once, and decoded only if it is wanted. */
  readonly rest: Uint8Array;
  readonly layers: readonly (Layer | Changes)[];
  readonly units: UnitShapes;
}

export interface StoredBundle {
  readonly entries: Entry[];
  readonly columns: UnitColumns;
}

const layersOf = ({ terrain, deposits, remembered }: Snapshot): Layer[] => [terrain, deposits, ...remembered];

/** Fields keep their order, which a snapshot's hash depends on. */
function withArrays(state: MatchState, [terrain, deposits, ...remembered]: Layer[], values?: Int32Array): MatchState {
  const { snapshot } = state;
  const units = { ...snapshot.units, values };
  return { ...state, snapshot: { ...snapshot, terrain, deposits, remembered, units } as Snapshot };
}

function changesBetween(before: Layer | undefined, layer: Layer): Changes | undefined {
  if (before?.length !== layer.length) return undefined;
  const changes: Changes = [];
  for (let place = 0, last = 0; place < layer.length; place++) {
    if (layer[place] === before[place]) continue;
    changes.push(place - last, layer[place]);
    last = place;
  }
  return changes.length / 2 > MOST_CHANGED_SHARE * layer.length ? undefined : changes;
}

function applyChanges(layer: Layer, changes: Changes): Layer {
  for (let index = 0, place = 0; index < changes.length; index += 2) {
    place += changes[index];
    layer[place] = changes[index + 1];
  }
  return layer;
}

/** The states of neighbouring keyframes, which are much alike, laid out to be compressed together. */
export class Bundle {
  /** Before compression. The time that packing takes goes by it. */
  byteLength = 0;
  private readonly entries: Entry[] = [];
  private readonly units = new UnitWriter();
  private lastLayers: Layer[] = [];

  get length(): number {
    return this.entries.length;
  }

  add(state: MatchState): void {
    const { units } = state.snapshot;
    const copies = layersOf(state.snapshot).map((layer) => layer.slice());
    const layers = copies.map((layer, index) => changesBetween(this.lastLayers[index], layer) ?? layer);
    const rest = new Uint8Array(borrowCbor(withArrays(state, [])));
    this.entries.push({ rest, layers, units: this.units.add(units) });
    this.lastLayers = copies;
    this.byteLength += layers.reduce((sum, { length }) => sum + length, rest.length + units.values.byteLength);
  }

  pack(): Uint8Array {
    return pack({ entries: this.entries, columns: this.units.columns } satisfies StoredBundle, 'small');
  }
}

export function stateIn({ entries, columns }: StoredBundle, index: number): MatchState {
  const nextUnits = unitReader(columns);
  let layers: Layer[] = [];
  let values: Int32Array | undefined;
  for (const entry of entries.slice(0, index + 1)) {
    layers = entry.layers.map((layer, which) => (Array.isArray(layer) ? applyChanges(layers[which], layer) : layer));
    values = nextUnits(entry.units);
  }
  return withArrays(fromCbor(entries[index].rest) as MatchState, layers, values);
}
