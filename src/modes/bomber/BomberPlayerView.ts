import { liveUnit } from '../../view/liveUnit';
import { PlayerView } from '../../view/PlayerView';
import type { SeenUnit } from '../../view/SeenUnit';
import { EAST } from '../heroes';
import { Charge } from './Charge';
import { tableOf } from './levels';
import type { BomberGame, Progress } from './progress';
import { enemiesLeft } from './Spawner';
import { Walker } from './Walker';

export type Pose = ReturnType<Walker['poseOf']>;

/** Bomber has no fog. */
export class BomberPlayerView extends PlayerView<BomberGame> {
  override get fogOf(): undefined {
    return undefined;
  }

  get progress(): Readonly<Progress> {
    return this.game.state;
  }

  get levelCount(): number {
    return tableOf(this.game.catalogue).levels.length;
  }

  get enemiesLeft(): number {
    return enemiesLeft(this.game);
  }

  poseOf(unit: SeenUnit): Pose {
    return (
      unit.design.modulesOf(Walker)[0]?.poseOf(liveUnit(unit)) ?? { x: unit.x, y: unit.y, way: EAST, isMoving: true }
    );
  }

  /** In ticks, or undefined while the bomb waits for a detonator. */
  burningFor(bomb: SeenUnit): number | undefined {
    return bomb.design.modulesOf(Charge)[0]?.burningFor(liveUnit(bomb), this.game);
  }
}
