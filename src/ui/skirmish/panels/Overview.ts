import type { PlayerData } from '../../../control/PlayerData';
import { isIdleWorker, isSoldier } from '../../../control/Selector';
import { isWorker } from '../../../modules/roles';
import type { Area } from '../../../sim/map/Area';
import { hasCondition } from '../../../view/hasCondition';
import { memoized } from '../../../view/memoized';
import { PixelMap } from '../../drawing/PixelMap';

/** What the top bar and the minimap need of all the units. A huge battle is gone through only every few ticks. */
export class Overview {
  private readonly count = memoized((_revision: string) => {
    const { view } = this.data;
    const counts = { soldiers: 0, workers: 0, idle: 0 };
    for (const unit of view.ownUnits()) {
      if (isWorker(unit.design)) counts.workers++;
      else if (isSoldier(unit) && !hasCondition(unit, 'tethered')) counts.soldiers++;
      if (isIdleWorker(view, unit)) counts.idle++;
    }
    return counts;
  });

  private readonly findDots = memoized((width: number, height: number, _revision: string) => {
    const { view } = this.data;
    const pixels = new PixelMap({ x: 0, y: 0, width, height }, view.map);
    const isEnemy: boolean[] = [];
    for (const { number } of view.players) isEnemy[number] = view.isEnemy({ player: number });
    const players = new Uint8Array(pixels.width * pixels.height);
    for (const { x, y, width, height, player } of [...view.rememberedBuildings(), ...view.units()]) {
      const index = pixels.pixelY(y + (height >> 1)) * pixels.width + pixels.pixelX(x + (width >> 1));
      if (isEnemy[player] || !isEnemy[players[index]]) players[index] = player;
    }
    return players;
  });

  constructor(private readonly data: PlayerData) {}

  get counts(): { soldiers: number; workers: number; idle: number } {
    return this.count(this.data.overviewRevision);
  }

  /** For each pixel of a minimap in that room: whose unit is there, an enemy's before a friend's, or 0. */
  dotsIn({ width, height }: Area): Uint8Array {
    return this.findDots(width, height, this.data.overviewRevision);
  }
}
