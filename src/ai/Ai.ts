import { GameController } from '../control/GameController';
import type { Game } from '../sim/Game';
import { Random } from '../sim/Random';
import type { Atlas } from './Atlas';
import { commandArmy } from './army';
import { construct } from './construction';
import { employWorkers } from './labour';
import type { Level } from './levels';
import { newPlans, type Plans } from './Plans';
import { PlayerView } from './PlayerView';
import { makeFighters, makeWorkers } from './production';
import { Situation } from './Situation';
import { observe, scout } from './scouting';

/** A computer player. It sees through a PlayerView and acts through a GameController, as a person does. */
export class Ai {
  readonly plans: Plans;
  private readonly view: PlayerView;
  private readonly controller: GameController;

  constructor(
    game: Game,
    readonly player: number,
    private readonly level: Level,
    private readonly atlas: Atlas,
    seed: number,
    plans?: Plans,
  ) {
    this.plans = plans ?? newPlans(Random.seeded(seed, player).state);
    this.view = new PlayerView(game, player);
    this.controller = new GameController(game.events, player);
    game.events.on('alarm', ({ unit }) => {
      if (unit.player === player && (!unit.design.isMobile || unit.design.can('harvest')))
        this.plans.alarm = { at: [unit.x, unit.y], tick: game.ticks };
    });
  }

  /** Called before every tick. Players think on different ticks, so that no tick pays for them all. */
  update(): void {
    const { view, level, plans } = this;
    if ((view.ticks + this.player) % level.ticksBetweenThoughts !== 0) return;
    const random = Random.restored(plans.random);
    const situation = new Situation(view, this.controller, this.atlas, level, plans, random);
    observe(situation);
    // What comes first has first call on the ore.
    makeWorkers(situation);
    construct(situation);
    scout(situation);
    makeFighters(situation);
    employWorkers(situation);
    commandArmy(situation);
    plans.random = random.state;
  }
}
