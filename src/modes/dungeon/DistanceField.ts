import { Flood } from './Flood';
import { type DungeonGame, heroesOf } from './world';

const FURTHEST = 24;

/** How many moves each place near a hero is from the nearest one. It is kept until they, or the floor, change. */
export class DistanceField {
  private key = '';
  private readonly flood: Flood;

  constructor(private readonly game: DungeonGame) {
    this.flood = new Flood(game);
  }

  get steps(): Pick<Flood, 'stepsTo'> {
    const { game, flood } = this;
    const sources = heroesOf(game).map(({ place }) => place);
    const key = [game.state.depth, game.navigation.obstacleChanges, ...sources].join();
    if (key !== this.key) flood.run(sources, (place) => game.map.obstacles[place] === 0, FURTHEST);
    this.key = key;
    return flood;
  }
}
