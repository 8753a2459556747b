import { TICKS_PER_SECOND } from '../../sim/measures';
import { announce } from '../heroes';
import { bonus, type FEATS } from './Bonus';
import { openPlaces } from './layOut';
import { figuresOf, Prize } from './Prize';
import type { BomberGame, Progress } from './progress';
import { enemiesLeft } from './Spawner';
import { WALL } from './terrain';

const SHOWN_TICKS = 20 * TICKS_PER_SECOND;

const IS_DONE: Record<(typeof FEATS)[number], (progress: Progress, game: BomberGame) => boolean> = {
  exitUnbloodied: ({ exitVisits, kills }, game) => exitVisits > 0 && kills === 0 && enemiesLeft(game) > 0,
  noWallBroken: ({ kills, wallsBroken }, game) => kills > 0 && wallsBroken === 0 && enemiesLeft(game) === 0,
  everyWallBroken: ({ wallsBroken }, { map }) => wallsBroken > 0 && !map.terrain.includes(WALL),
  chainOfThree: ({ longestChain }) => longestChain >= 3,
};

/** Puts out each secret bonus whose feat has just been done. */
export function revealSecrets(game: BomberGame): void {
  const progress = game.state;
  const secrets = game.catalogue.modules.filter((module) => module.kind === bonus.name && figuresOf(module).secret);
  secrets.forEach((module, index) => {
    const { secret } = figuresOf(module);
    if (!secret || progress.secretsShown & (1 << index) || !IS_DONE[secret](progress, game)) return;
    progress.secretsShown |= 1 << index;
    const place = game.random.pick(openPlaces(game));
    if (place === undefined) return;
    game.actions.add(
      new Prize({ place, module: game.catalogue.moduleNumberOf(module.id), goneAt: game.ticks + SHOWN_TICKS }),
    );
    announce(game, 'A secret bonus has appeared. Be quick', place);
  });
}
