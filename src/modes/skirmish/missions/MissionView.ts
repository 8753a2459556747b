import { type BonusObjective, type Clause, HERO, type Objective } from '../../../content/maps/Mission';
import type { ModuleDefinition } from '../../../sim/design/definitions';
import { type Area, centreOf, type Point } from '../../../sim/map/Area';
import { TICKS_PER_SECOND } from '../../../sim/measures';
import type { SkirmishGame } from '../skirmish';
import { type Advance, advanceOf, advanceOfClause, areaNamed, conditionIn } from './conditions';
import { clauseAt, failureOf, withNames } from './effects';
import { BONUS } from './mission';
import { isAllowed, partsIn, prizesIn, salvagedIn } from './parts';
import { currentObjective, isOnThisDifficulty, missionOf } from './state';

const RADIO_TICKS = 14 * TICKS_PER_SECOND;

export type BonusStatus = BonusObjective & Advance & { readonly status: keyof typeof BONUS };

/** How a mission stands, as its player may know it. */
export class MissionView {
  constructor(private readonly game: SkirmishGame) {}

  /** The step in hand, counted from 0, and how far it has come. */
  get objective(): (Objective & Advance & { step: number }) | undefined {
    const { game } = this;
    const objective = currentObjective(game);
    return objective && { ...objective, step: game.state.step ?? 0, ...advanceOfClause(game, objective, 'held') };
  }

  get isWon(): boolean {
    return this.game.outcome?.winner === HERO;
  }

  get bonuses(): BonusStatus[] {
    const { game } = this;
    return (missionOf(game).bonuses ?? []).map((bonus, index) => {
      const code = game.state[`bonus${index}`];
      const isKept = this.isWon && !conditionIn(bonus);
      const status = code === BONUS.forfeited ? 'forfeited' : code === BONUS.met || isKept ? 'met' : 'open';
      return { ...bonus, status, ...advanceOfClause(game, bonus, `bonusHeld${index}`, true) };
    });
  }

  /** The last line, while it is fresh. */
  get radio(): string | undefined {
    const { game } = this;
    const line = game.ticks - (game.state.saidAt ?? 0) < RADIO_TICKS ? clauseAt(game, 'said')?.say : undefined;
    return line && withNames(game, line);
  }

  /** In seconds: how soon a trigger that only waits for the clock will end the mission. */
  get timeLeft(): number | undefined {
    const { game } = this;
    const left = (missionOf(game).triggers ?? [])
      .filter(({ fail, time, survive, unless }) => fail && (time ?? survive) && !unless)
      .filter(
        (trigger) => isOnThisDifficulty(game, trigger) && (!trigger.during || trigger.during - 1 === game.state.step),
      )
      .map((trigger) => advanceOf(game, trigger))
      .map(({ done, needed }) => Math.max(0, needed - done));
    return left.length > 0 ? Math.min(...left) : undefined;
  }

  get isJammed(): boolean {
    return this.game.state.isJammed === 1;
  }

  get failure(): string | undefined {
    return failureOf(this.game);
  }

  get salvaged(): string[] {
    return salvagedIn(this.game);
  }

  /** Where the objective, the open bonuses and the wrecks to salvage lie. */
  get flags(): { at: Point; sort: 'objective' | 'bonus' | 'wreck'; area?: Area }[] {
    const { game } = this;
    const flagOf = (clause: Clause | undefined, sort: 'objective' | 'bonus') => {
      const name = clause?.enter ?? clause?.clear;
      const area = name === undefined ? undefined : areaNamed(game, name);
      const at = clause?.mark ?? clause?.reach ?? (area && centreOf(area));
      return at ? [{ at, sort, area }] : [];
    };
    return [
      ...(missionOf(game).bonuses ?? []).flatMap((bonus, index) =>
        game.state[`bonus${index}`] ? [] : flagOf(bonus, 'bonus'),
      ),
      ...prizesIn(game).map(({ place }) => ({ at: game.map.pointOf(place), sort: 'wreck' as const })),
      ...flagOf(currentObjective(game), 'objective'),
    ];
  }

  allows(module: ModuleDefinition): boolean {
    return isAllowed(module, partsIn(this.game));
  }
}
