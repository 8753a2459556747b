import type { Seat } from '../modes/seats';

const PROGRAM = 'cmd:';

/** Who the command line puts in a seat. A program's command is never stored or sent, so no file or peer can start one. */
export type Entrant = Seat | `cmd:${string}` | PackEntrant;

/** A pack by its id or path, which plays by itself or under a person's orders. */
type PackEntrant = `${'' | 'human+'}pack:${string}`;

const PACK = /^(human\+)?pack:\s*(?=\S)/;

export const isPack = (text: string): text is PackEntrant => PACK.test(text);

export const packOf = (entrant: PackEntrant): string => entrant.replace(PACK, '');

export const isProgram = (text: string): text is `cmd:${string}` =>
  text.startsWith(PROGRAM) && text.slice(PROGRAM.length).trim() !== '';

export const commandOf = (entrant: `cmd:${string}`): string => entrant.slice(PROGRAM.length);

export function seatOf(entrant: Entrant): Seat {
  if (isPack(entrant)) return entrant.startsWith('human') ? 'human' : 'pack';
  return isProgram(entrant) ? 'bot' : entrant;
}
