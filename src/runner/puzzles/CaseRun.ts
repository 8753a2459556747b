import { HERO } from '../../content/maps/Mission';
import type { Puzzle } from '../../content/puzzles/Puzzle';
import { Match } from '../../modes/Match';
import { advanceOf, isMet } from '../../modes/skirmish/missions/conditions';
import { failureOf } from '../../modes/skirmish/missions/effects';
import { missionSetup } from '../../modes/skirmish/missions/mission';
import { currentObjective, missionOf } from '../../modes/skirmish/missions/state';
import type { SkirmishPlayerView } from '../../modes/skirmish/SkirmishPlayerView';
import type { SkirmishGame } from '../../modes/skirmish/skirmish';
import type { Rules } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';

export interface CaseResult {
  /** Why it failed, if it did. */
  readonly failure: string | undefined;
  readonly ore: number;
  readonly ticks: number;
}

/** One case of a puzzle, in which nobody gives an order. It runs the same way every time. */
export class CaseRun {
  private readonly match: Match<SkirmishGame>;
  private oreLost = 0;

  constructor(
    private readonly puzzle: Puzzle,
    rules: Rules,
    index: number,
  ) {
    const setup = missionSetup(puzzle.cases[index], index + 1);
    this.match = new Match(rules as Rules<SkirmishGame>, setup, undefined, { isCopy: true });
    this.match.game.events.on('died', ({ unit }) => {
      if (unit.player === HERO) this.oreLost += unit.design.cost;
    });
  }

  get ticks(): number {
    return this.match.game.ticks;
  }

  get unitCount(): number {
    return this.match.game.units.all.length;
  }

  get isOver(): boolean {
    return this.match.game.outcome !== undefined || this.ticks >= this.puzzle.seconds * TICKS_PER_SECOND;
  }

  /** Each unit counts its price, and then that again times the share of it that is gone. */
  get result(): CaseResult {
    const { game } = this.match;
    const ore = game.units
      .ownedBy(HERO)
      .reduce(
        (sum, { design, hp, maxHp, isFinished }) => sum + design.cost * (isFinished ? 2 - hp / maxHp : 1),
        2 * this.oreLost,
      );
    return { failure: this.failure, ore, ticks: game.ticks };
  }

  /** A spectator's. */
  view(): SkirmishPlayerView {
    return this.match.viewFor() as SkirmishPlayerView;
  }

  tick(): void {
    this.match.tick();
  }

  finish(): CaseResult {
    while (!this.isOver) this.tick();
    return this.result;
  }

  private get failure(): string | undefined {
    const { game } = this.match;
    if (game.outcome?.winner === HERO) return undefined;
    const { triggers = [] } = missionOf(game);
    // A player who is out is not told which rule that broke.
    const broken = triggers.find((trigger) => trigger.fail && trigger.lose && isMet(advanceOf(game, trigger)));
    if (game.player(HERO).out) return broken?.fail ?? 'All of your units are gone';
    return (
      failureOf(game) ??
      `${game.outcome ? 'Nothing is left that could do it' : 'Time is up'}: ${currentObjective(game)?.text}`
    );
  }
}
