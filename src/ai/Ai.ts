import type { CommandSink } from '../control/GameController';
import { Random } from '../sim/Random';
import type { PlayerView } from '../view/PlayerView';
import type { AiProfile } from './AiProfile';
import { commandArmy } from './army';
import type { Commander } from './Commander';
import { construct } from './construction';
import { invent } from './invention';
import { employWorkers } from './labour';
import type { MapAnalysis } from './MapAnalysis';
import { PacedController } from './PacedController';
import { newPlans, type Plans } from './Plans';
import { makeFighters, makeWorkers } from './production';
import { raid } from './raids';
import { Situation } from './Situation';
import { observe, scout } from './scouting';
import { rushWithTurrets } from './turretRush';

/** In order of their call on the ore. */
const USUAL_STEPS = [observe, makeWorkers, construct, scout, makeFighters, employWorkers, raid, commandArmy];
const TURRET_RUSH = [observe, rushWithTurrets, makeWorkers, employWorkers];

/** A computer player. It sees through a PlayerView and acts through a GameController, as a person does. */
export class Ai implements Commander {
  readonly plans: Plans;
  private readonly controller: PacedController;

  constructor(
    private readonly view: PlayerView,
    match: CommandSink,
    private readonly player: number,
    private readonly profile: AiProfile,
    private readonly mapAnalysis: MapAnalysis,
    seed: number,
    /** Whatever these lack begins afresh. */
    plans?: Partial<Plans>,
  ) {
    this.plans = Object.assign(newPlans(Random.seeded(seed, player).state), plans);
    this.controller = new PacedController(match, player, this.plans);
    view.events.on('alarm', ({ unit }) => {
      if (unit.player === player && (!unit.design.isMobile || unit.design.can('harvest')))
        this.plans.alarm = { at: [unit.x, unit.y], tick: view.ticks };
    });
  }

  /** Players think on different ticks, so that no tick pays for them all. */
  update(): void {
    const { view, profile, plans, controller } = this;
    if ((view.ticks + this.player) % profile.ticksBetweenThoughts !== 0 || !controller.earn(profile)) return;
    const random = Random.restored(plans.random);
    const situation = new Situation(view, controller, this.mapAnalysis, profile, plans, random);
    for (const step of profile.fixation === 'turrets' ? TURRET_RUSH : USUAL_STEPS) step(situation);
    if (profile.invents) invent(situation);
    plans.random = random.state;
  }
}
