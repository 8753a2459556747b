import type { PlayerData } from '../../../control/PlayerData';
import type { ShotStyle } from '../../../sim/actions/shotStyle';
import { type Area, cellArea, distanceSquared, grown, type Point } from '../../../sim/map/Area';
import { TICKS_PER_SECOND } from '../../../sim/measures';
import type { SeenUnit } from '../../../view/SeenUnit';

/** How many ticks each lasts. */
export const LIFETIMES = { shot: 4, blast: 8, explosion: 12, smoke: 48, sparks: 6, order: 10 } as const;
const FLASH_TICKS = 2;
/** A unit under steady fire flashes no more often than this. */
const TICKS_BETWEEN_FLASHES = 10;
const LULL_TICKS = 4 * TICKS_PER_SECOND;
const DECAL_TICKS = 60 * TICKS_PER_SECOND;
/** More than these could not be told apart on a screen. */
const MOST_EFFECTS = 500;
const MOST_DECALS = 2000;

export interface Effect {
  readonly type: keyof typeof LIFETIMES;
  readonly born: number;
  readonly area: Area;
  /** For a shot, where it comes from; for a blast, how far it goes. */
  readonly from?: Point;
  readonly reach?: number;
  readonly style?: ShotStyle;
}

/** Ground that a blast has scorched, or that is strewn with what is left of a large unit. */
export interface Decal {
  readonly born: number;
  readonly isRubble: boolean;
}

/** Things that are seen for a while and are no part of the match. They age by ticks, so a pause holds them still. */
export class Effects {
  current: Effect[] = [];
  /** By place, the oldest first. */
  readonly decals = new Map<number, Decal>();
  private foughtAt = -Infinity;
  private readonly hitAt = new Map<SeenUnit, number>();

  constructor(private readonly data: PlayerData) {
    const { events, map } = data.view;
    events.on('shot', ({ from, to, style }) => this.add('shot', map.areaAt(to), { from: map.pointOf(from), style }));
    events.on('blast', ({ place, reach, style }) => {
      this.add('blast', map.areaAt(place), { reach, style });
      if (reach > 0 && style?.look !== 'pulse') this.addDecal(map.areaAt(place), false);
    });
    events.on('died', ({ unit }) => {
      const area = grown(unit, 0);
      this.add('explosion', area);
      this.add('smoke', area);
      this.addDecal(area, unit.width * unit.height > 1);
    });
    events.on('repaired', ({ unit }) => this.add('sparks', grown(unit, 0)));
    events.on('hit', ({ unit }) => {
      if (this.isNearView(unit) && !this.hitAt.has(unit)) this.hitAt.set(unit, data.view.ticks);
    });
    events.on('sent', ({ command }) => {
      if (command.player === data.view.player && 'at' in command) this.add('order', cellArea(...(command.at as Point)));
    });
  }

  /** Something in or near the view has been shot at in the last few seconds. */
  get isFighting(): boolean {
    return this.data.view.ticks - this.foughtAt < LULL_TICKS;
  }

  isFlashing(unit: SeenUnit): boolean {
    return this.data.view.ticks - (this.hitAt.get(unit) ?? -Infinity) <= FLASH_TICKS;
  }

  /** Called after every tick. */
  update(): void {
    const { ticks } = this.data.view;
    this.current = this.current.filter(({ type, born }) => ticks - born <= LIFETIMES[type]);
    for (const [unit, tick] of this.hitAt) if (ticks - tick >= TICKS_BETWEEN_FLASHES) this.hitAt.delete(unit);
    for (const [place, { born }] of this.decals) {
      if (ticks - born < DECAL_TICKS && this.decals.size <= MOST_DECALS) break;
      this.decals.delete(place);
    }
  }

  private isNearView(area: Area): boolean {
    return distanceSquared(area, this.data.shown) <= 100;
  }

  private add(type: Effect['type'], area: Area, more?: Pick<Effect, 'from' | 'reach' | 'style'>): void {
    const room = type === 'explosion' || type === 'order' ? 2 * MOST_EFFECTS : MOST_EFFECTS;
    if (!this.isNearView(area)) return;
    const born = this.data.view.ticks;
    if (type !== 'order' && type !== 'sparks') this.foughtAt = born;
    if (this.current.length < room) this.current.push({ type, born, area, ...more });
  }

  private addDecal(area: Area, isRubble: boolean): void {
    const { view } = this.data;
    for (const place of view.map.placesIn(area)) {
      if (!view.isVisible(place) || !view.knownTerrain(place)?.going.ground) continue;
      const decal = { born: view.ticks, isRubble: isRubble || this.decals.get(place)?.isRubble === true };
      this.decals.delete(place);
      this.decals.set(place, decal);
    }
  }
}
