import type { Objective } from '../../content/maps/MapDefinition';
import type { Design } from '../../sim/design/Design';
import type { Area } from '../../sim/map/Area';
import { fitsAt } from '../../sim/unit/redesign';
import { PlayerView } from '../../view/PlayerView';
import { currentObjective, progressTowards } from './mission';
import type { SkirmishGame } from './skirmish';

export class SkirmishPlayerView extends PlayerView<SkirmishGame> {
  /** False on high ground that is in sight only from below. */
  seesUnitsAt(place: number): boolean {
    const { fog } = this;
    return fog === undefined || this.game.vision.seesUnitsAt(fog, place);
  }

  /** A mission's step, counted from 0, and how far it has come. */
  get objective(): (Objective & { step: number; done: number; needed: number }) | undefined {
    const { game } = this;
    const objective = currentObjective(game);
    return objective && { ...objective, step: game.state.step ?? 0, ...progressTowards(game, objective) };
  }
}

/** It has no fog, and can play any side. */
export class SandboxPlayerView extends SkirmishPlayerView {
  override readonly isSandbox = true;

  override get fogOf(): undefined {
    return undefined;
  }

  override nextSide(): void {
    this.seat = ((this.seat ?? 0) % this.players.length) + 1;
  }

  override whyNotBuildAt(design: Design, area: Area): string | undefined {
    const { game, map } = this;
    return map.contains(area) && fitsAt(game, design, map.place(area.x, area.y))
      ? undefined
      : `${design.name} cannot stand there`;
  }
}
