import { seatBot } from '../bots/BotSeat';
import { ProgramBot } from '../bots/ProgramBot';
import { seatsOf } from '../content/maps/MapDefinition';
import type { Match } from '../modes/Match';
import { commandOf, type Entrant, isProgram } from './entrants';

export interface Forfeit {
  readonly player: number;
  readonly reason: string;
}

export const seatProgram = (
  match: Match,
  player: number,
  entrant: `cmd:${string}`,
  log?: NodeJS.WritableStream,
): void => seatBot(match, player, new ProgramBot(commandOf(entrant), log));

/** Seats those entrants that are programs. The list that it returns fills as they forfeit. */
export function seatPrograms(match: Match, entrants: readonly Entrant[] = [], log?: NodeJS.WritableStream): Forfeit[] {
  const forfeits: Forfeit[] = [];
  const players = seatsOf(match.setup.map);
  for (const [index, entrant] of entrants.entries())
    if (isProgram(entrant)) seatProgram(match, players[index], entrant, log);
  match.game.events.on('forfeit', (forfeit) => forfeits.push(forfeit));
  return forfeits;
}
