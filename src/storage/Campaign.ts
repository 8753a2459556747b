import type { Mods } from '../content/Mods';
import type { MapDefinition } from '../content/maps/MapDefinition';
import { DIFFICULTIES, type Difficulty } from '../content/maps/Mission';
import { TICKS_PER_SECOND } from '../sim/measures';
import { lowest } from '../sim/support/lowest';
import { type MissionRecord, Progress, type ProgressData, recordIn, withRecord } from './Progress';

export type Medals = NonNullable<MissionRecord['medals']>;

/** How a mission went. */
export interface MissionResult {
  readonly isWon: boolean;
  readonly ticks: number;
  readonly bonuses: readonly { readonly status: string; readonly rewards?: readonly string[] }[];
  readonly salvaged: readonly string[];
  readonly favourite?: MissionRecord['favourite'];
}

export const isTutorial = (id: string): boolean => /^tutorial-\d+$/.test(id);

export const chartedIds = (mods: Mods): string[] => mods.mapIdsWith('chart');

/** The missions that have a place on the chart, and what a player has made of them. */
export class Campaign {
  constructor(
    readonly missions: readonly MapDefinition[],
    readonly progress: ProgressData,
  ) {}

  /** It throws if the progress or one of the missions cannot be read, since a chart with a hole would mislead. */
  static open(mods: Mods, home: string): Campaign {
    return new Campaign(
      chartedIds(mods).map((id) => mods.map(id)),
      new Progress(home).read(),
    );
  }

  get difficulty(): Difficulty {
    return this.progress.campaign.difficulty ?? 'normal';
  }

  recordOf({ id }: Pick<MapDefinition, 'id'>): MissionRecord | undefined {
    return recordIn(this.progress.missions, id);
  }

  /** How many more of the missions that lead to it must be won. */
  winsNeededFor(map: MapDefinition): number {
    const { after = [], needs = Math.min(1, after.length) } = map.chart ?? {};
    return this.recordOf(map) ? 0 : Math.max(0, needs - after.filter((id) => this.recordOf({ id })).length);
  }

  /** The modules earned so far, with those that a mission issues. */
  partsFor(map?: MapDefinition): string[] {
    const won = this.missions.filter((mission) => this.recordOf(mission));
    const earned = won.flatMap(({ parts = [], rewards = [] }) => [...parts, ...rewards]);
    return [...new Set([...earned, ...(this.progress.campaign.parts ?? []), ...(map?.parts ?? [])])];
  }

  /** The id of the design on which the player's wins have spent most. */
  get favourite(): string | undefined {
    const spent = new Map<string, number>();
    for (const { favourite } of this.progress.missions)
      if (favourite) spent.set(favourite.id, (spent.get(favourite.id) ?? 0) + favourite.ore);
    return lowest(spent, ([, ore]) => -ore)?.[0];
  }

  /** A mission as this player meets it. */
  prepared(map: MapDefinition, difficulty = this.difficulty): MapDefinition {
    return { ...map, difficulty, ...(map.chart && { parts: this.partsFor(map), favourite: this.favourite }) };
  }
}

export function medalsFor(map: MapDefinition, { isWon, ticks, bonuses }: MissionResult): Medals {
  const level = isWon ? DIFFICULTIES.indexOf(map.difficulty ?? 'normal') + 1 : 0;
  return {
    victory: level,
    speed: Math.floor(ticks / TICKS_PER_SECOND) <= (map.par ?? -1) ? level : 0,
    bonuses: bonuses.length > 0 && bonuses.every(({ status }) => status === 'met') ? level : 0,
  };
}

/** What was salvaged is kept even after a defeat. */
export function partsWonIn(map: MapDefinition, { isWon, bonuses, salvaged }: MissionResult): string[] {
  const sources = isWon ? [map, ...bonuses.filter(({ status }) => status === 'met')] : [];
  return map.chart ? [...new Set([...sources.flatMap(({ rewards = [] }) => rewards), ...salvaged])] : [];
}

/** A mission of the chart counts only if the campaign started it, with the parts that had been earned. */
export const counts = (map: MapDefinition): boolean => !map.chart || map.difficulty !== undefined;

/** The best of each figure is kept, so the same result may be added twice. */
export function withResult(progress: ProgressData, map: MapDefinition, result: MissionResult): ProgressData {
  if (!counts(map)) return progress;
  const won = partsWonIn(map, result);
  const parts = [...new Set([...(progress.campaign.parts ?? []), ...won])];
  const campaign = won.length > 0 ? { ...progress.campaign, parts } : progress.campaign;
  if (!result.isWon) return { ...progress, campaign };
  const before = recordIn(progress.missions, map.id);
  const now = medalsFor(map, result);
  const best = (medal: keyof Medals) => Math.max(now[medal], before?.medals?.[medal] ?? 0);
  const record = {
    id: map.id,
    medals: { victory: best('victory'), speed: best('speed'), bonuses: best('bonuses') },
    ticks: Math.min(result.ticks, before?.ticks ?? Infinity),
    favourite: map.chart && result.favourite,
  };
  return { ...progress, campaign, missions: withRecord(progress.missions, record) };
}
