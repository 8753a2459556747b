import { InvalidArgumentError, Option } from 'commander';
import { printable } from '../content/text';
import type { Seat } from '../modes/seats';
import { suggest } from '../sim/support/suggest';
import { type Entrant, isPack, isProgram, seatOf } from './entrants';

/** Parsers for the values of flags. */

export const wholeNumber =
  (most: number, least = 0) =>
  (text: string) => {
    if (!/^\d+$/.test(text) || Number(text) > most || Number(text) < least)
      throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
    return Number(text);
  };

export const entrant =
  (allowed: readonly Seat[]) =>
  (text: string): Entrant => {
    const typed = text.trim();
    const seat =
      isProgram(typed) || (isPack(typed) && (seatOf(typed) === 'pack' || allowed.includes('human')))
        ? typed
        : allowed.find((name) => name === typed);
    if (!seat)
      throw new InvalidArgumentError(
        `"${text}" cannot play here${suggest(typed, [...allowed, 'pack:ID', 'cmd:PROGRAM'])}`,
      );
    return seat;
  };

/** A comma in quotes belongs to a program's command. */
export const seatList = (allowed: readonly Seat[]) => (text: string) =>
  text.split(/,(?=(?:[^"']|"[^"]*"|'[^']*')*$)/).map(entrant(allowed));

export const word = (longest: number) => (text: string) => {
  if (text.trim() === '' || [...text].length > longest || printable(text) !== text)
    throw new InvalidArgumentError(`It must be plain text of 1 to ${longest} characters.`);
  return text.trim();
};

export const teamList = (text: string) => text.split(',').map((team) => wholeNumber(8, 1)(team.trim()));
export const seed = wholeNumber(2 ** 32 - 1);
export const load = (description: string) =>
  new Option('--load <file>', description).conflicts(['map', 'teams', 'seed']);
export const shard = (text: string) => {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError('It must be one part of several, such as 2/8.');
  return [index, count];
};
