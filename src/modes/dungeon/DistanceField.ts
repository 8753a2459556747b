import { beside, WAYS } from '../heroes';
import { type DungeonGame, heroesOf, isWalkable } from './world';

const FURTHEST = 24;

/** How many moves each place near a hero is from the nearest one. It is kept until they, or the floor, change. */
export class DistanceField {
  private key = '';
  private steps = new Map<number, number>();

  constructor(private readonly game: DungeonGame) {}

  get stepsByPlace(): ReadonlyMap<number, number> {
    const { game } = this;
    const sources = heroesOf(game).map(({ place }) => place);
    const key = [game.state.depth, game.navigation.obstacleChanges, ...sources].join();
    if (key === this.key) return this.steps;
    const steps = new Map(sources.map((place) => [place, 0]));
    for (const [place, count] of steps)
      for (const way of count < FURTHEST ? WAYS : []) {
        const next = beside(game.map, place, way);
        if (!steps.has(next) && isWalkable(game, next) && game.map.obstacles[next] === 0) steps.set(next, count + 1);
      }
    [this.key, this.steps] = [key, steps];
    return steps;
  }
}
