import type { Game } from '../../sim/Game';
import type { Player } from '../../sim/Player';

/** A player of the skirmish. */
export interface Account extends Player {
  ore: number;
  tier: number;
  readonly tally: Player['tally'] & { gathered: number };
}

/** Written out, since V8 gives each spread copy a layout of its own, and all code that reads players would be slow. */
export const newAccount = ({ number, team, start, out, tally: { built, lost, destroyed } }: Player): Account => ({
  number,
  team,
  start,
  ore: 0,
  tier: 1,
  out,
  tally: { gathered: 0, built, lost, destroyed },
});

/** The kinds that earn and spend are only in modes whose players have accounts. */
export const accountOf = (game: Game, player: number): Account => game.player(player) as Account;

export function earn(account: Account, ore: number): void {
  account.ore += ore;
  account.tally.gathered += ore;
}
