import { EVERYONE } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { Area } from '../../sim/map/Area';
import { fitsAt } from '../../sim/unit/redesign';
import { PlayerView } from '../../view/PlayerView';
import { MissionView } from './missions/MissionView';
import { whyNotAllowed } from './missions/parts';
import { isMission } from './missions/state';
import type { SkirmishGame } from './skirmish';

export class SkirmishPlayerView extends PlayerView<SkirmishGame> {
  /** False on high ground that is in sight only from below. */
  seesUnitsAt(place: number): boolean {
    const { fog } = this;
    return fog === undefined || this.game.vision.seesUnitsAt(fog, place);
  }

  get mission(): MissionView | undefined {
    return isMission(this.game) ? new MissionView(this.game) : undefined;
  }

  get objective(): MissionView['objective'] {
    return this.mission?.objective;
  }

  override get designs(): Design[] {
    return super.designs.filter((design) => !whyNotAllowed(this.game, this.seat ?? EVERYONE, design));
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
