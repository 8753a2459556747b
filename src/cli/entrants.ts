import type { Seat } from '../modes/seats';

const PROGRAM = 'cmd:';

/** Who the command line puts in a seat. A program's command is never stored or sent, so no file or peer can start one. */
export type Entrant = Seat | `cmd:${string}`;

export const isProgram = (text: string): text is `cmd:${string}` =>
  text.startsWith(PROGRAM) && text.slice(PROGRAM.length).trim() !== '';

export const commandOf = (entrant: `cmd:${string}`): string => entrant.slice(PROGRAM.length);

export const seatOf = (entrant: Entrant): Seat => (isProgram(entrant) ? 'bot' : entrant);
