import type { Game } from '../../sim/Game';
import type { Player } from '../../sim/Player';

/** A player of the skirmish. */
export interface Account extends Player {
  ore: number;
  tier: number;
  readonly tally: Player['tally'] & { gathered: number };
}

export const newAccount = ({ out, tally, ...player }: Player): Account => ({
  ...player,
  ore: 0,
  tier: 1,
  out,
  tally: { gathered: 0, ...tally },
});

/** The kinds that earn and spend are only in modes whose players have accounts. */
export const accountOf = (game: Game, player: number): Account => game.player(player) as Account;

export function earn(account: Account, ore: number): void {
  account.ore += ore;
  account.tally.gathered += ore;
}
