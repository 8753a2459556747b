import { type ControlPoint, ControlPoints } from '../modules/economy/ControlPoints';
import type { Game } from '../sim/Game';
import type { PlayerView } from './PlayerView';

/** The points to hold. Their holders and the scores are public, but only those who hold or see a point know who is taking it. */
export class PointsView {
  constructor(
    private readonly game: Game,
    private readonly view: PlayerView,
  ) {}

  get all(): ControlPoint[] {
    const { view } = this;
    const knows = ({ place, holder, taker }: ControlPoint) =>
      view.isVisible(place) || view.isOpen(holder) || view.isOpen(taker);
    return this.points.all.map((point) => (knows(point) ? point : { ...point, taker: 0, seconds: 0 }));
  }

  /** The scores, if they can win the match. */
  get race(): Pick<ControlPoints, 'leader' | 'winner' | 'scoreOf' | 'countOf'> | undefined {
    return this.points.isRace ? this.points : undefined;
  }

  /** Before this tick none can be taken. */
  get opensAt(): number {
    return this.points.opensAt;
  }

  private get points(): ControlPoints {
    return this.game.cache(ControlPoints);
  }
}
