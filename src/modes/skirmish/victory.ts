import { isBase, isHidden } from '../../modules/economy/opening';
import type { Game } from '../../sim/Game';
import type { Outcome } from '../../sim/Mode';
import { FLOOR } from '../../sim/map/Layer';
import type { Player } from '../../sim/Player';
import type { Unit } from '../../sim/unit/Unit';

/** Whether a unit is more than a mine or a cache, which only lies in wait. */
export const isInPlay = ({ design }: Pick<Unit, 'design'>): boolean =>
  design.isMobile || !isHidden(design) || (design.layer !== FLOOR && design.can('attack'));

/** Whether a unit keeps its player in. */
export const keepsIn = (unit: Unit, { start }: Player): boolean =>
  start === 0 ? isInPlay(unit) : isBase(unit.design) && unit.isFinished && unit.isOnMap;

/** By player: the unit that was last found to keep them in, so that a tick need not search. */
class Mainstays {
  readonly byPlayer: (Unit | undefined)[] = [];
}

const holds = (unit: Unit, player: Player) => unit.player === player.number && unit.alive && keepsIn(unit, player);

export function isBeaten(game: Game, player: Player): boolean {
  const { byPlayer } = game.cache(Mainstays);
  const known = byPlayer[player.number];
  if (known && holds(known, player)) return false;
  byPlayer[player.number] = game.units.all.find((unit) => holds(unit, player));
  return byPlayer[player.number] === undefined;
}

export function knockOut(game: Game, player: Player): void {
  player.out = true;
  for (const unit of game.units.ownedBy(player.number)) {
    // A passenger may have gone with its transport.
    if (!unit.alive) continue;
    game.actions.announce('died', { place: unit.place, unit });
    game.remove(unit);
  }
  game.events.emit('out', { player: player.number });
}

/** With one side there is nobody to beat, and the match just runs. */
export function isOneSided({ players }: Game): boolean {
  for (let i = 1; i < players.length; i++) if (players[i].team !== players[0].team) return false;
  return true;
}

export function knockOutBeaten(game: Game): void {
  if (!isOneSided(game))
    for (const player of game.players) if (!player.out && isBeaten(game, player)) knockOut(game, player);
}

export function lastTeamStanding(game: Game): Outcome | undefined {
  let first: Player | undefined;
  for (const player of game.players) {
    if (player.out) continue;
    if (first && player.team !== first.team) return undefined;
    first ??= player;
  }
  return isOneSided(game) ? undefined : { winner: first?.number ?? null };
}
