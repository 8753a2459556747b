import type { CommandSink } from '../control/GameController';
import { Random } from '../sim/Random';
import type { PlayerView } from '../view/PlayerView';
import type { AiProfile } from './AiProfile';
import { commandArmy } from './army/commandArmy';
import { raidEarly } from './army/raids';
import { scout } from './army/scouting';
import { strike } from './army/strikes';
import { rushWithTurrets } from './army/turretRush';
import type { Commander } from './Commander';
import { researchArtillery } from './economy/artillery';
import { construct } from './economy/construction';
import { expand } from './economy/expansion';
import { fortify } from './economy/fortification';
import { employWorkers } from './economy/labour';
import { designHarvester } from './economy/leanHarvester';
import { armIfOutnumbered, makeFighters } from './economy/production';
import { measureYield } from './economy/rates';
import { lendHands } from './economy/siteCrews';
import { keepLastDepot } from './economy/upkeep';
import { makeWorkers } from './economy/workers';
import { listen, observe } from './judgement/intel';
import { type Pace, paceFor, type Simulator } from './judgement/Simulator';
import { canStudy, study } from './judgement/study';
import type { MapAnalysis } from './MapAnalysis';
import { PacedController } from './PacedController';
import { newPlans, type Plans } from './Plans';
import { Situation } from './Situation';

type Step = (situation: Situation) => unknown;

/** In order of their call on the ore and on its commands. */
const USUAL_STEPS = [
  // It compares where enemies are with where they were, so it comes before they are noted.
  strike,
  measureYield,
  observe,
  commandArmy,
  scout,
  fortify,
  keepLastDepot,
  designHarvester,
  armIfOutnumbered,
  raidEarly,
  researchArtillery,
  makeWorkers,
  expand,
  construct,
  lendHands,
  makeFighters,
  employWorkers,
];
/** A level that takes turns sees to its base in every other thought, and to its army in the rest, or in each if that is busy. */
const ARMY_STEPS = [observe, commandArmy];
const BASE_STEPS = [measureYield, scout, fortify, makeWorkers, expand, construct, makeFighters, employWorkers];
const TURRET_RUSH = [observe, rushWithTurrets, makeWorkers, employWorkers];

/** What an AI is given besides its view, all of which any player has. */
export interface AiTools {
  readonly mapAnalysis: MapAnalysis;
  readonly simulator: Simulator;
}

/** A computer player. It sees through a PlayerView and acts through a GameController, as a person does. */
export class Ai implements Commander {
  readonly plans: Plans;
  private readonly controller: PacedController;
  private readonly pace: Pace;

  constructor(
    private readonly view: PlayerView,
    match: CommandSink,
    private readonly player: number,
    private readonly profile: AiProfile,
    private readonly tools: AiTools,
    seed: number,
    /** Whatever these lack begins afresh. */
    plans?: Partial<Plans>,
  ) {
    this.plans = newPlans(Random.seeded(seed, player).state, plans);
    this.controller = new PacedController(match, player, this.plans, profile);
    this.pace = paceFor(view.players.length);
    listen(view, this.plans);
  }

  /** Players think and study on different ticks, so that no tick pays for it all. */
  update(): void {
    const { view, profile, plans, controller, pace } = this;
    const phase = (view.ticks + 2 * this.player) % profile.ticksBetweenThoughts;
    if (phase === 0 && controller.earn()) this.take(this.steps);
    if (profile.foresight === 0 || (view.ticks + pace.stagger * this.player) % pace.ticks !== 1) return;
    plans.workOwed = Math.max(0, plans.workOwed - profile.foresight * pace.ticks);
    if (canStudy(plans, profile, view.ticks)) this.take([study]);
  }

  private get steps(): readonly Step[] {
    const { view, profile, plans } = this;
    if (profile.fixation === 'turrets') return TURRET_RUSH;
    if (!profile.takesTurns) return USUAL_STEPS;
    if (Math.floor(view.ticks / profile.ticksBetweenThoughts) % 2 === 1) return ARMY_STEPS;
    const isBusy =
      (plans.alarm && view.ticks - plans.alarm.tick < 2 * profile.ticksBetweenThoughts) ||
      plans.squads.some(({ role, stance, goal }) => stance !== 'march' || (goal && role !== 'picket'));
    return isBusy ? USUAL_STEPS : BASE_STEPS;
  }

  private take(steps: readonly Step[]): void {
    const { view, controller, tools, profile, plans } = this;
    const random = Random.restored(plans.random);
    const situation = new Situation(view, controller, tools.mapAnalysis, tools.simulator, profile, plans, random);
    for (const step of steps) step(situation);
    plans.random = random.state;
  }
}
