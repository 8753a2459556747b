import type { PlayerData } from '../../control/PlayerData';
import { type Area, cellArea, distanceSquared, type Point } from '../../sim/map/Area';
import type { SeenUnit } from '../../view/SeenUnit';

/** How many ticks each lasts. */
export const LIFETIMES = { tracer: 3, blast: 6, explosion: 10, sparks: 6, order: 10 } as const;
const FLASH_TICKS = 2;

export interface Effect {
  readonly type: keyof typeof LIFETIMES;
  readonly born: number;
  readonly area: Area;
  /** For a tracer, where it comes from; for a blast, how far it goes. */
  readonly from?: Point;
  readonly reach?: number;
}

/** Things that are seen for a moment and are no part of the match. They age by ticks, so a pause holds them still. */
export class Effects {
  private effects: Effect[] = [];
  private readonly hitAt = new Map<SeenUnit, number>();

  constructor(private readonly data: PlayerData) {
    const { events, map } = data.view;
    const areaOf = ({ x, y, width, height }: Area) => ({ x, y, width, height });
    events.on('shot', ({ from, to }) => this.add('tracer', map.areaAt(to), map.pointOf(from)));
    events.on('blast', ({ place, reach }) => this.add('blast', map.areaAt(place), undefined, reach));
    events.on('died', ({ unit }) => this.add('explosion', areaOf(unit)));
    events.on('repaired', ({ unit }) => this.add('sparks', areaOf(unit)));
    events.on('hit', ({ unit }) => this.isNearView(unit) && this.hitAt.set(unit, data.view.ticks));
    events.on('sent', ({ command }) => {
      if (command.player === data.view.player && 'at' in command) this.add('order', cellArea(...(command.at as Point)));
    });
  }

  get current(): readonly Effect[] {
    return this.effects;
  }

  isFlashing(unit: SeenUnit): boolean {
    return this.hitAt.has(unit);
  }

  /** Called after every tick. */
  update(): void {
    const { ticks } = this.data.view;
    this.effects = this.effects.filter(({ type, born }) => ticks - born <= LIFETIMES[type]);
    for (const [unit, tick] of this.hitAt) if (ticks - tick > FLASH_TICKS) this.hitAt.delete(unit);
  }

  private isNearView(area: Area): boolean {
    return distanceSquared(area, this.data.shown) <= 100;
  }

  private add(type: Effect['type'], area: Area, from?: Point, reach?: number): void {
    if (this.isNearView(area)) this.effects.push({ type, born: this.data.view.ticks, area, from, reach });
  }
}
