import type { Game } from '../../sim/Game';
import type { Outcome } from '../../sim/Mode';
import type { Player } from '../../sim/Player';

export function isBeaten({ units }: Game, { number, start }: Player): boolean {
  if (start === 0) return units.countOf(number) === 0;
  return units.ableTo(number, 'depot').length === 0 && units.ableTo(number, 'produce').length === 0;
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
const isOneSided = ({ players }: Game) => players.every(({ team }) => team === players[0].team);

export function knockOutBeaten(game: Game): void {
  if (!isOneSided(game))
    for (const player of game.players) if (!player.out && isBeaten(game, player)) knockOut(game, player);
}

export function lastTeamStanding(game: Game): Outcome | undefined {
  const first = game.players.find(({ out }) => !out);
  const goesOn = isOneSided(game) || game.players.some(({ out, team }) => !out && team !== first?.team);
  return goesOn ? undefined : { winner: first?.number ?? null };
}
