import type { Game } from '../../sim/Game';
import { beside, WAYS } from '../heroes';
import { heroesOf, isWalkable, worldOf } from './world';

const FURTHEST = 24;

const scents = new WeakMap<Game, { key: string; steps: Map<number, number> }>();

/** How many moves each place near a hero is from the nearest one. It follows from the match alone, and is kept until that changes. */
export function scentOf(game: Game): ReadonlyMap<number, number> {
  const { map } = game;
  const sources = heroesOf(game).map(({ place }) => place);
  const key = [worldOf(game).depth, game.navigation.obstacleChanges, ...sources].join();
  const known = scents.get(game);
  if (known?.key === key) return known.steps;
  const steps = new Map(sources.map((place) => [place, 0]));
  for (const [place, count] of steps)
    for (const way of count < FURTHEST ? WAYS : []) {
      const next = beside(map, place, way);
      if (!steps.has(next) && isWalkable(game, next) && map.obstacles[next] === 0) steps.set(next, count + 1);
    }
  scents.set(game, { key, steps });
  return steps;
}
