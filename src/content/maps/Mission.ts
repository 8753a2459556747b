/** A mission as checked data. missionSchema.ts says what each field means. */

import type { UnitDefinition } from '../../sim/design/definitions';
import type { Point } from '../../sim/map/Area';
import type { Placement } from './MapDefinition';

/** A mission is this player's. */
export const HERO = 1;
/** Who owns a wave unless it says otherwise. */
export const FOE = 2;
/** In place of a unit's id. */
export const ANY_UNIT = 'all';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Things that a mission can ask a player to do at the keys. */
export const GESTURES = ['select', 'selectSeveral', 'group', 'twoGroups', 'groupFactory', 'inspect'] as const;
export type Gesture = (typeof GESTURES)[number];

export type MissionConditions = Record<'enter' | 'clear' | 'destroy' | 'have' | 'lack' | 'lose' | 'see', string> &
  Record<'hold' | 'gather' | 'survive' | 'time' | 'write' | 'field', number> & { reach: Point; do: Gesture };

/** It has at most one of the `MissionConditions`. */
export interface MissionCondition extends Readonly<Partial<MissionConditions>> {
  readonly count: number;
  readonly within: number;
  readonly unit?: string;
  readonly player?: number;
}

export interface Wave {
  readonly of?: Readonly<Record<string, number>>;
  readonly copy?: number;
  readonly answer?: number;
  readonly among?: readonly string[];
  readonly from: Point | readonly Point[];
  readonly to?: Point;
  readonly player?: number;
  readonly growth?: number;
}

export type MissionEffects = Record<'remove' | 'gain' | 'reveal' | 'say' | 'fail', string> &
  Record<'ore' | 'give' | 'tier', number> & {
    units: readonly Placement[];
    wave: Wave;
    send: { readonly unit: string; readonly player?: number; readonly to: Point };
    jam: boolean;
  };

/** A condition and its effects: an objective, a bonus or a trigger. */
export interface Clause extends MissionCondition, Readonly<Partial<MissionEffects>> {
  readonly units: readonly Placement[];
  readonly for?: number;
  readonly unless?: MissionCondition;
  readonly mark?: Point;
}

export interface Objective extends Clause {
  readonly text: string;
  readonly message: string;
}

export interface BonusObjective extends Clause {
  readonly text: string;
  readonly rewards?: readonly string[];
}

export interface MissionTrigger extends Clause {
  readonly during?: number;
  readonly every?: number;
  readonly times?: number;
  readonly difficulty?: readonly Difficulty[];
}

/** With objectives a map is a mission. */
export interface Mission {
  readonly objectives?: readonly Objective[];
  readonly bonuses?: readonly BonusObjective[];
  readonly triggers?: readonly MissionTrigger[];
  readonly areas?: Readonly<Record<string, { readonly at: Point; readonly size: Point }>>;
  /** Each may name those before it. */
  readonly designs?: readonly UnitDefinition[];
  readonly allies?: readonly number[];
  readonly hunt?: boolean;
  readonly parts?: readonly string[];
  readonly salvage?: readonly string[];
  readonly rewards?: readonly string[];
  readonly par?: number;
  readonly briefing?: string;
  readonly debriefing?: string;
  readonly hint?: string;
  readonly chart?: { readonly act: string; readonly after?: readonly string[]; readonly needs?: number };
  readonly next?: string;
}

export const placesOf = (at: Point | readonly Point[]) => (Array.isArray(at[0]) ? at : [at]) as readonly Point[];
