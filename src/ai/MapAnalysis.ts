import type { MapDefinition } from '../content/maps/MapDefinition';
import { type Area, cellArea, distanceSquared, middleOf, type Point } from '../sim/map/Area';
import { GameMap } from '../sim/map/GameMap';
import { DRIVES, type Drive, IMPASSABLE, type Terrain } from '../sim/map/Terrain';
import { toReach } from '../sim/measures';
import { Sectors } from '../sim/paths/Sectors';
import { WalkGrid } from '../sim/paths/WalkGrid';
import { Routes } from './Routes';

/** Ore further than this from the first cell of a field is another field. */
const FIELD_RADIUS = 10;
const MAX_LOOKOUTS_A_SIDE = 24;
const LOOKOUT_SPACING = 9;

/** An ore field, placed by its middle. */
export interface Field extends Area {
  readonly cells: readonly Point[];
}

/** What anyone can read off the map's preview before the match: terrain, ore and starts, but no units. */
export class MapAnalysis {
  readonly fields: Field[] = [];
  readonly starts: ReadonlyMap<number, Area>;
  /** Places from which, taken together, nearly all of the map is seen. */
  readonly lookouts: Area[] = [];
  readonly middle: Area;
  readonly routes: Routes;
  private readonly map: GameMap;
  /** The drives that cross every terrain, which need no survey. */
  private readonly unhindered: readonly Drive[];
  private readonly sectorsByDrive = new Map<Drive, Sectors>();

  constructor(
    private readonly definition: MapDefinition,
    terrain: readonly Terrain[],
  ) {
    this.map = GameMap.from(definition, terrain);
    this.routes = new Routes(this.map);
    const { width, height } = this.map;
    this.starts = new Map(definition.starts.map(({ player, at }) => [player, cellArea(...at)]));
    this.middle = cellArea(width >> 1, height >> 1);
    this.unhindered = DRIVES.filter((drive) => terrain.every(({ going }) => going[drive] !== IMPASSABLE));
    this.findFields();
    const [across, down] = [width, height].map((side) =>
      Math.min(MAX_LOOKOUTS_A_SIDE, Math.ceil(side / LOOKOUT_SPACING)),
    );
    for (let row = 0.5; row < down; row++)
      for (let column = 0.5; column < across; column++)
        this.lookouts.push(cellArea(Math.floor((column * width) / across), Math.floor((row * height) / down)));
  }

  /** Surveys the ground while the match loads, so that the first thought does not stall it. */
  prepare(): this {
    this.connects('ground', this.middle, this.middle);
    return this;
  }

  connects(drive: Drive, from: Area, to: Area): boolean {
    const { map } = this;
    if (this.unhindered.includes(drive)) return true;
    const sectors = this.sectorsByDrive.get(drive) ?? new Sectors(new WalkGrid(map, { drive, width: 1, height: 1 }));
    this.sectorsByDrive.set(drive, sectors);
    return sectors.islandAt(map.place(from.x, from.y)) === sectors.islandAt(map.place(to.x, to.y));
  }

  /** Whether an area lies on the map, with nothing but open ground in it. */
  isOpen(area: Area): boolean {
    const { map } = this;
    if (!map.contains(area)) return false;
    for (let y = area.y; y < area.y + area.height; y++)
      for (let x = area.x; x < area.x + area.width; x++) if (!map.terrainAt(map.place(x, y)).buildable) return false;
    return true;
  }

  /** Whether a ground unit could cross a cell. */
  isWalkable(x: number, y: number): boolean {
    const { map } = this;
    return map.hasPoint([x, y]) && map.terrainAt(map.place(x, y)).going.ground !== IMPASSABLE;
  }

  /** The terrain of an area that lies on the map. */
  rowsOf({ x, y, width, height }: Area): string[] {
    return this.definition.rows.slice(y, y + height).map((row) => row.slice(x, x + width));
  }

  private findFields(): void {
    const { map } = this;
    const left = map.deposits.amounts.slice();
    for (let first = 0; first < map.size; first++) {
      if (left[first] === 0) continue;
      const origin = map.areaAt(first);
      const around = { x: origin.x - FIELD_RADIUS, y: origin.y, width: 2 * FIELD_RADIUS + 1, height: FIELD_RADIUS + 1 };
      const places = map
        .placesIn(around)
        .filter((place) => left[place] > 0 && distanceSquared(map.areaAt(place), origin) <= toReach(FIELD_RADIUS));
      for (const place of places) left[place] = 0;
      const { x, y } = middleOf(places.map((place) => map.areaAt(place)));
      this.fields.push({ x, y, width: 1, height: 1, cells: places.map((place) => map.pointOf(place)) });
    }
  }
}
